//! Servers' champion roles, and who has them.

use jiff::{Timestamp, civil::Date};
use sqlx::{AssertSqlSafe, FromRow};

use crate::{
    db::{Account, Db, DbError, Time, execute_each, scrub},
    game::roles::RoleFault,
    handler::Exclusion,
    ids::{MatchId, PlaceId, PlayerId, RoleId, ServerId, UserId},
};

/// The nights of role `c` that have ended since its winners were last looked at.
const ENDED_NIGHTS: &str = "SELECT m.id FROM matches m INDEXED BY matches_of_nights
    WHERE m.place = c.place AND m.night_day IS NOT NULL AND m.id > c.last_match AND m.ending IS NOT NULL
        AND c.is_on";
/// Whether role `c` has changes that may be made at time `?1`.
const HAS_CHANGES: &str = "c.claimed_until <= ?1 AND EXISTS (
    SELECT 1 FROM champions WHERE place = c.place AND (state = 'erased' OR state <> 'held' AND NOT c.is_stuck))";

/// A server's role for its champions.
#[derive(Clone, Debug, FromRow)]
pub struct ChampionRole {
    /// The server.
    pub server: ServerId,
    /// The role.
    pub role: RoleId,
    /// Whether it is still given.
    pub is_on: bool,
    /// Who chose it, unless they have deleted their data.
    pub moderator: Option<UserId>,
    /// The code of their language.
    pub language: String,
    /// Why the last changes were not all made.
    pub fault: Option<RoleFault>,
}

/// A role to give to a member, or to take from them.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct RoleChange {
    /// The role, which for one that is taken may be an earlier choice.
    pub role: RoleId,
    /// The member.
    pub user: UserId,
    /// Whether it is to be given.
    pub is_owed: bool,
    /// Whether the member has deleted their data, so that this is tried only once.
    pub is_erased: bool,
}

/// A place's role, if it has ever had one.
pub async fn of_place(
    db: &mut Db,
    place: Option<PlaceId>,
) -> Result<Option<ChampionRole>, DbError> {
    let sql = "SELECT p.discord_id AS server, c.role, c.is_on, c.language, c.fault,
            (SELECT user_id FROM players WHERE id = c.moderator) AS moderator
        FROM champion_roles c CROSS JOIN places p ON p.id = c.place WHERE c.place = +?";
    Ok(sqlx::query_as(sql).bind(place).fetch_optional(db).await?)
}

