//! The single writer. It runs all the waiting jobs in one transaction, so that they share one
//! fsync, and answers them only after the commit.

use std::{collections::HashSet, io, panic::AssertUnwindSafe, sync::Arc, thread, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use jiff::Timestamp;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use tokio::{
    runtime::Handle,
    sync::{mpsc, oneshot},
    time::Instant,
};
use tokio_util::sync::CancellationToken;

use super::{
    condition::{self, FileCondition, WatchedFile},
    error::{DbError, is_locked},
    format::{MIGRATOR, latest_format},
    sql::{Db, from_json},
};
use crate::ids::InteractionId;

/// The most jobs that may wait. One more is refused at once.
pub const QUEUE: usize = 1024;
/// The most jobs in one transaction.
pub const BATCH: usize = 128;
/// A batch of so many jobs shows that they come faster than they are committed.
const LOADED: usize = 3;
/// Under load, batches start at least this far apart. Each then holds more jobs for its one fsync, at
/// the price of a wait that is small beside Discord's own.
const BATCH_GAP: Duration = Duration::from_millis(10);
/// A lock is waited for in short turns, so that late jobs are answered between them.
const LOCK_WAIT: Duration = Duration::from_millis(100);
/// How long a job may wait when no member waits for it.
const BACKGROUND_TIMEOUT: Duration = Duration::from_secs(10);

/// When a job stops being worth starting, and which interaction it serves.
#[derive(Clone, Copy, Debug)]
pub struct Ticket {
    /// Past this the job is dropped unstarted, so a move reported as failed never lands.
    pub deadline: Instant,
    /// Recorded with the job's writes. A second job with the same id does not run.
    pub interaction: Option<(InteractionId, Timestamp)>,
}

impl Ticket {
    /// For a job that serves no interaction.
    pub fn within(timeout: Duration) -> Self {
        Self {
            deadline: Instant::now() + timeout,
            interaction: None,
        }
    }

    /// For the record of what the bot does by itself in Discord: a post, an edit or a change of role.
    pub fn background() -> Self {
        Self::within(BACKGROUND_TIMEOUT)
    }
}

/// Work for the writer. The trait lets jobs that return different types share one queue.
trait Job: Send {
    fn run<'a>(&'a mut self, db: &'a mut Db) -> BoxFuture<'a, Result<(), DbError>>;
    /// Hands the caller what the last run returned, now that it is on disk.
    fn committed(self: Box<Self>);
    fn failed(self: Box<Self>, error: DbError);
}

struct TypedJob<I, T, F> {
    input: I,
    work: F,
    output: Option<T>,
    caller: oneshot::Sender<Result<T, DbError>>,
}

impl<I: Send + Sync, T: Send, F> Job for TypedJob<I, T, F>
where
    F: for<'a> Fn(&'a mut Db, &'a I) -> BoxFuture<'a, Result<T, DbError>> + Send,
{
    fn run<'a>(&'a mut self, db: &'a mut Db) -> BoxFuture<'a, Result<(), DbError>> {
        Box::pin(async move {
            let output = (self.work)(db, &self.input).await?;
            self.output = Some(output);
            Ok(())
        })
    }

    fn committed(self: Box<Self>) {
        // The input may hold what the caller's next request needs, such as its member's pass.
        drop(self.input);
        // A job has no output only if it was skipped, as the second delivery of an interaction.
        let result = self.output.ok_or(DbError::Duplicate);
        // A caller that has gone needs no answer.
        let _ = self.caller.send(result);
    }

    fn failed(self: Box<Self>, error: DbError) {
        drop(self.input);
        let _ = self.caller.send(Err(error));
    }
}

struct Queued {
    ticket: Ticket,
    job: Box<dyn Job>,
}

impl Queued {
    fn is_late(&self, now: Instant) -> bool {
        self.ticket.deadline <= now
    }
}

/// Whoever waits to hear whether the WAL could be emptied.
type Checkpoint = oneshot::Sender<Result<bool, DbError>>;

/// The way to the writer's thread.
pub struct Writer {
    queue: mpsc::Sender<Queued>,
    checkpoints: mpsc::Sender<Checkpoint>,
    closing: CancellationToken,
    closed: CancellationToken,
}

impl Writer {
    /// Starts the writer on a thread of its own. Each statement wakes it, and waking one of the
    /// runtime's workers would cost more.
    pub fn start(options: SqliteConnectOptions, condition: Arc<FileCondition>) -> io::Result<Self> {
        let (queue, jobs) = mpsc::channel(QUEUE);
        let (checkpoints, asked_checkpoints) = mpsc::channel(1);
        let closing = CancellationToken::new();
        let closed = CancellationToken::new();
        let worker = Worker {
            db: None,
            wal: None,
            has_emptied_wal: false,
            condition,
            options: options.busy_timeout(LOCK_WAIT),
        };
        let serving = worker.serve(jobs, asked_checkpoints, closing.clone());
        let announce_closed = closed.clone().drop_guard();
        let runtime = Handle::current();
        thread::Builder::new()
            .name("writer".into())
            .spawn(move || {
                runtime.block_on(serving);
                drop(announce_closed);
            })?;
        Ok(Self {
            queue,
            checkpoints,
            closing,
            closed,
        })
    }

    /// Queues a job, and waits for its commit or its failure.
    pub async fn submit<I, T, F>(&self, ticket: Ticket, input: I, work: F) -> Result<T, DbError>
    where
        I: Send + Sync + 'static,
        T: Send + 'static,
        F: for<'a> Fn(&'a mut Db, &'a I) -> BoxFuture<'a, Result<T, DbError>> + Send + 'static,
    {
        let (caller, answer) = oneshot::channel();
        let job = Box::new(TypedJob {
            input,
            work,
            output: None,
            caller,
        });
        if self.queue.try_send(Queued { ticket, job }).is_err() {
            return Err(DbError::Busy);
        }
        answer.await.unwrap_or(Err(DbError::Busy))
    }

    /// Empties the WAL between two batches. False if another connection was in the way.
    pub async fn checkpoint(&self) -> Result<bool, DbError> {
        let (caller, answer) = oneshot::channel();
        self.checkpoints
            .send(caller)
            .await
            .map_err(|_| DbError::Busy)?;
        answer.await.unwrap_or(Err(DbError::Busy))
    }

    /// Waits for the queued jobs, then for the connection to close.
    pub async fn close(&self) {
        self.closing.cancel();
        self.closed.cancelled().await;
    }
}

struct Worker {
    /// It is opened when needed and dropped after a failure, because a new connection forgets that
    /// the file was read-only or the disk full.
    db: Option<Db>,
    /// The WAL of that connection. SQLite deletes it when the last one closes.
    wal: Option<WatchedFile>,
    /// Whether that WAL has been emptied since either file went missing.
    has_emptied_wal: bool,
    condition: Arc<FileCondition>,
    options: SqliteConnectOptions,
}

impl Worker {
    async fn serve(
        mut self,
        mut jobs: mpsc::Receiver<Queued>,
        mut checkpoints: mpsc::Receiver<Checkpoint>,
        closing: CancellationToken,
    ) {
        let mut batch = Vec::new();
        loop {
            if batch.is_empty() {
                let next = tokio::select! {
                    biased;
                    Some(caller) = checkpoints.recv() => {
                        // A caller that has gone needs no answer.
                        let _ = caller.send(self.checkpoint().await);
                        continue;
                    }
                    job = jobs.recv() => job,
                    () = closing.cancelled() => None,
                };
                let Some(job) = next else { break };
                batch.push(job);
            }
            while batch.len() < BATCH
                && let Ok(job) = jobs.try_recv()
            {
                batch.push(job);
            }
            let now = Instant::now();
            for late in batch.extract_if(.., |queued| queued.is_late(now)) {
                late.job.failed(DbError::Busy);
            }
            let is_under_load = (LOADED..BATCH).contains(&batch.len());
            if !batch.is_empty() {
                batch = self.settle(batch).await;
            }
            if is_under_load {
                // The thread is the writer's own, so this holds up nothing else.
                thread::sleep(BATCH_GAP.saturating_sub(now.elapsed()));
            }
        }
        if self.check_files().is_err() {
            self.empty_wal().await;
        }
        self.disconnect().await;
    }

    fn check_files(&self) -> Result<(), DbError> {
        self.condition.check_file()?;
        match &self.wal {
            Some(wal) if !wal.holds() => Err(DbError::WalGone),
            _ => Ok(()),
        }
    }

    async fn checkpoint(&mut self) -> Result<bool, DbError> {
        self.check_files()?;
        let db = connection(&mut self.db, &self.options).await?;
        condition::empty_wal(db).await.map_err(busy_if_locked)
    }

    /// Once the two files are parted, SQLite no longer does this by itself. It makes the database
    /// whole wherever it now is, and leaves nothing to be played over a backup that takes its place.
    ///
    /// It is done only once, since whatever comes into the WAL afterwards belongs to that backup.
    async fn empty_wal(&mut self) {
        let Some(db) = self.db.as_mut().filter(|_| !self.has_emptied_wal) else {
            return;
        };
        let cause = match condition::empty_wal(db).await {
            Ok(true) => {
                self.has_emptied_wal = true;
                return;
            }
            Ok(false) => "it is in use".to_owned(),
            Err(error) => error.to_string(),
        };
        tracing::warn!(%cause, "the latest moves could not be written to the database's file");
    }

    /// Answers the jobs of a batch. Returns those that must wait, because another program holds the
    /// lock.
    async fn settle(&mut self, mut batch: Vec<Queued>) -> Vec<Queued> {
        // The connection is kept, so that the file can still be moved back.
        if self.check_files().is_err() {
            self.empty_wal().await;
            for queued in batch {
                let error = self.check_files().err();
                queued.job.failed(error.unwrap_or(DbError::Busy));
            }
            return Vec::new();
        }
        self.has_emptied_wal = false;
        let error = match self.commit(&mut batch).await {
            Ok(()) => {
                for queued in batch {
                    queued.job.committed();
                }
                return Vec::new();
            }
            Err(DbError::Busy) => return batch,
            Err(error) => error,
        };
        self.condition.note(&error);
        // Closing the connection also rolls the transaction back.
        self.disconnect().await;
        if batch.len() == 1 {
            batch.remove(0).job.failed(error);
            return Vec::new();
        }
        // The jobs are run again one by one, so that the failing one takes no other with it.
        let mut waiting = Vec::new();
        for queued in batch {
            if waiting.is_empty() && !queued.is_late(Instant::now()) {
                waiting = Box::pin(self.settle(vec![queued])).await;
            } else {
                waiting.push(queued);
            }
        }
        waiting
    }

    async fn commit(&mut self, batch: &mut [Queued]) -> Result<(), DbError> {
        let (ids, latest) = interactions_of(batch);
        let (db, mut seen) = self.begin(&ids).await?;
        for queued in batch {
            // Putting the id in also catches a second delivery within this batch.
            if let Some((id, _)) = queued.ticket.interaction
                && !seen.insert(id)
            {
                continue;
            }
            let run = AssertUnwindSafe(queued.job.run(db)).catch_unwind();
            run.await.unwrap_or(Err(DbError::Panicked))?;
        }
        let sql = "INSERT OR IGNORE INTO interactions (id, at) SELECT value, ? FROM json_each(?);
            COMMIT";
        sqlx::query(sql).bind(latest).bind(ids).execute(db).await?;
        Ok(())
    }

    /// Begins a transaction, and returns those of a JSON list of interactions that are already
    /// recorded. It is all one round trip, which costs more than its SQL.
    async fn begin(&mut self, ids: &str) -> Result<(&mut Db, HashSet<InteractionId>), DbError> {
        let db = connection(&mut self.db, &self.options).await?;
        let sql = "BEGIN IMMEDIATE;
            SELECT (SELECT max(version) FROM _sqlx_migrations), json_group_array(value)
            FROM json_each(?) CROSS JOIN interactions ON interactions.id = value";
        let begun = sqlx::query_as(sql).bind(ids).fetch_one(&mut *db).await;
        let (format, recorded): (i64, String) = begun.map_err(busy_if_locked)?;
        // Rows in the shape that we know might break a later format.
        if format > latest_format(&MIGRATOR) {
            return Err(DbError::Superseded);
        }
        if self.wal.is_none() {
            self.wal =
                Some(WatchedFile::new(self.condition.wal.clone()).map_err(sqlx::Error::from)?);
        }
        let recorded: Vec<i64> = from_json(&recorded, "interaction")?;
        let recorded = recorded.into_iter().map(i64::cast_unsigned);
        Ok((db, recorded.map(InteractionId).collect()))
    }

    async fn disconnect(&mut self) {
        self.wal = None;
        if let Some(db) = self.db.take()
            && let Err(error) = db.close().await
        {
            tracing::warn!(%error, "the database did not close cleanly");
        }
    }
}

/// The writer's connection, which is opened if there is none.
async fn connection<'a>(
    kept: &'a mut Option<Db>,
    options: &SqliteConnectOptions,
) -> Result<&'a mut Db, DbError> {
    let db = match kept.take() {
        Some(db) => db,
        None => options.connect().await.map_err(busy_if_locked)?,
    };
    Ok(kept.insert(db))
}

/// The ids of a batch's interactions as a JSON list, and the time of the latest.
fn interactions_of(batch: &[Queued]) -> (String, Option<i64>) {
    let interactions = batch.iter().filter_map(|queued| queued.ticket.interaction);
    let ids = interactions.clone().map(|(id, _)| id.0.cast_signed());
    let latest = interactions.map(|(_, at)| at.as_millisecond()).max();
    (serde_json::Value::from_iter(ids).to_string(), latest)
}

fn busy_if_locked(error: sqlx::Error) -> DbError {
    if is_locked(&error) {
        DbError::Busy
    } else {
        error.into()
    }
}
