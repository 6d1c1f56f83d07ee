//! The single writer. It runs all the waiting jobs in one transaction, so that they share one
//! fsync, and answers them only after the commit.

use std::{collections::HashSet, io, panic::AssertUnwindSafe, thread, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use jiff::Timestamp;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use tokio::{
    runtime::Handle,
    sync::{mpsc, oneshot},
    time::Instant,
};
use tokio_util::sync::CancellationToken;

use super::{Db, StoreError};
use crate::ids::InteractionId;

pub(super) const QUEUE: usize = 1024;
pub(super) const BATCH: usize = 128;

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

trait Job: Send {
    fn run<'a>(&'a mut self, db: &'a mut Db) -> BoxFuture<'a, Result<(), StoreError>>;
    /// Answers with what the last run returned, or with `failure`.
    fn answer(self: Box<Self>, failure: Option<StoreError>);
}

struct Waiting<S, T, F> {
    state: S,
    work: F,
    returned: Option<T>,
    caller: oneshot::Sender<Result<T, StoreError>>,
}

impl<S: Send + Sync, T: Send, F> Job for Waiting<S, T, F>
where
    F: for<'a> Fn(&'a mut Db, &'a S) -> BoxFuture<'a, Result<T, StoreError>> + Send,
{
    fn run<'a>(&'a mut self, db: &'a mut Db) -> BoxFuture<'a, Result<(), StoreError>> {
        Box::pin(async move {
            self.returned = Some((self.work)(db, &self.state).await?);
            Ok(())
        })
    }

    fn answer(self: Box<Self>, failure: Option<StoreError>) {
        // Only a duplicate is committed without having run. A caller that has gone needs no answer.
        let _ = self
            .caller
            .send(failure.map_or(self.returned.ok_or(StoreError::Duplicate), Err));
    }
}

type Entry = (Ticket, Box<dyn Job>);

pub(super) struct Writer {
    queue: mpsc::Sender<Entry>,
    closing: CancellationToken,
    closed: CancellationToken,
}

impl Writer {
    pub(super) fn start(options: SqliteConnectOptions) -> io::Result<Self> {
        // A lock is waited for in short turns, between which late jobs are answered.
        let options = options.busy_timeout(Duration::from_millis(100));
        let (queue, jobs) = mpsc::channel(QUEUE);
        let writer = Self {
            queue,
            closing: CancellationToken::new(),
            closed: CancellationToken::new(),
        };
        let (closing, closed) = (writer.closing.clone(), writer.closed.clone().drop_guard());
        // A thread of its own: each statement wakes the writer, and waking a runtime's worker costs
        // more.
        let runtime = Handle::current();
        thread::Builder::new()
            .name("writer".into())
            .spawn(move || {
                runtime.block_on(Task { db: None, options }.serve(jobs, closing));
                drop(closed);
            })?;
        Ok(writer)
    }

    pub(super) async fn submit<S, T, F>(
        &self,
        ticket: Ticket,
        state: S,
        work: F,
    ) -> Result<T, StoreError>
    where
        S: Send + Sync + 'static,
        T: Send + 'static,
        F: for<'a> Fn(&'a mut Db, &'a S) -> BoxFuture<'a, Result<T, StoreError>> + Send + 'static,
    {
        let (caller, answer) = oneshot::channel();
        let job = Box::new(Waiting {
            state,
            work,
            returned: None,
            caller,
        });
        self.queue
            .try_send((ticket, job))
            .map_err(|_| StoreError::Busy)?;
        answer.await.unwrap_or(Err(StoreError::Busy))
    }

    pub(super) async fn close(&self) {
        self.closing.cancel();
        self.closed.cancelled().await;
    }
}

struct Task {
    /// Opened when needed and dropped after a failure: a new connection forgets that the file was
    /// read-only or the disk full.
    db: Option<Db>,
    options: SqliteConnectOptions,
}

impl Task {
    async fn serve(mut self, mut jobs: mpsc::Receiver<Entry>, closing: CancellationToken) {
        let mut batch: Vec<Entry> = Vec::new();
        loop {
            if batch.is_empty() {
                tokio::select! {
                    biased;
                    job = jobs.recv() => match job {
                        Some(job) => batch.push(job),
                        None => break,
                    },
                    () = closing.cancelled() => break,
                }
            }
            batch.extend(std::iter::from_fn(|| jobs.try_recv().ok()).take(BATCH - batch.len()));
            let now = Instant::now();
            for (_, late) in batch.extract_if(.., |(ticket, _)| ticket.deadline <= now) {
                late.answer(Some(StoreError::Busy));
            }
            if !batch.is_empty() {
                batch = self.settle(batch).await;
            }
        }
        self.disconnect().await;
    }

    /// Answers the jobs of a batch. Returns those that must wait, because another program holds the
    /// lock.
    async fn settle(&mut self, mut batch: Vec<Entry>) -> Vec<Entry> {
        let error = match self.commit(&mut batch).await {
            Ok(()) => {
                batch.into_iter().for_each(|(_, job)| job.answer(None));
                return Vec::new();
            }
            Err(StoreError::Busy) => return batch,
            Err(error) => error,
        };
        // Closing also rolls back.
        self.disconnect().await;
        if batch.len() == 1 {
            batch.remove(0).1.answer(Some(error));
            return batch;
        }
        // One by one, so that a failing job takes no other with it.
        let mut waiting = Vec::new();
        for entry in batch {
            if waiting.is_empty() && entry.0.deadline > Instant::now() {
                waiting = Box::pin(self.settle(vec![entry])).await;
            } else {
                waiting.push(entry);
            }
        }
        waiting
    }

    async fn commit(&mut self, batch: &mut [Entry]) -> Result<(), StoreError> {
        let db = match self.begin().await {
            Err(error) if is_locked(&error) => return Err(StoreError::Busy),
            begun => begun?,
        };
        let interactions: Vec<_> = batch
            .iter()
            .filter_map(|(ticket, _)| ticket.interaction)
            .collect();
        let mut fresh = record_interactions(db, &interactions).await?;
        for (ticket, job) in batch {
            if ticket
                .interaction
                .is_none_or(|(id, _)| fresh.remove(&id.0.cast_signed()))
            {
                AssertUnwindSafe(job.run(db))
                    .catch_unwind()
                    .await
                    .unwrap_or(Err(StoreError::Panicked))?;
            }
        }
        sqlx::query("COMMIT").execute(db).await?;
        Ok(())
    }

    async fn begin(&mut self) -> Result<&mut Db, sqlx::Error> {
        let db = match self.db.take() {
            Some(db) => db,
            None => self.options.connect().await?,
        };
        let db = self.db.insert(db);
        sqlx::query("BEGIN IMMEDIATE").execute(&mut *db).await?;
        Ok(db)
    }

    async fn disconnect(&mut self) {
        if let Some(db) = self.db.take()
            && let Err(error) = db.close().await
        {
            tracing::warn!(%error, "the database did not close cleanly");
        }
    }
}

/// Records the batch's interactions in one statement, and returns those not seen before.
async fn record_interactions(
    db: &mut Db,
    interactions: &[(InteractionId, Timestamp)],
) -> Result<HashSet<i64>, StoreError> {
    let Some(at) = interactions.iter().map(|(_, at)| at).max() else {
        return Ok(HashSet::new());
    };
    let ids = serde_json::Value::from_iter(interactions.iter().map(|(id, _)| id.0.cast_signed()))
        .to_string();
    let sql = "INSERT OR IGNORE INTO interactions (id, at) SELECT value, ? FROM json_each(?) RETURNING id";
    Ok(HashSet::from_iter(
        sqlx::query_scalar(sql)
            .bind(at.as_millisecond())
            .bind(ids)
            .fetch_all(db)
            .await?,
    ))
}

/// Whether an error is SQLITE_BUSY, in any of its extended forms.
pub(super) fn is_locked(error: &sqlx::Error) -> bool {
    let code = error
        .as_database_error()
        .and_then(|error| error.code()?.parse::<u32>().ok());
    code.is_some_and(|code| code & 0xFF == 5)
}
