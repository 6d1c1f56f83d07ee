//! The single writer. It runs all the waiting jobs in one transaction, so that they share one
//! fsync, and answers them only after the commit.

use std::{collections::HashSet, io, sync::Arc, thread, time::Duration};

use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use tokio::{
    runtime::Handle,
    sync::{mpsc, oneshot},
    time::Instant,
};
use tokio_util::sync::CancellationToken;

use super::{
    buffered::BufferedDb,
    changes::MatchChanges,
    condition::{self, FileCondition, WatchedFile},
    error::{DbError, is_locked},
    format::{MIGRATOR, latest_format},
    given::GivenRow,
    job::Queued,
    sql::{Db, Time, from_json},
    waves,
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
const BATCH_GAP: Duration = Duration::from_millis(5);
/// A lock is waited for in short turns, so that late jobs are answered between them.
const LOCK_WAIT: Duration = Duration::from_millis(100);

/// What the writer does between two batches, outside any transaction.
enum Errand {
    /// Empty the WAL, and say whether that could be done.
    Checkpoint(oneshot::Sender<Result<bool, DbError>>),
    /// Find out whether another process has written.
    LookElsewhere,
}

/// The way to the writer's thread.
pub struct Writer {
    queue: mpsc::Sender<Queued>,
    errands: mpsc::Sender<Errand>,
    closing: CancellationToken,
    closed: CancellationToken,
}

impl Writer {
    /// Starts the writer on a thread of its own. Each statement wakes it, and waking one of the
    /// runtime's workers would cost more.
    pub fn start(
        options: SqliteConnectOptions,
        condition: Arc<FileCondition>,
        changes: Arc<MatchChanges>,
    ) -> io::Result<Self> {
        let (queue, jobs) = mpsc::channel(QUEUE);
        let (errands, asked_errands) = mpsc::channel(1);
        let closing = CancellationToken::new();
        let closed = CancellationToken::new();
        let worker = Worker {
            db: None,
            wal: None,
            has_emptied_wal: false,
            data_version: None,
            condition,
            changes,
            // A wave's rows then all fit, and SQLite's thread never has to wait for room.
            options: options.busy_timeout(LOCK_WAIT).row_buffer_size(BATCH + 1),
        };
        let serving = worker.serve(jobs, asked_errands, closing.clone());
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
            errands,
            closing,
            closed,
        })
    }

    /// Queues a job, and waits for its commit or its failure.
    pub async fn submit<T>(
        &self,
        (job, answer): (Queued, oneshot::Receiver<Result<T, DbError>>),
    ) -> Result<T, DbError> {
        if self.queue.try_send(job).is_err() {
            return Err(DbError::Busy);
        }
        answer.await.unwrap_or(Err(DbError::Busy))
    }

    /// Empties the WAL between two batches. False if another connection was in the way.
    pub async fn checkpoint(&self) -> Result<bool, DbError> {
        let (caller, answer) = oneshot::channel();
        self.errands
            .send(Errand::Checkpoint(caller))
            .await
            .map_err(|_| DbError::Busy)?;
        answer.await.unwrap_or(Err(DbError::Busy))
    }

    /// Has the watchers of matches told if another process has written since the last look.
    pub async fn look_elsewhere(&self) {
        // A writer that has stopped has nobody left to tell.
        let _ = self.errands.send(Errand::LookElsewhere).await;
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
    /// A number that SQLite changes when another connection writes, as that connection last saw it.
    data_version: Option<i64>,
    condition: Arc<FileCondition>,
    changes: Arc<MatchChanges>,
    options: SqliteConnectOptions,
}

impl Worker {
    async fn serve(
        mut self,
        mut jobs: mpsc::Receiver<Queued>,
        mut errands: mpsc::Receiver<Errand>,
        closing: CancellationToken,
    ) {
        let mut batch = Vec::new();
        loop {
            if batch.is_empty() {
                let next = tokio::select! {
                    biased;
                    Some(errand) = errands.recv() => {
                        self.run_errand(errand).await;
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

    async fn run_errand(&mut self, errand: Errand) {
        match errand {
            Errand::Checkpoint(caller) => {
                // A caller that has gone needs no answer.
                let _ = caller.send(self.checkpoint().await);
            }
            Errand::LookElsewhere => {
                let version = self.read_data_version().await;
                if version.is_none() || version != self.data_version {
                    self.changes.announce_all();
                }
                self.data_version = version;
            }
        }
    }

    async fn checkpoint(&mut self) -> Result<bool, DbError> {
        self.check_files()?;
        let db = connection(&mut self.db, &self.options, &self.changes).await?;
        condition::empty_wal(db).await.map_err(busy_if_locked)
    }

    /// It opens no connection, since one that is opened during a failure would remember it.
    async fn read_data_version(&mut self) -> Option<i64> {
        let query = sqlx::query_scalar("PRAGMA data_version");
        query.fetch_one(self.db.as_mut()?).await.ok()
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
                self.changes.announce_written();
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
        let (db, mut seen) = self.begin(batch).await?;
        // Putting the id in also catches a second delivery within this batch.
        let is_new = |queued: &&mut Queued| {
            let interaction = queued.ticket.interaction;
            interaction.is_none_or(|(id, _)| seen.insert(id))
        };
        let mut jobs = Vec::from_iter(batch.iter_mut().filter(is_new));
        let db = &mut BufferedDb::new(db);
        waves::run(db, &mut jobs).await?;
        for (id, at) in jobs.iter().filter_map(|queued| queued.ticket.interaction) {
            let row = GivenRow::default().with("id", id).with("at", Time(at));
            db.write_later(
                "INSERT INTO interactions (id, at) SELECT id, at FROM given",
                row,
            );
        }
        db.flush_and_run("COMMIT").await
    }

    /// Begins a transaction, and returns those of a batch's interactions that are already
    /// recorded. It is all one round trip, which costs more than its SQL.
    async fn begin(
        &mut self,
        batch: &mut [Queued],
    ) -> Result<(&mut Db, HashSet<InteractionId>), DbError> {
        let interactions = batch.iter().filter_map(|queued| queued.ticket.interaction);
        let ids = serde_json::Value::from_iter(interactions.map(|(id, _)| id)).to_string();
        let db = connection(&mut self.db, &self.options, &self.changes).await?;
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
        self.data_version = None;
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
    changes: &Arc<MatchChanges>,
) -> Result<&'a mut Db, DbError> {
    if let Some(db) = kept.take() {
        return Ok(kept.insert(db));
    }
    let mut db = options.connect().await.map_err(busy_if_locked)?;
    changes.listen_to(&mut db).await?;
    Ok(kept.insert(db))
}

fn busy_if_locked(error: sqlx::Error) -> DbError {
    if is_locked(&error) {
        DbError::Busy
    } else {
        error.into()
    }
}
