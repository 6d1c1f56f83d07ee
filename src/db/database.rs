//! The open database: its writer, and its two pools of readers.

use std::{path::Path, sync::Arc, time::Duration};

use sqlx::{
    ConnectOptions, Connection, Sqlite, SqlitePool,
    pool::PoolConnection,
    sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteRow},
};
use tokio::time::{Instant, timeout_at};

use super::{
    accounts::{Fingerprinter, MemberRead},
    buffered::BufferedDb,
    changes::MatchChanges,
    condition::FileCondition,
    error::{DbError, OpenError},
    format::MIGRATOR,
    job::{JobRun, Queued, Ticket},
    open, scrub,
    sql::Db,
    writer::Writer,
};

const LOOKUPS: u32 = 2;
/// A server uses two at most, for a report and a daily rank, and the scheduled posts use one. A fourth is
/// then free for everyone else.
const REPORTS: u32 = 4;
/// The longest that a read waits for a connection.
const READ_TIMEOUT: Duration = Duration::from_secs(20);

/// A reader's connection, which goes back to its pool when it is dropped.
pub type ReadConnection = PoolConnection<Sqlite>;

/// The database.
pub struct Database {
    /// Makes the fingerprints that this database holds.
    pub fingerprints: Fingerprinter,
    /// Where to hear that a match has changed.
    pub changes: Arc<MatchChanges>,
    condition: Arc<FileCondition>,
    options: SqliteConnectOptions,
    writer: Writer,
    /// For the short reads that show a board or open a form.
    lookups: SqlitePool,
    /// For standings and exports, so that no player waits behind one.
    reports: SqlitePool,
}

impl Database {
    /// Opens a database, creating or migrating it as needed.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        let (mut db, options) = open::prepare(path, &MIGRATOR).await?;
        let fingerprints = Fingerprinter::load(&mut db).await?;
        db.close().await?;
        let condition = Arc::new(FileCondition::new(path)?);
        let changes = Arc::default();
        Ok(Self {
            fingerprints,
            lookups: readers(&options, LOOKUPS),
            reports: readers(&options, REPORTS),
            writer: Writer::start(
                options.clone(),
                Arc::clone(&condition),
                Arc::clone(&changes),
            )?,
            changes,
            options,
            condition,
        })
    }

    /// Runs a job in a transaction, and returns once that is on disk.
    ///
    /// The job is run again if another job of its batch fails, so it must act on the database
    /// alone. It borrows its `input`, which a closure that runs twice could not lend to its future.
    pub async fn write<I, T, F>(&self, ticket: Ticket, input: I, job: F) -> Result<T, DbError>
    where
        I: Send + Sync + 'static,
        T: Send + 'static,
        F: for<'a> Fn(&'a mut Db, &'a I) -> JobRun<'a, T> + Send + 'static,
    {
        let queued = Queued::new(ticket, None, input, move |db, _, input| job(db, input));
        self.writer.submit(queued).await
    }

    /// The same as [`Self::write`], for a member's move. It starts from the row of a read that it shares with
    /// the moves around it, and may put off its writes.
    ///
    /// The row shows every earlier move of its member and of its channel. To read anything that this move
    /// or any other may have put off, it must flush first.
    pub async fn write_move<I, T, F>(
        &self,
        ticket: Ticket,
        read: MemberRead,
        input: I,
        job: F,
    ) -> Result<T, DbError>
    where
        I: Send + Sync + 'static,
        T: Send + 'static,
        F: for<'a> Fn(&'a mut BufferedDb<'_>, &'a SqliteRow, &'a I) -> JobRun<'a, T>,
        F: Send + 'static,
    {
        let queued = Queued::new(ticket, Some(read), input, move |db, row, input| match row {
            Some(row) => job(db, row, input),
            None => Box::pin(async { Err(sqlx::Error::RowNotFound.into()) }),
        });
        self.writer.submit(queued).await
    }

    /// Scrubs so many erasures by writing the whole file anew. Moves wait for that, and those that reach
    /// their deadline are turned away.
    pub(super) async fn rewrite(&self, erasures: i64) -> Result<(), DbError> {
        self.check_file()?;
        tracing::info!(
            "rewriting the database to wipe erased data; a build from a clone does not need to"
        );
        let mut db = self.options.connect().await?;
        let rewritten = scrub::rewrite(&mut db, erasures).await;
        db.close().await?;
        rewritten
    }

    /// Tells the watchers of matches if another process has written. With none, it runs no statement.
    pub async fn look_for_other_writers(&self) {
        if self.changes.is_watched() {
            self.writer.look_elsewhere().await;
        }
    }

    /// Writes the WAL into the database's file, and empties it. False if a reader or another program
    /// was in the way.
    pub async fn checkpoint(&self) -> Result<bool, DbError> {
        match self.writer.checkpoint().await {
            Err(DbError::Busy) => Ok(false),
            result => result,
        }
    }

    /// A connection for a short read, if one is free by the deadline.
    pub async fn lookup(&self, deadline: Instant) -> Result<ReadConnection, DbError> {
        self.check_file()?;
        match timeout_at(deadline, self.lookups.acquire()).await {
            Ok(connection) => Ok(connection?),
            Err(_) => Err(DbError::Busy),
        }
    }

    /// A connection for a read that may be long.
    pub async fn report(&self) -> Result<ReadConnection, DbError> {
        self.check_file()?;
        Ok(self.reports.acquire().await?)
    }

    /// Fails while the database's path does not lead to the file that was opened.
    pub fn check_file(&self) -> Result<(), DbError> {
        self.condition.check_file()
    }

    /// The database's path.
    pub fn path(&self) -> &Path {
        self.condition.path()
    }

    /// Takes note of an error that a read has met, in case it shows damage. The writer notes its own.
    pub fn note(&self, error: &DbError) {
        self.condition.note(error);
    }

    /// Fails once any query has met damage.
    pub fn check_sound(&self) -> Result<(), DbError> {
        self.condition.check_sound()
    }

    /// Finishes the jobs in hand and closes every connection.
    pub async fn close(&self) {
        self.lookups.close().await;
        self.reports.close().await;
        self.writer.close().await;
    }
}

fn readers(options: &SqliteConnectOptions, connections: u32) -> SqlitePool {
    let read_only = options
        .clone()
        .busy_timeout(Duration::from_secs(1))
        .pragma("query_only", "ON");
    SqlitePoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(READ_TIMEOUT)
        .test_before_acquire(false)
        .connect_lazy_with(read_only)
}
