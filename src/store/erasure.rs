//! Erasing a member or a server.

use jiff::civil::Date;

use super::{Db, StoreError};
use crate::ids::{ServerId, UserId};

/// Takes an account's id and names out of every table. False if it was not there.
///
/// Its moves stay, under a player that is now nobody, so that other members' games stay whole.
pub async fn forget_user(db: &mut Db, user: UserId, today: Date) -> Result<bool, StoreError> {
    let query = sqlx::query_scalar::<_, i64>("SELECT id FROM players WHERE user_id = ?")
        .bind(user.0.cast_signed());
    let Some(player) = query.fetch_optional(&mut *db).await? else {
        return Ok(false);
    };

    let sql = "INSERT OR IGNORE INTO spent_dailies (day, language, fingerprint)
        SELECT r.day, r.language, p.fingerprint FROM daily_runs r JOIN players p ON p.id = r.player
        WHERE r.player = ? AND r.day >= ?";
    sqlx::query(sql)
        .bind(player)
        .bind(today.to_string())
        .execute(&mut *db)
        .await?;
    for sql in [
        "INSERT OR IGNORE INTO left_games (game, fingerprint)
            SELECT g.id, (SELECT fingerprint FROM players WHERE id = ?1) FROM games g INDEXED BY one_live_game
            WHERE g.ended_at IS NULL AND g.place IS NOT NULL AND g.place IN (SELECT place FROM members WHERE player = ?1)
                AND ((g.is_set AND g.starter = ?1) OR EXISTS (SELECT 1 FROM moves WHERE game = g.id AND player = ?1))",
        "UPDATE games SET note = NULL WHERE is_set AND starter = ?1 AND ended_at IS NOT NULL",
        "DELETE FROM results WHERE player = ?1",
        "DELETE FROM daily_runs WHERE player = ?1",
        "DELETE FROM drafts WHERE player = ?1",
        // A conversation's id leads back to its members, so one that only they played in goes too.
        "UPDATE places SET discord_id = NULL WHERE NOT is_server AND id IN (SELECT place FROM members WHERE player = ?1)
            AND NOT EXISTS (SELECT 1 FROM members WHERE place = places.id AND player <> ?1 AND name IS NOT NULL)",
        "DELETE FROM members WHERE player = ?1",
        "UPDATE players SET user_id = NULL, fingerprint = NULL WHERE id = ?1",
    ] {
        sqlx::query(sql).bind(player).execute(&mut *db).await?;
    }
    dismiss_members(db).await?;
    Ok(true)
}

/// Cuts a server off from all that is stored about it, at once. False if there was nothing.
///
/// Its games are then unreachable, and [`sweep`] deletes them in turns short enough not to hold up
/// other servers.
pub async fn forget_server(db: &mut Db, server: ServerId) -> Result<bool, StoreError> {
    let sql = "UPDATE places SET discord_id = NULL WHERE discord_id = ? AND is_server";
    let was_there = sqlx::query(sql)
        .bind(server.0.cast_signed())
        .execute(&mut *db)
        .await?
        .rows_affected()
        > 0;
    dismiss_members(db).await?;
    Ok(was_there)
}

/// Deletes the names and exclusions of forgotten places, and forgets the players known only through
/// them.
async fn dismiss_members(db: &mut Db) -> Result<(), StoreError> {
    for sql in [
        "WITH gone AS (SELECT id FROM places WHERE discord_id IS NULL)
            UPDATE players SET user_id = NULL, fingerprint = NULL
            WHERE id IN (SELECT player FROM members WHERE place IN gone)
                AND NOT EXISTS (SELECT 1 FROM members WHERE player = players.id AND place NOT IN gone)
                AND NOT EXISTS (SELECT 1 FROM daily_runs WHERE player = players.id)",
        "DELETE FROM members WHERE place IN (SELECT id FROM places WHERE discord_id IS NULL)",
        "DELETE FROM exclusions WHERE place IN (SELECT id FROM places WHERE discord_id IS NULL)",
    ] {
        sqlx::query(sql).execute(&mut *db).await?;
    }
    Ok(())
}

/// Deletes some of the games of forgotten places, or with none left the places. True if there may
/// be more.
pub async fn sweep(db: &mut Db) -> Result<bool, StoreError> {
    let sql = "DELETE FROM games WHERE id IN (
        SELECT id FROM games WHERE place IN (SELECT id FROM places WHERE discord_id IS NULL) LIMIT 200)";
    if sqlx::query(sql).execute(&mut *db).await?.rows_affected() > 0 {
        return Ok(true);
    }
    sqlx::query("DELETE FROM places WHERE discord_id IS NULL")
        .execute(db)
        .await?;
    Ok(false)
}
