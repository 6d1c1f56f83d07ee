//! What a host uses: running the bot, checking it, and looking after its data.

mod check;
mod data;
mod health;
mod serve;

use std::{error::Error, path::Path};

pub use check::check;
pub use data::{Forgettable, backup, forget};
pub use health::probe;
pub use serve::serve;

use crate::store::OpenError;

/// How a command ends. The error is one line for the host, that says what to do.
pub type Done = Result<(), Box<dyn Error>>;

/// Puts a database's name before what is wrong with it.
fn about(path: &Path) -> impl Fn(OpenError) -> String {
    |error| error.about(path)
}
