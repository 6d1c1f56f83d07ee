//! What every query shares: the connection's type, and reading stored values.

use std::str::FromStr;

use jiff::Timestamp;

use super::error::StoreError;

/// A connection. Inside a job it is the writer's, in an open transaction.
pub type Db = sqlx::SqliteConnection;

/// Reads a time, which is stored in Unix milliseconds.
pub fn timestamp(milliseconds: i64) -> Result<Timestamp, StoreError> {
    Timestamp::from_millisecond(milliseconds).map_err(|_| StoreError::Unreadable("time"))
}

/// Reads a value that is stored as text. The error names `what` it is and never quotes it.
pub fn parse<T: FromStr>(text: &str, what: &'static str) -> Result<T, StoreError> {
    text.parse().map_err(|_| StoreError::Unreadable(what))
}

/// Reads a row that SQL built as JSON. Serde's own error would quote it, and it may be secret.
pub fn from_json<'a, T: serde::Deserialize<'a>>(
    json: &'a str,
    what: &'static str,
) -> Result<T, StoreError> {
    serde_json::from_str(json).map_err(|_| StoreError::Unreadable(what))
}
