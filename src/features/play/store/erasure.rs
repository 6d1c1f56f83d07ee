//! What becomes of games when a member or a server is erased, and as time passes.

use jiff::civil::Date;
use sqlx::AssertSqlSafe;

use crate::{
    db::{ChoreProgress, Day, Db, DbError, Time, execute_each},
    handler::World,
    ids::{PlaceId, PlayerId},
};

/// Keeps for 30 days each last challenge that was ignored among some games, which are given as a query
/// and its `?1`. Otherwise a challenger could erase them and ping the same member again, without end.
async fn keep_ignored(
    db: &mut Db,
    (games, parameter): (&'static str, i64),
    today: Date,
) -> Result<(), DbError> {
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

/// Deletes a player's results, clues and kept word. Their moves stay, under a player that is now nobody,
/// so that other members' games stay whole.
pub async fn erase_member(db: &mut Db, player: PlayerId, today: Date) -> Result<(), DbError> {
    let games = "SELECT id FROM games WHERE starter = ?1
        UNION SELECT id FROM games WHERE opponent = ?1";
    keep_ignored(db, (games, player.0), today).await?;
    let statements = [
        // They must not come back as a stranger to a live game that they set or played in.
        "INSERT OR IGNORE INTO left_games (game, fingerprint)
            SELECT g.id, (SELECT fingerprint FROM players WHERE id = ?1)
            FROM games g INDEXED BY one_live_game
            WHERE g.ended_at IS NULL AND g.place IS NOT NULL
                AND g.place IN (SELECT place FROM members WHERE player = ?1)
                AND ((g.is_set AND g.starter = ?1)
                    OR EXISTS (SELECT 1 FROM moves WHERE game = g.id AND player = ?1))",
        "UPDATE games SET note = NULL WHERE is_set AND starter = ?1",
        "DELETE FROM results WHERE player = ?1",
        "DELETE FROM drafts WHERE player = ?1",
    ];
    execute_each(db, &statements, player).await
}

/// Keeps a server's ignored challenges, since its games are about to be swept away.
pub async fn erase_server(db: &mut Db, place: PlaceId, today: Date) -> Result<(), DbError> {
    let games = "SELECT id FROM games INDEXED BY duels WHERE opponent IS NOT NULL AND place = ?1";
    keep_ignored(db, (games, place.0), today).await
}

/// Deletes some of the games of erased places.
pub async fn sweep(db: &mut Db) -> Result<ChoreProgress, DbError> {
    let sql = "DELETE FROM games WHERE id IN (
        SELECT id FROM games WHERE place IN (SELECT id FROM places WHERE discord_id IS NULL)
        LIMIT 200)";
    let deleted = sqlx::query(sql).execute(db).await?;
    Ok(ChoreProgress::after(deleted.rows_affected()))
}

/// Deletes the kept words that have expired, and the marks that deletions have left for long enough.
pub async fn tidy(db: &mut Db, world: &World<'_>) -> Result<ChoreProgress, DbError> {
    let drafts = "DELETE FROM drafts WHERE expires_at <= ?";
    execute_each(db, &[drafts], Time(world.now)).await?;
    let challenges = "DELETE FROM ignored_challenges WHERE last_day < ?";
    execute_each(db, &[challenges], Day(world.today())).await?;
    let left_games = "DELETE FROM left_games
        WHERE (SELECT ended_at FROM games WHERE id = game) IS NOT NULL";
    sqlx::query(left_games).execute(db).await?;
    Ok(ChoreProgress::Complete)
}
