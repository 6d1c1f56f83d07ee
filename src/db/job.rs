//! Work for the writer, and the way back to whoever waits for it.

use std::time::Duration;

use futures_util::future::BoxFuture;
use jiff::Timestamp;
use sqlx::sqlite::SqliteRow;
use tokio::{sync::oneshot, time::Instant};

use super::{accounts::MemberRead, buffered::BufferedDb, error::DbError};
use crate::ids::InteractionId;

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

/// A job in the writer's queue.
pub struct Queued {
    /// Its deadline and its interaction.
    pub ticket: Ticket,
    /// The read that it starts from, if it is one that it can share with other jobs.
    pub read: Option<MemberRead>,
    /// What it does.
    pub job: Box<dyn Job>,
}

impl Queued {
    /// A job, and where its outcome will arrive. `work` is given the row of `read`, if there is one.
    pub fn new<I, T, F>(
        ticket: Ticket,
        read: Option<MemberRead>,
        input: I,
        work: F,
    ) -> (Self, oneshot::Receiver<Result<T, DbError>>)
    where
        I: Send + Sync + 'static,
        T: Send + 'static,
        F: for<'a> Fn(&'a mut BufferedDb<'_>, Option<&'a SqliteRow>, &'a I) -> JobRun<'a, T>,
        F: Send + 'static,
    {
        let (caller, outcome) = oneshot::channel();
        let job = Box::new(TypedJob {
            input,
            work,
            output: None,
            caller,
        });
        (Self { ticket, read, job }, outcome)
    }

    /// Whether it is no longer worth starting.
    pub fn is_late(&self, now: Instant) -> bool {
        self.ticket.deadline <= now
    }
}

/// One run of a job.
pub type JobRun<'a, T> = BoxFuture<'a, Result<T, DbError>>;

/// The trait lets jobs that return different types share one queue.
pub trait Job: Send {
    /// Runs it, and keeps what it returns.
    fn run<'a>(
        &'a mut self,
        db: &'a mut BufferedDb<'_>,
        row: Option<&'a SqliteRow>,
    ) -> JobRun<'a, ()>;
    /// Hands the caller what the last run returned, now that it is on disk.
    fn committed(self: Box<Self>);
    /// Tells the caller that nothing of it is stored.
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
    F: for<'a> Fn(&'a mut BufferedDb<'_>, Option<&'a SqliteRow>, &'a I) -> JobRun<'a, T> + Send,
{
    fn run<'a>(
        &'a mut self,
        db: &'a mut BufferedDb<'_>,
        row: Option<&'a SqliteRow>,
    ) -> JobRun<'a, ()> {
        Box::pin(async move {
            let output = (self.work)(db, row, &self.input).await?;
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
