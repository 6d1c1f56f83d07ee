//! What becomes of matches when a member or a server is erased.

use jiff::civil::Date;

use crate::{
    db::{ChoreProgress, Db, StoreError, execute_each},
    ids::PlayerId,
};

/// Deletes a player's results, their clues and items, and any secret of theirs that is waiting.
pub async fn erase_member(db: &mut Db, player: PlayerId, _today: Date) -> Result<(), StoreError> {
    let statements = [
        // They must not come back as a stranger to a live match that they took part in.
        "INSERT OR IGNORE INTO left_matches (match_id, fingerprint)
            SELECT m.id, (SELECT fingerprint FROM players WHERE id = ?1)
            FROM matches m INDEXED BY one_live_match CROSS JOIN match_rounds r ON r.match_id = m.id
            WHERE m.ending IS NULL AND m.place IN (SELECT place FROM members WHERE player = ?1)
                AND r.number IS NOT NULL AND (r.bringer = ?1
                    OR EXISTS (SELECT 1 FROM match_entries WHERE round = r.id AND player = ?1))",
        "DELETE FROM match_rounds WHERE bringer = ?1 AND number IS NULL",
        "UPDATE match_rounds SET clue = NULL, item = iif(item IS NULL, NULL, '')
        WHERE bringer = ?1",
        "DELETE FROM match_results WHERE player = ?1",
    ];
    execute_each(db, &statements, player).await
}

/// Deletes some of the matches of erased places.
pub async fn sweep(db: &mut Db) -> Result<ChoreProgress, StoreError> {
    let sql = "DELETE FROM matches WHERE id IN (
        SELECT id FROM matches WHERE place IN (SELECT id FROM places WHERE discord_id IS NULL)
        LIMIT 10)";
    let deleted = sqlx::query(sql).execute(db).await?;
    Ok(ChoreProgress::after(deleted.rows_affected()))
}
