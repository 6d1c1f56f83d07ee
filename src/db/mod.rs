//! The database itself, and the accounts and communities that every feature refers to. Writes go
//! through one writer, and reads have their own connections.

pub mod accounts;
mod backup;
mod buffered;
mod changes;
mod condition;
mod database;
mod error;
mod format;
mod given;
mod job;
pub mod migration_copies;
mod open;
pub mod places;
pub mod scrub;
pub mod shares;
mod sql;
#[cfg(test)]
mod tests;
mod upkeep;
mod waves;
mod writer;

pub use accounts::{Account, AccountKey, Fingerprinter, MemberRead};
pub use backup::{backup, damage};
pub use buffered::BufferedDb;
pub use database::{Database, ReadConnection};
pub use error::{DbError, OpenError};
pub use given::GivenRow;
pub use job::Ticket;

pub use format::{FileFormat, inspect, require_existing};
pub use places::Community;
pub use sql::{Day, Db, Statement, StoredRow, Time, execute_each, from_json, text_of, time_of};
pub use upkeep::ChoreProgress;
pub use writer::{BATCH, QUEUE};