/// Stores a moderator's choice. It starts with the next night to end, but champions of an earlier choice
/// change their role for this one.
pub async fn save(
    db: &mut Db,
    place: PlaceId,
    role: RoleId,
    moderator: PlayerId,
    language: &str,
) -> Result<(), DbError> {
    let sql = "INSERT INTO champion_roles (place, role, moderator, language, last_match)
        SELECT ?1, ?2, ?3, ?4, coalesce(max(id), 0) FROM matches INDEXED BY matches_of_nights
        WHERE place = ?1 AND night_day IS NOT NULL AND ending IS NOT NULL
        ON CONFLICT DO UPDATE SET role = ?2, moderator = ?3, language = ?4, fault = NULL, is_stuck = 0,
            last_match = iif(is_on, last_match, excluded.last_match), is_on = 1";
    let query = sqlx::query(sql).bind(place).bind(role).bind(moderator);
    query.bind(language).execute(&mut *db).await?;
    for sql in [
        "INSERT INTO champions (place, role, user_id, state) SELECT place, ?2, user_id, 'owed' FROM champions
        WHERE place = ?1 AND role <> ?2 AND state IN ('owed', 'held')
        ON CONFLICT DO UPDATE SET state = 'owed'",
        "UPDATE champions SET state = 'former' WHERE place = ?1 AND role <> ?2 AND state <> 'erased'",
    ] {
        sqlx::query(sql)
            .bind(place)
            .bind(role)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}

/// Stops giving a place's role. Whoever has it keeps it.
pub async fn turn_off(db: &mut Db, place: PlaceId) -> Result<(), DbError> {
    let statements = [
        "UPDATE champion_roles SET is_on = 0, moderator = NULL WHERE place = ?",
        "DELETE FROM champions WHERE place = ? AND NOT is_sent",
        "UPDATE champions SET state = 'held' WHERE place = ? AND state = 'owed'",
    ];
    execute_each(db, &statements, place).await
}

/// The places that have a night to look at, or changes to make.
pub async fn due(db: &mut Db, now: Timestamp) -> Result<Vec<PlaceId>, DbError> {
    let sql = format!(
        "SELECT place FROM champion_roles c WHERE EXISTS ({ENDED_NIGHTS}) OR {HAS_CHANGES}"
    );
    let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(Time(now));
    Ok(query.fetch_all(db).await?)
}

/// Takes the first of a place's nights that have ended and have not been looked at.
pub async fn take_ended_night(db: &mut Db, place: PlaceId) -> Result<Option<MatchId>, DbError> {
    let sql = format!(
        "UPDATE champion_roles AS c SET last_match = ({ENDED_NIGHTS} ORDER BY m.id)
        WHERE place = +? AND EXISTS ({ENDED_NIGHTS}) RETURNING last_match"
    );
    let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(place);
    Ok(query.fetch_optional(db).await?)
}

/// Makes these players a place's champions, in place of the last ones.
pub async fn crown(db: &mut Db, place: PlaceId, winners: &[PlayerId]) -> Result<(), DbError> {
    let statements = [
        "UPDATE champions SET state = 'former' WHERE place = ? AND state <> 'erased'",
        "UPDATE champion_roles SET fault = NULL, is_stuck = 0 WHERE place = ?",
    ];
    execute_each(db, &statements, place).await?;
    let sql = "INSERT INTO champions (place, role, user_id, state) SELECT c.place, c.role, p.user_id, 'owed'
        FROM champion_roles c CROSS JOIN players p WHERE c.place = ? AND p.id = ?
        ON CONFLICT DO UPDATE SET state = 'owed'";
    for winner in winners {
        sqlx::query(sql)
            .bind(place)
            .bind(winner)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}

/// The changes that may be made in a place now. Those who are owed the role come first.
pub async fn changes(
    db: &mut Db,
    place: PlaceId,
    now: Timestamp,
) -> Result<Vec<RoleChange>, DbError> {
    let sql = format!(
        "SELECT role, user_id AS user, state = 'owed' AS is_owed, state = 'erased' AS is_erased
        FROM champions WHERE place = +?2 AND state <> 'held'
            AND EXISTS (SELECT 1 FROM champion_roles c WHERE c.place = +?2 AND {HAS_CHANGES})
        ORDER BY is_owed DESC, role, is_erased DESC"
    );
    let query = sqlx::query_as(AssertSqlSafe(sql)).bind(Time(now));
    Ok(query.bind(place).fetch_all(db).await?)
}

/// Forgets a place's former champions who never got the role from the bot.
pub async fn forget_uncrowned(db: &mut Db, place: PlaceId) -> Result<(), DbError> {
    let sql = "DELETE FROM champions WHERE place = ? AND state = 'former' AND NOT is_sent";
    execute_each(db, &[sql], place).await
}

/// Stores that a change is about to be sent. False if it is no longer wanted.
pub async fn begin(db: &mut Db, place: PlaceId, change: RoleChange) -> Result<bool, DbError> {
    let sql = "UPDATE champions SET is_sent = 1
        WHERE place = ? AND role = ? AND user_id = ? AND state <> 'held' AND (state = 'owed') = ?";
    let query = sqlx::query(sql)
        .bind(place)
        .bind(change.role)
        .bind(change.user);
    Ok(query
        .bind(change.is_owed)
        .execute(db)
        .await?
        .rows_affected()
        > 0)
}

/// Keeps any process from starting on a place's changes before a time.
pub async fn hold(db: &mut Db, place: PlaceId, until: Timestamp) -> Result<(), DbError> {
    let query = sqlx::query("UPDATE champion_roles SET claimed_until = ? WHERE place = +?");
    query.bind(Time(until)).bind(place).execute(db).await?;
    Ok(())
}

/// Stores why a place's changes were not all made, or that they were. Those that are stuck are not tried
/// again until the next night, or until a moderator acts.
pub async fn save_fault(
    db: &mut Db,
    place: PlaceId,
    fault: Option<RoleFault>,
    is_stuck: bool,
) -> Result<(), DbError> {
    let query = sqlx::query("UPDATE champion_roles SET fault = ?, is_stuck = ? WHERE place = +?");
    query
        .bind(fault)
        .bind(is_stuck)
        .bind(place)
        .execute(db)
        .await?;
    Ok(())
}

/// Stores that a change is done with, unless the opposite has been asked for since.
pub async fn finish(db: &mut Db, place: PlaceId, change: RoleChange) -> Result<(), DbError> {
    let sql = if change.is_owed {
        "UPDATE champions SET state = 'held' WHERE place = ? AND role = ? AND user_id = ? AND state = 'owed'"
    } else {
        "DELETE FROM champions WHERE place = ? AND role = ? AND user_id = ? AND state IN ('former', 'erased')"
    };
    let query = sqlx::query(sql).bind(place).bind(change.role);
    query.bind(change.user).execute(&mut *db).await?;
    if change.is_erased {
        scrub::count_erasure(db).await?;
    }
    Ok(())
}

/// The champion roles that an account has, and those that it has chosen, as a JSON object.
pub async fn export_member(db: &mut Db, account: &Account) -> Result<String, DbError> {
    let sql = "SELECT json_object(
        'champion_roles', json((
            SELECT json_group_array(json_object('place_id', CAST(p.discord_id AS TEXT),
                'role_id', CAST(c.role AS TEXT), 'state', c.state))
            FROM champions c CROSS JOIN places p ON p.id = c.place WHERE c.user_id = ?1)),
        'champion_roles_chosen', json((
            SELECT json_group_array(json_object('place_id', CAST(p.discord_id AS TEXT),
                'role_id', CAST(c.role AS TEXT), 'language', c.language))
            FROM champion_roles c CROSS JOIN places p ON p.id = c.place WHERE c.moderator = ?2)))";
    let query = sqlx::query_scalar(sql).bind(account.user);
    Ok(query.bind(account.player).fetch_one(db).await?)
}

/// Has a player's roles taken back, and forgets that they chose any.
pub async fn erase_member(db: &mut Db, player: PlayerId, _today: Date) -> Result<(), DbError> {
    let statements = [
        "DELETE FROM champions WHERE user_id = (SELECT user_id FROM players WHERE id = ?) AND NOT is_sent",
        "UPDATE champions SET state = 'erased' WHERE user_id = (SELECT user_id FROM players WHERE id = ?)",
        "UPDATE champion_roles SET moderator = NULL, fault = 'moderator-gone' WHERE moderator = ?",
    ];
    execute_each(db, &statements, player).await
}

/// Forgets a server's role, and who has it.
pub async fn erase_server(db: &mut Db, place: PlaceId, _today: Date) -> Result<(), DbError> {
    execute_each(db, &["DELETE FROM champion_roles WHERE place = ?"], place).await
}

/// Has the role taken back from a member who is excluded. That withholds no secret.
pub async fn exclude_member(db: &mut Db, exclusion: &Exclusion<'_>) -> Result<usize, DbError> {
    let sql = "UPDATE champions SET state = 'former'
        WHERE place = ? AND state <> 'erased' AND user_id = (SELECT user_id FROM players WHERE id = ?)";
    for player in &exclusion.players {
        let query = sqlx::query(sql).bind(exclusion.place).bind(player);
        if query.execute(&mut *db).await?.rows_affected() > 0 {
            // An earlier fault must not keep this from being tried.
            execute_each(
                db,
                &["UPDATE champion_roles SET is_stuck = 0 WHERE place = ?"],
                exclusion.place,
            )
            .await?;
        }
    }
    Ok(0)
}
