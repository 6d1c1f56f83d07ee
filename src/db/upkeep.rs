//! Chores: dropping what has expired, proving that writes work, and keeping the file up to date.

use std::time::Duration;

use futures_util::future::BoxFuture;
use jiff::{SignedDuration, Timestamp};
use tokio::time::sleep;

use super::{
    database::Database,
    error::DbError,
    job::Ticket,
    migration_copies,
    scrub::{self, FIRST_PAGE},
    shares,
    sql::{Db, Time},
};

/// How long an interaction's id is kept. Discord replays events for minutes, not days.
const INTERACTION_MEMORY: SignedDuration = SignedDuration::from_hours(24);
const CHORE_TIMEOUT: Duration = Duration::from_secs(10);
const CHECKPOINT_PERIOD: Duration = Duration::from_secs(10);
/// An attempt that is blocked holds up the writer for a moment, so the next does not follow at once.
const CHECKPOINT_RETRY: Duration = Duration::from_secs(2);
const PROBE_TIMEOUT: Duration = Duration::from_secs(2);

/// How far one turn of a chore has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoreProgress {
    /// There may be more to do.
    Partial,
    /// Nothing is left to do.
    Complete,
}

impl ChoreProgress {
    /// The progress of a turn that found so many things to do.
    pub fn after(count: u64) -> Self {
        if count > 0 {
            Self::Partial
        } else {
            Self::Complete
        }
    }
}

/// One turn of a chore, which borrows the chore's input.
pub type ChoreTurn<I> =
    for<'a> fn(&'a mut Db, &'a I) -> BoxFuture<'a, Result<ChoreProgress, DbError>>;

impl Database {
    /// Runs a chore turn by turn until it is complete, with a pause before each. Each turn is a job of
    /// its own, so that no move waits behind the whole chore.
    pub async fn in_turns<I: Clone + Send + Sync + 'static>(
        &self,
        pause: Duration,
        input: I,
        turn: ChoreTurn<I>,
    ) -> Result<(), DbError> {
        loop {
            sleep(pause).await;
            let ticket = Ticket::within(CHORE_TIMEOUT);
            if self.write(ticket, input.clone(), turn).await? == ChoreProgress::Complete {
                return Ok(());
            }
        }
    }

    /// Deletes the old ids of interactions and shares, and the old copies from before a migration.
    pub async fn delete_expired(&self, now: Timestamp) -> Result<(), DbError> {
        self.in_turns(Duration::ZERO, now, |db, now| {
            Box::pin(delete_old_ids(db, *now))
        })
        .await?;
        // This comes after a write, so no copy is deleted while the database itself is missing.
        if let Err(error) = migration_copies::delete_expired(self.path(), now) {
            tracing::warn!(%error, "the copy from before a migration could not be deleted");
        }
        Ok(())
    }

    /// If there has been an erasure, runs the chore that deletes its rows, and then wipes what they
    /// leave in the file's pages.
    pub async fn finish_erasures<I: Clone + Send + Sync + 'static>(
        &self,
        pause: Duration,
        input: I,
        delete_some_rows: ChoreTurn<I>,
    ) -> Result<(), DbError> {
        // This is read first, since an erasure that comes later may not be swept in full.
        let Some(erasures) = scrub::owed(&mut *self.report().await?).await? else {
            return Ok(());
        };
        self.in_turns(pause, input, delete_some_rows).await?;
        if !scrub::can_reach_pages(&mut *self.report().await?).await? {
            return self.rewrite(erasures).await;
        }
        let mut next_page = Some(FIRST_PAGE);
        while let Some(first) = next_page {
            sleep(pause).await;
            let turn = self.write(Ticket::within(CHORE_TIMEOUT), (), move |db, ()| {
                Box::pin(scrub::wipe_some(db, first, erasures))
            });
            next_page = turn.await?;
        }
        Ok(())
    }

    /// Empties the WAL, for as long as it takes readers to let that happen.
    pub async fn empty_wal(&self) -> Result<(), DbError> {
        while !self.checkpoint().await? {
            sleep(CHECKPOINT_RETRY).await;
        }
        Ok(())
    }

    /// Empties the WAL every few seconds, for ever. The database's file then holds every move by itself,
    /// and what has been deleted is in neither file.
    pub async fn keep_wal_empty(&self) {
        let mut was_failing = false;
        loop {
            sleep(CHECKPOINT_PERIOD).await;
            let emptied = self.empty_wal().await;
            if let Err(error) = &emptied
                && !was_failing
            {
                tracing::warn!(%error, "the latest moves could not be written to the database's file");
            }
            was_failing = emptied.is_err();
        }
    }

    /// Makes a real write, since a full or read-only disk still answers reads.
    pub async fn probe(&self) -> Result<(), DbError> {
        self.check_sound()?;
        let ticket = Ticket::within(PROBE_TIMEOUT);
        self.write(ticket, (), |db, ()| Box::pin(count_probe(db)))
            .await
    }
}

async fn count_probe(db: &mut Db) -> Result<(), DbError> {
    sqlx::query("UPDATE installation SET probes = probes + 1")
        .execute(db)
        .await?;
    Ok(())
}

async fn delete_old_ids(db: &mut Db, now: Timestamp) -> Result<ChoreProgress, DbError> {
    // Discord's ids grow with time, so the oldest come first.
    let sql = "DELETE FROM interactions
        WHERE id IN (SELECT id FROM interactions ORDER BY id LIMIT 2000) AND at < ?";
    let deleted = sqlx::query(sql)
        .bind(Time(now - INTERACTION_MEMORY))
        .execute(&mut *db)
        .await?;
    if deleted.rows_affected() > 0 {
        return Ok(ChoreProgress::Partial);
    }
    shares::forget_old(db, now).await?;
    Ok(ChoreProgress::Complete)
}
