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
    condition::{Anchor, Condition},
    error::{StoreError, is_locked},
    migrate::{MIGRATOR, latest_format},
    sql::Db,
};
use crate::ids::InteractionId;

/// The most jobs that may wait. One more is refused at once.
pub const QUEUE: usize = 1024;
/// The most jobs in one transaction.
pub const BATCH: usize = 128;
/// A lock is waited for in short turns, so that late jobs are answered between them.
const LOCK_WAIT: Duration = Duration::from_millis(100);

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
    pub fn within(patience: Duration) -> Self {
        Self {
            deadline: Instant::now() + patience,
            interaction: None,
        }
    }
}

/// Work for the writer. The trait lets jobs that return different types share one queue.
trait Job: Send {
    fn run<'a>(&'a mut self, db: &'a mut Db) -> BoxFuture<'a, Result<(), StoreError>>;
    /// Hands the caller what the last run returned, now that it is on disk.
    fn committed(self: Box<Self>);
    fn failed(self: Box<Self>, error: StoreError);
}

struct TypedJob<I, T, F> {
    input: I,
    work: F,
    output: Option<T>,
    caller: oneshot::Sender<Result<T, StoreError>>,
}

impl<I: Send + Sync, T: Send, F> Job for TypedJob<I, T, F>
where
    F: for<'a> Fn(&'a mut Db, &'a I) -> BoxFuture<'a, Result<T, StoreError>> + Send,
{
    fn run<'a>(&'a mut self, db: &'a mut Db) -> BoxFuture<'a, Result<(), StoreError>> {
        Box::pin(async move {
            let output = (self.work)(db, &self.input).await?;
            self.output = Some(output);
            Ok(())
        })
    }

    fn committed(self: Box<Self>) {
        // A job has no output only if it was skipped, as the second delivery of an interaction.
        let result = self.output.ok_or(StoreError::Duplicate);
        // A caller that has gone needs no answer.
        let _ = self.caller.send(result);
    }

    fn failed(self: Box<Self>, error: StoreError) {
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

/// The way to the writer's thread.
pub struct Writer {
    queue: mpsc::Sender<Queued>,
    closing: CancellationToken,
    closed: CancellationToken,
}

impl Writer {
    /// Starts the writer on a thread of its own. Each statement wakes it, and waking one of the
    /// runtime's workers would cost more.
    pub fn start(options: SqliteConnectOptions, condition: Arc<Condition>) -> io::Result<Self> {
        let (queue, jobs) = mpsc::channel(QUEUE);
        let closing = CancellationToken::new();
        let closed = CancellationToken::new();
        let worker = Worker {
            db: None,
            wal: None,
            condition,
            options: options.busy_timeout(LOCK_WAIT),
        };
        let serving = worker.serve(jobs, closing.clone());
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
            closing,
            closed,
        })
    }

    /// Queues a job, and waits for its commit or its failure.
    pub async fn submit<I, T, F>(&self, ticket: Ticket, input: I, work: F) -> Result<T, StoreError>
    where
        I: Send + Sync + 'static,
        T: Send + 'static,
        F: for<'a> Fn(&'a mut Db, &'a I) -> BoxFuture<'a, Result<T, StoreError>> + Send + 'static,
    {
        let (caller, answer) = oneshot::channel();
        let job = Box::new(TypedJob {
            input,
            work,
            output: None,
            caller,
        });
        if self.queue.try_send(Queued { ticket, job }).is_err() {
            return Err(StoreError::Busy);
        }
        answer.await.unwrap_or(Err(StoreError::Busy))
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
    wal: Option<Anchor>,
    condition: Arc<Condition>,
    options: SqliteConnectOptions,
}

impl Worker {
    async fn serve(mut self, mut jobs: mpsc::Receiver<Queued>, closing: CancellationToken) {
        let mut batch = Vec::new();
        loop {
            if batch.is_empty() {
                let next = tokio::select! {
                    biased;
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
                late.job.failed(StoreError::Busy);
            }
            if !batch.is_empty() {
                batch = self.settle(batch).await;
            }
        }
        self.disconnect().await;
    }

    /// Answers the jobs of a batch. Returns those that must wait, because another program holds the
    /// lock.
    async fn settle(&mut self, mut batch: Vec<Queued>) -> Vec<Queued> {
        let error = match self.commit(&mut batch).await {
            Ok(()) => {
                for queued in batch {
                    queued.job.committed();
                }
                return Vec::new();
            }
            Err(StoreError::Busy) => return batch,
            // The connection is kept, so that the file can still be moved back.
            Err(StoreError::Gone(path)) => {
                for queued in batch {
                    queued.job.failed(StoreError::Gone(path.clone()));
                }
                return Vec::new();
            }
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

    async fn commit(&mut self, batch: &mut [Queued]) -> Result<(), StoreError> {
        self.condition.file.check()?;
        if let Some(wal) = &self.wal {
            wal.check()?;
        }
        let (db, format) = match self.begin().await {
            Ok(begun) => begun,
            Err(error) if is_locked(&error) => return Err(StoreError::Busy),
            Err(error) => return Err(error.into()),
        };
        // Rows in the shape that we know might break a later format.
        if format > latest_format(&MIGRATOR) {
            return Err(StoreError::Superseded);
        }
        let interactions: Vec<_> = batch
            .iter()
            .filter_map(|queued| queued.ticket.interaction)
            .collect();
        let mut unseen = record_interactions(db, &interactions).await?;
        for queued in batch {
            // Taking the id out also catches a second delivery within this batch.
            if let Some((id, _)) = queued.ticket.interaction
                && !unseen.remove(&id)
            {
                continue;
            }
            let run = AssertUnwindSafe(queued.job.run(db)).catch_unwind();
            run.await.unwrap_or(Err(StoreError::Panicked))?;
        }
        sqlx::query("COMMIT").execute(db).await?;
        Ok(())
    }

    /// Begins a transaction, and reads the file's format in the same round trip.
    async fn begin(&mut self) -> Result<(&mut Db, i64), sqlx::Error> {
        let db = match self.db.take() {
            Some(db) => db,
            None => self.options.connect().await?,
        };
        let db = self.db.insert(db);
        let sql = "BEGIN IMMEDIATE; SELECT max(version) FROM _sqlx_migrations";
        let format = sqlx::query_scalar(sql).fetch_one(&mut *db).await?;
        if self.wal.is_none() {
            self.wal = Some(Anchor::new(self.condition.wal.clone())?);
        }
        Ok((db, format))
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

/// Records a batch's interactions in one statement, and returns those not seen before.
async fn record_interactions(
    db: &mut Db,
    interactions: &[(InteractionId, Timestamp)],
) -> Result<HashSet<InteractionId>, StoreError> {
    let Some(latest) = interactions.iter().map(|(_, at)| at).max() else {
        return Ok(HashSet::new());
    };
    let ids = interactions.iter().map(|(id, _)| id.0.cast_signed());
    let sql = "INSERT OR IGNORE INTO interactions (id, at) SELECT value, ? FROM json_each(?)
        RETURNING id";
    let inserted: Vec<i64> = sqlx::query_scalar(sql)
        .bind(latest.as_millisecond())
        .bind(serde_json::Value::from_iter(ids).to_string())
        .fetch_all(db)
        .await?;
    let inserted = inserted.into_iter().map(i64::cast_unsigned);
    Ok(inserted.map(InteractionId).collect())
}
