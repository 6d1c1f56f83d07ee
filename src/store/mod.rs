//! All the SQL. Writes go through one writer, and reads have their own connections.

pub mod accounts;
mod backup;
pub mod challenges;
pub mod chat_channels;
mod condition;
pub mod daily;
pub mod daily_posts;
pub mod daily_standings;
mod database;
pub mod drafts;
pub mod draws;
pub mod erasure;
mod error;
pub mod export;
mod file;
mod fingerprint;
mod game_row;
pub mod games;
pub mod history;
mod integrity;
pub mod matches;
mod migrate;
pub mod migration_copies;
mod open;
pub mod packs;
pub mod places;
mod puzzle_columns;
pub mod races;
pub mod results;
mod scrub;
pub mod shares;
mod sql;
pub mod tables;
#[cfg(test)]
mod tests;
pub mod upkeep;
mod wal;
mod writer;

pub use backup::backup;
pub use database::{ReadConnection, Store};
pub use error::{OpenError, StoreError};
pub use file::{Found, inspect, require_existing};
pub use fingerprint::Fingerprinter;
pub use integrity::damage;
pub use sql::Db;
pub use writer::{BATCH, QUEUE, Ticket};
