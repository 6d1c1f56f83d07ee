//! What a host uses: running the bot, checking it, and looking after its data.

mod check;
mod data;
mod health;
mod host;
mod serve;

pub use check::check;
pub use data::{ErasureTarget, backup, forget};
pub use health::probe;
pub use host::HostResult;
pub use serve::serve;
