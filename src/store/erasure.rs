//! Erasing a member or a server.

use jiff::civil::Date;

use super::challenges;
use crate::{
    db::{ChoreProgress, Day, Db, StoreError, scrub},
    ids::{ServerId, UserId},
};

/// The games of player `?1`, and those of server `?1`, among which an erasure looks for challenges.
const GAMES_OF_PLAYER: &str =
    "SELECT id FROM games WHERE starter = ?1 UNION SELECT id FROM games WHERE opponent = ?1";
const GAMES_OF_SERVER: &str = "SELECT id FROM games INDEXED BY duels WHERE opponent IS NOT NULL
    AND place = (SELECT id FROM places WHERE discord_id = ?1 AND is_server)";

/// What player `?1` leaves behind until day `?2` ends, so that erasing resets no daily limit.
const KEEP_FOR_THE_DAY: [&str; 2] = [
    "INSERT OR IGNORE INTO spent_dailies (day, language, fingerprint)
        SELECT r.day, r.language, p.fingerprint FROM daily_runs r JOIN players p ON p.id = r.player
        WHERE r.player = ?1 AND r.day >= ?2",
    // In every time zone, a day begins less than 14 hours before it does in UTC.
    "INSERT INTO former_setters (player, fingerprint, day)
        SELECT id, fingerprint, ?2 FROM players WHERE id = ?1 AND (EXISTS (
            SELECT 1 FROM games WHERE is_set AND starter = ?1
                AND (ended_at IS NULL OR ended_at >= unixepoch(?2, '-14 hours') * 1000))
            OR EXISTS (SELECT 1 FROM match_rounds WHERE bringer = ?1 AND number IS NOT NULL
                AND closed_at IS NULL))",
];

/// What erasing player `?1` does to their matches.
const FORGET_IN_MATCHES: [&str; 4] = [
    "INSERT OR IGNORE INTO left_matches (match_id, fingerprint)
        SELECT m.id, (SELECT fingerprint FROM players WHERE id = ?1)
        FROM matches m INDEXED BY one_live_match CROSS JOIN match_rounds r ON r.match_id = m.id
        WHERE m.ending IS NULL AND m.place IN (SELECT place FROM members WHERE player = ?1)
            AND r.number IS NOT NULL AND (r.bringer = ?1
                OR EXISTS (SELECT 1 FROM match_entries WHERE round = r.id AND player = ?1))",
    "DELETE FROM match_rounds WHERE bringer = ?1 AND number IS NULL",
    "UPDATE match_rounds SET clue = NULL, item = iif(item IS NULL, NULL, '') WHERE bringer = ?1",
    "DELETE FROM match_results WHERE player = ?1",
];

/// What erasing player `?1` then runs, in this order.
const FORGET_PLAYER: [&str; 8] = [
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
    "DELETE FROM daily_runs WHERE player = ?1",
    "DELETE FROM drafts WHERE player = ?1",
    // A conversation's id leads back to its members, so one that only they played in goes too.
    "UPDATE places SET discord_id = NULL
        WHERE NOT is_server AND id IN (SELECT place FROM members WHERE player = ?1)
            AND NOT EXISTS (
                SELECT 1 FROM members WHERE place = places.id AND player <> ?1 AND name IS NOT NULL
            )",
    "DELETE FROM members WHERE player = ?1",
    "UPDATE players SET user_id = NULL, fingerprint = NULL WHERE id = ?1",
];

/// Deletes the names and exclusions of erased places, the accounts known only through them, and
/// all that has the bot speak there.
const CUT_OFF_PLACES: [&str; 5] = [
    "WITH gone AS (SELECT id FROM places WHERE discord_id IS NULL)
        UPDATE players SET user_id = NULL, fingerprint = NULL
        WHERE id IN (SELECT player FROM members WHERE place IN gone)
            AND NOT EXISTS (SELECT 1 FROM members WHERE player = players.id AND place NOT IN gone)
            AND NOT EXISTS (SELECT 1 FROM daily_runs WHERE player = players.id)",
    "DELETE FROM members WHERE place IN (SELECT id FROM places WHERE discord_id IS NULL)",
    "DELETE FROM exclusions WHERE place IN (SELECT id FROM places WHERE discord_id IS NULL)",
    "DELETE FROM daily_posts WHERE place IN (SELECT id FROM places WHERE discord_id IS NULL)",
    "DELETE FROM chat_channels WHERE place IN (SELECT id FROM places WHERE discord_id IS NULL)",
];

/// Takes an account's id and names out of every table. False if it was not there.
///
/// Its moves stay, under a player that is now nobody, so that other members' games stay whole.
pub async fn forget_user(db: &mut Db, user: UserId, today: Date) -> Result<bool, StoreError> {
    let player: Option<i64> = sqlx::query_scalar("SELECT id FROM players WHERE user_id = ?")
        .bind(user)
        .fetch_optional(&mut *db)
        .await?;
    let Some(player) = player else {
        return Ok(false);
    };

    challenges::keep_ignored(db, (GAMES_OF_PLAYER, player), today).await?;
    for sql in KEEP_FOR_THE_DAY {
        sqlx::query(sql)
            .bind(player)
            .bind(Day(today))
            .execute(&mut *db)
            .await?;
    }
    for sql in FORGET_IN_MATCHES.into_iter().chain(FORGET_PLAYER) {
        sqlx::query(sql).bind(player).execute(&mut *db).await?;
    }
    cut_off_places(db).await?;
    Ok(true)
}

/// Cuts a server off from all that is stored about it, at once. False if there was nothing.
///
/// Its games are then unreachable. [`delete_some_games`] deletes them in turns, which are short
/// enough not to hold up other servers.
pub async fn forget_server(db: &mut Db, server: ServerId, today: Date) -> Result<bool, StoreError> {
    challenges::keep_ignored(db, (GAMES_OF_SERVER, server.0.cast_signed()), today).await?;
    let sql = "UPDATE places SET discord_id = NULL WHERE discord_id = ? AND is_server";
    let updated = sqlx::query(sql).bind(server).execute(&mut *db).await?;
    cut_off_places(db).await?;
    Ok(updated.rows_affected() > 0)
}

/// Deletes some of the games and matches of erased places, and says how many.
pub async fn delete_some_games(db: &mut Db) -> Result<ChoreProgress, StoreError> {
    let mut deleted = 0;
    for sql in [
        "DELETE FROM games WHERE id IN (
            SELECT id FROM games WHERE place IN (SELECT id FROM places WHERE discord_id IS NULL)
            LIMIT 200)",
        "DELETE FROM matches WHERE id IN (
            SELECT id FROM matches WHERE place IN (SELECT id FROM places WHERE discord_id IS NULL)
            LIMIT 10)",
    ] {
        deleted += sqlx::query(sql).execute(&mut *db).await?.rows_affected();
    }
    Ok(ChoreProgress::after(deleted))
}

async fn cut_off_places(db: &mut Db) -> Result<(), StoreError> {
    for sql in CUT_OFF_PLACES {
        sqlx::query(sql).execute(&mut *db).await?;
    }
    scrub::count_erasure(db).await
}
