//! The gateway, by which interactions and messages come. Twilight speaks its protocol, and hands
//! over each frame as text.

mod logins;
mod probe;
mod shard;
mod shards;

pub use probe::probe;
pub use shards::Gateway;
