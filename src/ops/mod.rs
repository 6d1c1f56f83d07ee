//! What a host uses: running the bot, checking it, and looking after its data.

mod check;
mod data;
mod health;
mod notes;
mod result;
mod serve;
mod signals;

pub use check::check;
pub use data::{Forgettable, backup, forget};
pub use health::probe;
pub use result::HostResult;
pub use serve::serve;
