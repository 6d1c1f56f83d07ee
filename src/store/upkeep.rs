//! Chores: dropping what has expired, proving that writes work, and compacting the file.

use std::{path::Path, time::Duration};

use jiff::{SignedDuration, Timestamp, civil::Date};
use sqlx::Connection;

use super::{Db, OpenError, Store, StoreError, Ticket, erasure, open};

/// How long an interaction's id is kept. Discord replays events for minutes, not days.
const INTERACTION_MEMORY: SignedDuration = SignedDuration::from_hours(24);
const PATIENCE: Duration = Duration::from_secs(10);

impl Store {
    /// Deletes what has expired, in jobs short enough that no move waits long.
    pub async fn tidy(&self, now: Timestamp, today: Date) -> Result<(), StoreError> {
        while self
            .write(Ticket::within(PATIENCE), (), move |db, ()| {
                Box::pin(expire(db, now, today))
            })
            .await?
        {}
        self.sweep().await
    }

    /// Deletes all that is left of forgotten places.
    pub async fn sweep(&self) -> Result<(), StoreError> {
        while self
            .write(Ticket::within(PATIENCE), (), |db, ()| {
                Box::pin(erasure::sweep(db))
            })
            .await?
        {}
        Ok(())
    }

    /// Makes a real write, since a full or read-only disk still answers reads.
    pub async fn probe(&self) -> Result<(), StoreError> {
        self.write(Ticket::within(Duration::from_secs(2)), (), |db, ()| {
            Box::pin(async {
                sqlx::query("UPDATE installation SET probes = probes + 1")
                    .execute(db)
                    .await?;
                Ok(())
            })
        })
        .await
    }
}

/// Rewrites the file and empties the WAL, which leaves no trace of what was deleted.
///
/// False if a reader kept the WAL from being emptied.
pub async fn compact(path: &Path) -> Result<bool, OpenError> {
    let (mut db, _) = open::prepare(path, &open::MIGRATOR).await?;
    sqlx::query("VACUUM").execute(&mut db).await?;
    let is_blocked: bool = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)")
        .fetch_one(&mut db)
        .await?;
    db.close().await?;
    Ok(!is_blocked)
}

/// What SQLite's own quick check finds wrong with the file, if anything.
pub async fn damage(db: &mut Db) -> Result<Option<String>, StoreError> {
    let finding: String = sqlx::query_scalar("PRAGMA quick_check(1)")
        .fetch_one(db)
        .await?;
    Ok((finding != "ok").then_some(finding))
}

/// True if there may be more to delete.
async fn expire(db: &mut Db, now: Timestamp, today: Date) -> Result<bool, StoreError> {
    // Discord's ids grow with time, so the oldest come first.
    let sql = "DELETE FROM interactions WHERE id IN (SELECT id FROM interactions ORDER BY id LIMIT 2000) AND at < ?";
    if sqlx::query(sql)
        .bind((now - INTERACTION_MEMORY).as_millisecond())
        .execute(&mut *db)
        .await?
        .rows_affected()
        > 0
    {
        return Ok(true);
    }
    sqlx::query("DELETE FROM drafts WHERE expires_at <= ?")
        .bind(now.as_millisecond())
        .execute(&mut *db)
        .await?;
    sqlx::query("DELETE FROM spent_dailies WHERE day < ?")
        .bind(today.to_string())
        .execute(&mut *db)
        .await?;
    let sql =
        "DELETE FROM left_games WHERE (SELECT ended_at FROM games WHERE id = game) IS NOT NULL";
    sqlx::query(sql).execute(db).await?;
    Ok(false)
}
