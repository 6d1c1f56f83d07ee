//! Accounts and places in exports and erasures. Each other feature has its own part in those. One
//! that holds members' secrets, or play outside any place, must also be named in the queries here.

use jiff::civil::Date;

use crate::{
    db::{Account, ChoreProgress, Community, Day, Db, DbError, execute_each, scrub},
    handler::{Feature, HandlerResult, World},
    ids::{PlayerId, ServerId, UserId},
    ui::sheet::{Dialect, ServerExport, Sheet},
};

/// Each feature's part of an account's export, as a JSON object.
pub async fn member_data(
    db: &mut Db,
    features: &[Feature],
    account: &Account,
) -> Result<Vec<String>, DbError> {
    let mut parts = Vec::new();
    for export_member in features.iter().filter_map(|it| it.export_member) {
        parts.push(export_member(db, account).await?);
    }
    Ok(parts)
}

/// Each feature's sheet of a server's export.
pub async fn server_sheets(
    db: &mut Db,
    world: &World<'_>,
    server: &Community,
    dialect: Dialect,
) -> HandlerResult<Vec<Sheet>> {
    let sql = "SELECT p.id, p.user_id, coalesce(m.name, '')
        FROM members m JOIN players p ON p.id = m.player WHERE m.place = ?";
    let query = sqlx::query_as(sql).bind(server.place);
    let members = query.fetch_all(&mut *db).await?.into_iter();
    let export = ServerExport {
        place: server.place,
        season: server.season,
        members: members.map(|(id, user, name)| (id, (user, name))).collect(),
        dialect,
        now: world.now,
        calendar: world.calendar,
    };
    let mut sheets = Vec::new();
    for export_server in world.features.iter().filter_map(|it| it.export_server) {
        sheets.extend(export_server(db, &export).await?);
    }
    Ok(sheets)
}

/// An account's id, its names and its exclusions, and what an earlier deletion has left of it.
pub async fn export_member(db: &mut Db, account: &Account) -> Result<String, DbError> {
    let sql = "WITH me AS (SELECT id FROM players WHERE user_id = ?1)
        SELECT json_object(
            'user_id', (SELECT CAST(?1 AS TEXT) FROM me),
        'names', json((
            SELECT json_group_array(json_object(
                'place_id', CAST(p.discord_id AS TEXT),
                'place', iif(p.is_server, 'server', 'conversation'),
                'name', m.name))
            FROM members m JOIN places p ON p.id = m.place WHERE m.player IN me)),
            'excluded_from', json((
            SELECT json_group_array(CAST(p.discord_id AS TEXT))
            FROM exclusions e JOIN places p ON p.id = e.place WHERE e.fingerprint = ?2)),
            'days_with_secrets_set_before_deletion', json((
            SELECT json_group_array(day) FROM former_setters WHERE fingerprint = ?2)))";
    let query = sqlx::query_scalar(sql).bind(account.user);
    Ok(query.bind(account.fingerprint).fetch_one(db).await?)
}

/// Has each feature erase an account, then takes its id and names out. False if it was not there.
pub async fn forget_user(
    db: &mut Db,
    features: &[Feature],
    user: UserId,
    today: Date,
) -> Result<bool, DbError> {
    let query = sqlx::query_scalar("SELECT id FROM players WHERE user_id = ?").bind(user);
    let Some(player) = query.fetch_optional(&mut *db).await? else {
        return Ok(false);
    };
    keep_as_former_setter(db, player, today).await?;
    for erase_member in features.iter().filter_map(|it| it.erase_member) {
        erase_member(db, player, today).await?;
    }
    let statements = [
        // A conversation's id leads back to its members, so one that only they played in goes too.
        "UPDATE places SET discord_id = NULL
            WHERE NOT is_server AND id IN (SELECT place FROM members WHERE player = ?1)
                AND NOT EXISTS (
                    SELECT 1 FROM members WHERE place = places.id AND player <> ?1 AND name IS NOT NULL
                )",
        "DELETE FROM members WHERE player = ?1",
        "UPDATE players SET user_id = NULL, fingerprint = NULL WHERE id = ?1",
    ];
    execute_each(db, &statements, player).await?;
    cut_off_places(db).await?;
    Ok(true)
}

/// Cuts a server off from all that is stored about it, at once. False if there was nothing.
///
/// Its rows are then unreachable. The sweep that follows deletes them in turns, which are short enough
/// not to hold up other servers.
pub async fn forget_server(
    db: &mut Db,
    features: &[Feature],
    server: ServerId,
    today: Date,
) -> Result<bool, DbError> {
    let sql = "UPDATE places SET discord_id = NULL WHERE discord_id = ? AND is_server RETURNING id";
    let place = sqlx::query_scalar(sql)
        .bind(server)
        .fetch_optional(&mut *db)
        .await?;
    if let Some(place) = place {
        for erase_server in features.iter().filter_map(|it| it.erase_server) {
            erase_server(db, place, today).await?;
        }
    }
    cut_off_places(db).await?;
    Ok(place.is_some())
}

/// Forgets the former setters whose day is over, once none of their secrets is in play.
pub async fn tidy(db: &mut Db, world: &World<'_>) -> Result<ChoreProgress, DbError> {
    let sql = "DELETE FROM former_setters WHERE day < ? AND NOT EXISTS (
        SELECT 1 FROM games WHERE is_set AND starter = player AND ended_at IS NULL
        UNION ALL SELECT 1 FROM match_rounds WHERE bringer = player AND closed_at IS NULL)";
    execute_each(db, &[sql], Day(world.today())).await?;
    Ok(ChoreProgress::Complete)
}

/// Keeps the fingerprint of a player with a secret of today, so that the day's cap and an exclusion
/// still apply to that secret.
async fn keep_as_former_setter(db: &mut Db, player: PlayerId, today: Date) -> Result<(), DbError> {
    // In every time zone, a day begins less than 14 hours before it does in UTC.
    let sql = "INSERT INTO former_setters (player, fingerprint, day)
            SELECT id, fingerprint, ?2 FROM players WHERE id = ?1 AND (EXISTS (
                SELECT 1 FROM games WHERE is_set AND starter = ?1
                    AND (ended_at IS NULL OR ended_at >= unixepoch(?2, '-14 hours') * 1000))
                OR EXISTS (SELECT 1 FROM match_rounds WHERE bringer = ?1 AND number IS NOT NULL
                    AND closed_at IS NULL))";
    sqlx::query(sql)
        .bind(player)
        .bind(Day(today))
        .execute(db)
        .await?;
    Ok(())
}

/// Deletes the names and exclusions of erased places, and the accounts known only through them.
async fn cut_off_places(db: &mut Db) -> Result<(), DbError> {
    let sql = "WITH gone AS (SELECT id FROM places WHERE discord_id IS NULL)
            UPDATE players SET user_id = NULL, fingerprint = NULL
            WHERE id IN (SELECT player FROM members WHERE place IN gone)
                AND NOT EXISTS (SELECT 1 FROM members WHERE player = players.id AND place NOT IN gone)
                AND NOT EXISTS (SELECT 1 FROM daily_runs WHERE player = players.id);
        DELETE FROM members WHERE place IN (SELECT id FROM places WHERE discord_id IS NULL);
        DELETE FROM exclusions WHERE place IN (SELECT id FROM places WHERE discord_id IS NULL)";
    sqlx::query(sql).execute(&mut *db).await?;
    scrub::count_erasure(db).await
}
