//! Chores: dropping what has expired, proving that writes work, and compacting the file.

use std::{path::Path, time::Duration};

use futures_util::future::BoxFuture;
use jiff::{SignedDuration, Timestamp, civil::Date};
use sqlx::Connection;
use tokio::time::{Instant, sleep};

use super::{
    chat_channels,
    database::Store,
    erasure,
    error::{OpenError, StoreError, is_locked},
    matches::tokens,
    migrate::MIGRATOR,
    open, shares,
    sql::Db,
    wal,
    writer::Ticket,
};

/// How long an interaction's id is kept. Discord replays events for minutes, not days.
const INTERACTION_MEMORY: SignedDuration = SignedDuration::from_hours(24);
const CHORE_PATIENCE: Duration = Duration::from_secs(10);
const COMPACT_PATIENCE: Duration = Duration::from_secs(60);
const COMPACT_PAUSE: Duration = Duration::from_millis(20);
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
        self.sweep().await
    }

    /// Deletes all that is left of erased servers and conversations.
    pub async fn sweep(&self) -> Result<(), StoreError> {
        self.in_turns((), |db, ()| Box::pin(sweep_some(db))).await
    }

    /// Makes a real write, since a full or read-only disk still answers reads.
    pub async fn probe(&self) -> Result<(), StoreError> {
        self.check_sound()?;
        let ticket = Ticket::within(PROBE_PATIENCE);
        self.write(ticket, (), |db, ()| Box::pin(count_probe(db)))
            .await
    }
}

/// Rewrites the file and empties the WAL, which leaves no trace of what was deleted.
///
/// False if the bot or another program kept the WAL from being emptied for a whole minute.
pub async fn compact(path: &Path) -> Result<bool, OpenError> {
    let (mut db, _) = open::prepare(path, &MIGRATOR).await?;
    let is_done = persist(&mut db, vacuum).await? && persist(&mut db, wal::empty).await?;
    db.close().await?;
    Ok(is_done)
}

/// Tries a step until it is done. SQLite does not wait for a checkpoint that is already under way,
/// and a bot that is playing starts them all the time.
async fn persist(
    db: &mut Db,
    step: impl AsyncFn(&mut Db) -> Result<bool, sqlx::Error>,
) -> Result<bool, sqlx::Error> {
    let deadline = Instant::now() + COMPACT_PATIENCE;
    while Instant::now() < deadline {
        match step(db).await {
            Ok(true) => return Ok(true),
            Err(error) if !is_locked(&error) => return Err(error),
            _ => sleep(COMPACT_PAUSE).await,
        }
    }
    Ok(false)
}

async fn vacuum(db: &mut Db) -> Result<bool, sqlx::Error> {
    sqlx::query("VACUUM").execute(db).await?;
    Ok(true)
}

/// What SQLite's own quick check finds wrong with the file, if anything.
pub async fn damage(db: &mut Db) -> Result<Option<String>, StoreError> {
    let finding: String = sqlx::query_scalar("PRAGMA quick_check(1)")
        .fetch_one(db)
        .await?;
    Ok((finding != "ok").then_some(finding))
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
