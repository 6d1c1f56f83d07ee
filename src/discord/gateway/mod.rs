//! The gateway, by which interactions and messages come.
//!
//! Serenity's `ShardManager` connects, logs in, sends heartbeats and resumes. Each login of each shard
//! gets a manager and a thread of its own. After some closes serenity's shard loops without ever
//! yielding, and that way it holds up no other shard and can be replaced alone.

mod logins;
mod session;
mod shards;
mod watchdog;

pub use logins::probe;
pub use shards::Gateway;
