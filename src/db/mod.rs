//! The database itself, and the accounts and communities that every feature refers to. Writes go
//! through one writer, and reads have their own connections.

pub mod accounts;
mod backup;
mod condition;
mod database;
mod error;
mod fingerprint;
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

pub use accounts::{Account, AccountKey};
pub use backup::{backup, damage};
pub use database::{ReadConnection, Store};
pub use error::{OpenError, StoreError};
pub use fingerprint::Fingerprinter;
pub use format::{Found, inspect, require_existing};
pub use places::Community;
pub use sql::{Day, Db, Statement, Time, execute_each, from_json};
pub use upkeep::ChoreProgress;
pub use writer::{BATCH, QUEUE, Ticket};
