//! All the SQL. Writes go through one writer; reads have their own connections.

pub mod daily;
pub mod drafts;
pub mod erasure;
pub mod export;
pub mod games;
mod open;
pub mod places;
pub mod results;
pub mod scene;
#[cfg(test)]
mod tests;
pub mod upkeep;
mod writer;

use std::{path::Path, time::Duration};

use futures_util::future::BoxFuture;
use hmac::{Hmac, KeyInit, Mac};
use jiff::Timestamp;
pub use open::{Found, OpenError, backup, inspect, require_existing};
use sha2::Sha256;
use sqlx::{
    Connection, Sqlite, SqlitePool,
    pool::PoolConnection,
    sqlite::{SqliteConnectOptions, SqlitePoolOptions},
};
pub use writer::Ticket;
use writer::Writer;

use crate::ids::UserId;

/// A connection. Inside a job it is the writer's, in an open transaction.
pub type Db = sqlx::SqliteConnection;

/// Why a read or a write did not happen. After a failed write, nothing of it is stored.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// SQLite refused.
    #[error("{0}")]
    Sql(#[from] sqlx::Error),
    /// A row breaks the rules. Its contents are left out, since they may be secret.
    #[error("a stored {0} cannot be read")]
    Unreadable(&'static str),
    /// The job could not start in time.
    #[error("the database is locked by another program, or too busy")]
    Busy,
    /// This interaction has already been acted on.
    #[error("the interaction was delivered twice")]
    Duplicate,
    /// The job panicked.
    #[error("a job panicked")]
    Panicked,
}

/// A keyed hash of an account's id: it recognises the account and does not name it.
#[derive(Clone, Copy)]
pub struct Fingerprint([u8; 16]);

/// The database.
pub struct Store {
    writer: Writer,
    /// For the short reads that open a form.
    lookups: SqlitePool,
    /// For standings and exports, so that no player waits behind one.
    reports: SqlitePool,
    hasher: Hmac<Sha256>,
}

impl Store {
    /// Opens a database, creating or migrating it as needed.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        let (mut db, options) = open::prepare(path, &open::MIGRATOR).await?;
        let key: Vec<u8> = sqlx::query_scalar("SELECT fingerprint_key FROM installation")
            .fetch_one(&mut db)
            .await?;
        db.close().await?;
        let hasher = Hmac::new_from_slice(&key).map_err(|_| OpenError::NotOurs)?;
        Ok(Self {
            lookups: readers(&options, Duration::from_secs(2)),
            reports: readers(&options, Duration::from_secs(20)),
            writer: Writer::start(options)?,
            hasher,
        })
    }

    /// Runs a job in a transaction, and returns once that is on disk.
    ///
    /// The job is run again if another job of its batch fails, so it must act on the database
    /// alone.
    pub async fn write<S, T, F>(&self, ticket: Ticket, state: S, job: F) -> Result<T, StoreError>
    where
        S: Send + Sync + 'static,
        T: Send + 'static,
        F: for<'a> Fn(&'a mut Db, &'a S) -> BoxFuture<'a, Result<T, StoreError>> + Send + 'static,
    {
        self.writer.submit(ticket, state, job).await
    }

    /// A connection for a short read.
    pub async fn lookup(&self) -> Result<PoolConnection<Sqlite>, StoreError> {
        Ok(self.lookups.acquire().await?)
    }

    /// A connection for a read that may be long.
    pub async fn report(&self) -> Result<PoolConnection<Sqlite>, StoreError> {
        Ok(self.reports.acquire().await?)
    }

    /// An account's fingerprint in this database.
    pub fn fingerprint(&self, user: UserId) -> Fingerprint {
        let hash = self
            .hasher
            .clone()
            .chain_update(user.0.to_be_bytes())
            .finalize()
            .into_bytes();
        Fingerprint(std::array::from_fn(|index| hash[index]))
    }

    /// Finishes the jobs in hand and closes every connection.
    pub async fn close(&self) {
        self.lookups.close().await;
        self.reports.close().await;
        self.writer.close().await;
    }
}

fn readers(options: &SqliteConnectOptions, patience: Duration) -> SqlitePool {
    let pool = SqlitePoolOptions::new()
        .max_connections(2)
        .acquire_timeout(patience)
        .test_before_acquire(false);
    pool.connect_lazy_with(
        options
            .clone()
            .busy_timeout(Duration::from_secs(1))
            .pragma("query_only", "ON"),
    )
}

fn timestamp(milliseconds: i64) -> Result<Timestamp, StoreError> {
    Timestamp::from_millisecond(milliseconds).map_err(|_| StoreError::Unreadable("time"))
}

/// Decodes a row that SQL built as JSON. Serde's own error would quote it.
fn from_json<'a, T: serde::Deserialize<'a>>(
    json: &'a str,
    what: &'static str,
) -> Result<T, StoreError> {
    serde_json::from_str(json).map_err(|_| StoreError::Unreadable(what))
}
