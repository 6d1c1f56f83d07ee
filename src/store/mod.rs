//! All the SQL. Writes go through one writer, and reads have their own connections.

mod backup;
pub mod daily;
mod database;
pub mod drafts;
pub mod erasure;
mod error;
pub mod export;
mod file;
mod fingerprint;
pub mod games;
mod migrate;
mod open;
pub mod places;
pub mod results;
pub mod scene;
mod sql;
#[cfg(test)]
mod tests;
pub mod upkeep;
mod writer;

pub use backup::backup;
pub use database::Store;
pub use error::{OpenError, StoreError};
pub use file::{Found, inspect, require_existing};
pub use fingerprint::Fingerprint;
pub use sql::Db;
use sql::{from_json, timestamp};
pub use writer::Ticket;
