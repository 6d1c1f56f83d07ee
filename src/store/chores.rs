//! Dropping what has expired or been erased.

use jiff::{Timestamp, civil::Date};

use super::{chat_channels, matches::tokens};
use crate::db::{ChoreProgress, Day, Db, StoreError, Time};

/// Deletes what has expired.
pub async fn delete_expired(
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
