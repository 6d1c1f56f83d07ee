//! How a host's command ends.

use std::{error::Error, path::Path};

use crate::db::OpenError;

/// How a command ends. The error is one line for the host, that says what to do.
pub type HostResult<T = ()> = Result<T, Box<dyn Error>>;

/// Puts a database's name before what is wrong with it.
pub fn about(path: &Path) -> impl Fn(OpenError) -> String {
    |error| error.about(path)
}
