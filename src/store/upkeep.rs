//! Chores: dropping what has expired, proving that writes work, and keeping the file up to date.

use std::time::Duration;

use futures_util::future::BoxFuture;
use jiff::{SignedDuration, Timestamp, civil::Date};
use tokio::time::sleep;

use super::{
    chat_channels, database::Store, erasure, error::StoreError, matches::tokens, migration_copies,
    scrub, shares, sql::Db, writer::Ticket,
};

/// How long an interaction's id is kept. Discord replays events for minutes, not days.
const INTERACTION_MEMORY: SignedDuration = SignedDuration::from_hours(24);
const CHORE_PATIENCE: Duration = Duration::from_secs(10);
const CHECKPOINT_PERIOD: Duration = Duration::from_secs(10);
/// An attempt that is blocked holds up the writer for a moment, so the next does not follow at once.
const CHECKPOINT_RETRY: Duration = Duration::from_secs(2);
/// Longer than SQLite sleeps between two tries at a lock, so a process that is waiting gets it.
const TURN_GAP: Duration = Duration::from_millis(30);
const PROBE_PATIENCE: Duration = Duration::from_secs(2);

/// How far one turn of a chore has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// There may be more to do.
    Partial,
    /// Nothing is left to do.
    Complete,
}

impl Store {
    /// Runs a chore turn by turn until it is complete. Each turn is a job of its own, so that no
    /// move waits behind the whole chore.
    pub async fn in_turns<I, F>(&self, input: I, turn: F) -> Result<(), StoreError>
    where
        I: Clone + Send + Sync + 'static,
        F: for<'a> Fn(&'a mut Db, &'a I) -> BoxFuture<'a, Result<Progress, StoreError>>,
        F: Copy + Send + 'static,
    {
        loop {
            let ticket = Ticket::within(CHORE_PATIENCE);
            if self.write(ticket, input.clone(), turn).await? == Progress::Complete {
                return Ok(());
            }
        }
    }

    /// Deletes what has expired.
    pub async fn tidy(&self, now: Timestamp, today: Date) -> Result<(), StoreError> {
        self.in_turns((), move |db, ()| Box::pin(delete_expired(db, now, today)))
            .await?;
        // This comes after a write, so no copy is deleted while the database itself is missing.
        if let Err(error) = migration_copies::delete_expired(self.path(), now) {
            tracing::warn!(%error, "the copy from before a migration could not be deleted");
        }
        self.sweep().await
    }

    /// Deletes all that is left of erased servers and conversations, and wipes what erasures leave in
    /// the file's pages.
    pub async fn sweep(&self) -> Result<(), StoreError> {
        self.sweep_with_gaps(Duration::ZERO).await
    }

    /// The same from another process than the bot, whose moves get the lock between two turns.
    pub async fn sweep_beside_the_bot(&self) -> Result<(), StoreError> {
        self.sweep_with_gaps(TURN_GAP).await
    }

    async fn sweep_with_gaps(&self, gap: Duration) -> Result<(), StoreError> {
        let next_turn = async || {
            sleep(gap).await;
            Ticket::within(CHORE_PATIENCE)
        };
        // This is read first, since an erasure that comes later may not be swept in full.
        let Some(erasures) = scrub::owed(&mut *self.report().await?).await? else {
            return Ok(());
        };
        let mut progress = Progress::Partial;
        while progress == Progress::Partial {
            let turn = self.write(next_turn().await, (), |db, ()| Box::pin(sweep_some(db)));
            progress = turn.await?;
        }
        let mut next_page = Some(scrub::FIRST_PAGE);
        while let Some(first) = next_page {
            let turn = self.write(next_turn().await, (), move |db, ()| {
                Box::pin(scrub::wipe_some(db, first, erasures))
            });
            next_page = turn.await?;
        }
        Ok(())
    }

    /// Empties the WAL, for as long as it takes readers to let that happen.
    pub async fn empty_wal(&self) -> Result<(), StoreError> {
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
    pub async fn probe(&self) -> Result<(), StoreError> {
        self.check_sound()?;
        let ticket = Ticket::within(PROBE_PATIENCE);
        self.write(ticket, (), |db, ()| Box::pin(count_probe(db)))
            .await
    }
}

async fn count_probe(db: &mut Db) -> Result<(), StoreError> {
    sqlx::query("UPDATE installation SET probes = probes + 1")
        .execute(db)
        .await?;
    Ok(())
}

async fn sweep_some(db: &mut Db) -> Result<Progress, StoreError> {
    if erasure::delete_some_games(db).await? > 0 {
        return Ok(Progress::Partial);
    }
    erasure::delete_places(db).await?;
    Ok(Progress::Complete)
}

async fn delete_expired(db: &mut Db, now: Timestamp, today: Date) -> Result<Progress, StoreError> {
    // Discord's ids grow with time, so the oldest come first.
    let sql = "DELETE FROM interactions
        WHERE id IN (SELECT id FROM interactions ORDER BY id LIMIT 2000) AND at < ?";
    let deleted = sqlx::query(sql)
        .bind((now - INTERACTION_MEMORY).as_millisecond())
        .execute(&mut *db)
        .await?;
    if deleted.rows_affected() > 0 {
        return Ok(Progress::Partial);
    }
    sqlx::query("DELETE FROM drafts WHERE expires_at <= ?")
        .bind(now.as_millisecond())
        .execute(&mut *db)
        .await?;
    for sql in [
        "DELETE FROM spent_dailies WHERE day < ?",
        "DELETE FROM ignored_challenges WHERE last_day < ?",
        "DELETE FROM former_setters WHERE day < ? AND NOT EXISTS (
            SELECT 1 FROM games WHERE is_set AND starter = player AND ended_at IS NULL
            UNION ALL SELECT 1 FROM match_rounds WHERE bringer = player AND closed_at IS NULL)",
    ] {
        sqlx::query(sql)
            .bind(today.to_string())
            .execute(&mut *db)
            .await?;
    }
    shares::forget_old(db, now).await?;
    tokens::discard_expired(db, now).await?;
    chat_channels::forget_idle_threads(db).await?;
    let sql = "DELETE FROM left_games
        WHERE (SELECT ended_at FROM games WHERE id = game) IS NOT NULL";
    sqlx::query(sql).execute(db).await?;
    Ok(Progress::Complete)
}
