//! The database itself, and the accounts and communities that every feature refers to. Writes go
//! through one writer, and reads have their own connections.

pub mod accounts;
mod backup;
mod condition;
mod database;
mod error;
mod format;
pub mod migration_copies;
mod open;
pub mod places;
pub mod scrub;
pub mod shares;
mod sql;
#[cfg(test)]
mod tests;
mod upkeep;
mod writer;

pub use accounts::{Account, AccountKey, Fingerprinter};
pub use backup::{backup, damage};
pub use database::{Database, ReadConnection};
pub use error::{DbError, OpenError};

pub use format::{FileFormat, inspect, require_existing};
pub use places::Community;
pub use sql::{Day, Db, Statement, Time, execute_each, from_json, text_of, time_of};
pub use upkeep::ChoreProgress;
pub use writer::{BATCH, QUEUE, Ticket};
