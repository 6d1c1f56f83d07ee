//! Dropping what has expired or been erased.

use std::time::Duration;

use jiff::{Timestamp, civil::Date};

use super::{chat_channels, erasure, matches::tokens};
use crate::db::{ChoreProgress, Day, Db, Store, StoreError, Time};

/// Longer than SQLite sleeps between two tries at a lock, so a process that is waiting gets it.
const TURN_GAP: Duration = Duration::from_millis(30);

async fn sweep_some(db: &mut Db) -> Result<ChoreProgress, StoreError> {
    if erasure::delete_some_games(db).await? > 0 {
        return Ok(ChoreProgress::Partial);
    }
    erasure::delete_places(db).await?;
    Ok(ChoreProgress::Complete)
}

async fn delete_expired(
    db: &mut Db,
    now: Timestamp,
    today: Date,
) -> Result<ChoreProgress, StoreError> {
    sqlx::query("DELETE FROM drafts WHERE expires_at <= ?")
        .bind(Time(now))
        .execute(&mut *db)
        .await?;
    for sql in [
        "DELETE FROM spent_dailies WHERE day < ?",
        "DELETE FROM ignored_challenges WHERE last_day < ?",
        "DELETE FROM former_setters WHERE day < ? AND NOT EXISTS (
            SELECT 1 FROM games WHERE is_set AND starter = player AND ended_at IS NULL
            UNION ALL SELECT 1 FROM match_rounds WHERE bringer = player AND closed_at IS NULL)",
    ] {
        sqlx::query(sql).bind(Day(today)).execute(&mut *db).await?;
    }

    tokens::discard_expired(db, now).await?;
    chat_channels::forget_idle_threads(db).await?;
    let sql = "DELETE FROM left_games
        WHERE (SELECT ended_at FROM games WHERE id = game) IS NOT NULL";
    sqlx::query(sql).execute(db).await?;
    Ok(ChoreProgress::Complete)
}

impl Store {
    /// Deletes what has expired.
    pub async fn tidy(&self, now: Timestamp, today: Date) -> Result<(), StoreError> {
        self.delete_expired(now).await?;
        self.in_turns(Duration::ZERO, (now, today), |db, &(now, today)| {
            Box::pin(delete_expired(db, now, today))
        })
        .await?;
        self.sweep().await
    }

    /// Deletes all that is left of erased servers and conversations.
    pub async fn sweep(&self) -> Result<(), StoreError> {
        self.finish_erasures(Duration::ZERO, (), |db, ()| Box::pin(sweep_some(db)))
            .await
    }

    /// The same from another process than the bot, whose moves get the lock between two turns.
    pub async fn sweep_beside_the_bot(&self) -> Result<(), StoreError> {
        self.finish_erasures(TURN_GAP, (), |db, ()| Box::pin(sweep_some(db)))
            .await
    }
}
