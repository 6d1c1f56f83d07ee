//! Whether a challenge to a duel may ping its opponent.

use jiff::civil::Date;
use sqlx::AssertSqlSafe;

use crate::db::{Account, Day, Db, StoreError};

/// Whether an opponent made no move in the last duel to which an account challenged them, anywhere,
/// even if that duel has been erased since.
///
/// It is asked as the next duel starts. That duel then takes the place of what an erasure had kept.
pub async fn was_last_ignored(
    db: &mut Db,
    challenger: &Account,
    opponent: &Account,
) -> Result<bool, StoreError> {
    let kept = sqlx::query("DELETE FROM ignored_challenges WHERE challenger = ? AND opponent = ?")
        .bind(challenger.fingerprint)
        .bind(opponent.fingerprint)
        .execute(&mut *db)
        .await?;
    let sql = "SELECT NOT EXISTS (SELECT 1 FROM moves WHERE game = g.id)
        FROM games g INDEXED BY duels WHERE opponent = ? AND starter = ? ORDER BY id DESC LIMIT 1";
    let was_ignored = sqlx::query_scalar(sql)
        .bind(opponent.player)
        .bind(challenger.player)
        .fetch_optional(db)
        .await?;
    Ok(was_ignored.unwrap_or(kept.rows_affected() > 0))
}

/// Keeps for 30 days each last challenge that was ignored among some games, which are given as a query
/// and its `?1`. Otherwise a challenger could erase them and ping the same member again, without end.
pub(super) async fn keep_ignored(
    db: &mut Db,
    (games, parameter): (&'static str, i64),
    today: Date,
) -> Result<(), StoreError> {
    let sql = format!(
        "INSERT OR REPLACE INTO ignored_challenges (challenger, opponent, last_day)
        SELECT c.fingerprint, o.fingerprint, date(?2, '+30 days')
        FROM (
            SELECT starter, opponent, max(id) AS game FROM games
            WHERE opponent IS NOT NULL AND id IN ({games}) GROUP BY starter, opponent) last
        JOIN players c ON c.id = last.starter JOIN players o ON o.id = last.opponent
        WHERE c.fingerprint IS NOT NULL AND o.fingerprint IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM moves WHERE game = last.game)"
    );
    let query = sqlx::query(AssertSqlSafe(sql)).bind(parameter);
    query.bind(Day(today)).execute(db).await?;
    Ok(())
}
