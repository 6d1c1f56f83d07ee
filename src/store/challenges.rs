//! Whether a challenge to a duel may ping its opponent.

use super::{accounts::Account, error::StoreError, sql::Db};

/// Whether an opponent made no move in the last duel to which an account challenged them, anywhere,
/// even if either has erased their data since.
///
/// It is asked as the next duel starts. That duel then takes the place of what an erasure had kept.
pub async fn was_last_ignored(
    db: &mut Db,
    challenger: &Account,
    opponent: &Account,
) -> Result<bool, StoreError> {
    let kept = sqlx::query("DELETE FROM ignored_challenges WHERE challenger = ? AND opponent = ?")
        .bind(challenger.fingerprint.as_bytes())
        .bind(opponent.fingerprint.as_bytes())
        .execute(&mut *db)
        .await?;
    let sql = "SELECT NOT EXISTS (SELECT 1 FROM moves WHERE game = g.id)
        FROM games g INDEXED BY duels WHERE opponent = ? AND starter = ? ORDER BY id DESC LIMIT 1";
    let was_ignored = sqlx::query_scalar(sql)
        .bind(opponent.player.map(|player| player.0))
        .bind(challenger.player.map(|player| player.0))
        .fetch_optional(db)
        .await?;
    Ok(was_ignored.unwrap_or(kept.rows_affected() > 0))
}
