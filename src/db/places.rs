//! Servers and conversations: their settings, seasons and exclusions.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};
use sqlx::{AssertSqlSafe, Row, sqlite::SqliteRow};

use super::{
    error::DbError,
    sql::{Db, Time, time_of},
};
use crate::{
    chat::Channel,
    game::Settings,
    ids::{CommunityId, PlaceId, ServerId},
};

/// How stale a place's time of last use may get. Keeping it exact would cost a write per guess.
const USE_PRECISION: SignedDuration = SignedDuration::from_hours(1);
/// The columns of place `pl`, for [`Community::read`]. They are NULL where there is none.
pub const COLUMNS: &str = "pl.id AS place_id, pl.used_at, pl.season, pl.language AS place_language,
    pl.cooldown, pl.secrets";

/// What the database knows about a server or a conversation.
pub struct Community {
    /// Our id for it, if anything is stored about it.
    pub place: Option<PlaceId>,
    /// What its moderators have chosen.
    pub settings: Settings,
    /// Its current season.
    pub season: u32,
    used_at: Timestamp,
}

impl Community {
    /// Reads a row that has [`COLUMNS`]. A community that is not stored has the default settings.
    pub fn read(row: &SqliteRow) -> Result<Self, DbError> {
        let Some(place) = row.try_get("place_id")? else {
            return Ok(Self {
                place: None,
                settings: Settings::default(),
                season: 1,
                used_at: Timestamp::MIN,
            });
        };
        Ok(Self {
            place: Some(place),
            settings: Settings {
                language: row.try_get("place_language")?,
                cooldown: row.try_get("cooldown")?,
                secrets: row.try_get("secrets")?,
            },
            season: row.try_get("season")?,
            used_at: time_of(row, "used_at")?,
        })
    }
}

/// Stores a channel's community if it is new, and notes that it was used.
pub async fn enrol(
    db: &mut Db,
    community: &Community,
    channel: Channel,
    now: Timestamp,
) -> Result<PlaceId, DbError> {
    if let Some(place) = community.place
        && community.used_at > now - USE_PRECISION
    {
        return Ok(place);
    }
    let sql = "INSERT INTO places (discord_id, is_server, used_at) VALUES (?, ?, ?)
        ON CONFLICT (discord_id) DO UPDATE SET used_at = excluded.used_at RETURNING id";
    let id = sqlx::query_scalar(sql)
        .bind(channel.community())
        .bind(channel.is_in_server())
        .bind(Time(now))
        .fetch_one(db)
        .await?;
    Ok(id)
}

/// A place's settings.
pub async fn settings(db: &mut Db, place: PlaceId) -> Result<Settings, DbError> {
    let sql = format!("SELECT {COLUMNS} FROM (SELECT 1) LEFT JOIN places pl ON pl.id = +?");
    let row = sqlx::query(AssertSqlSafe(sql)).bind(place).fetch_one(db);
    Ok(Community::read(&row.await?)?.settings)
}

/// Discord's id for a place, unless that has been erased.
pub async fn community_id(db: &mut Db, place: PlaceId) -> Result<Option<CommunityId>, DbError> {
    let query = sqlx::query_scalar("SELECT discord_id FROM places WHERE id = +?").bind(place);
    let id: Option<Option<CommunityId>> = query.fetch_optional(db).await?;
    Ok(id.flatten())
}

/// When the bot was last used in a place, to within an hour.
pub async fn last_use(db: &mut Db, place: PlaceId) -> Result<Timestamp, DbError> {
    let query = sqlx::query_scalar("SELECT used_at FROM places WHERE id = +?").bind(place);
    let used_at: Option<Time> = query.fetch_optional(db).await?;
    Ok(used_at.map_or(Timestamp::UNIX_EPOCH, |at| at.0))
}

/// Replaces a place's settings.
pub async fn save_settings(
    db: &mut Db,
    place: PlaceId,
    settings: &Settings,
) -> Result<(), DbError> {
    sqlx::query("UPDATE places SET language = ?, cooldown = ?, secrets = ? WHERE id = ?")
        .bind(&settings.language)
        .bind(settings.cooldown)
        .bind(settings.secrets)
        .bind(place)
        .execute(db)
        .await?;
    Ok(())
}

/// Ends the current season and starts the next.
pub async fn start_season(db: &mut Db, place: PlaceId, now: Timestamp) -> Result<(), DbError> {
    let sql = "INSERT INTO past_seasons (place, number, ended_at)
        SELECT id, season, ?2 FROM places WHERE id = ?1";
    sqlx::query(sql)
        .bind(place)
        .bind(Time(now))
        .execute(&mut *db)
        .await?;
    sqlx::query("UPDATE places SET season = season + 1 WHERE id = ?")
        .bind(place)
        .execute(db)
        .await?;
    Ok(())
}

/// From the start of a season to its end. The first has no start, and the current one no end.
pub async fn season_span(
    db: &mut Db,
    place: PlaceId,
    season: u32,
) -> Result<Range<Timestamp>, DbError> {
    let sql = "SELECT (SELECT ended_at FROM past_seasons WHERE place = ?1 AND number = ?2 - 1),
        (SELECT ended_at FROM past_seasons WHERE place = ?1 AND number = ?2)";
    let (start, end): (Option<Time>, Option<Time>) = sqlx::query_as(sql)
        .bind(place)
        .bind(season)
        .fetch_one(db)
        .await?;
    Ok(start.map_or(Timestamp::MIN, |at| at.0)..end.map_or(Timestamp::MAX, |at| at.0))
}

/// The season that was running at a time.
pub async fn season_at(db: &mut Db, place: PlaceId, time: Timestamp) -> Result<u32, DbError> {
    let sql = "SELECT count(*) + 1 FROM past_seasons WHERE place = ? AND ended_at <= ?";
    let query = sqlx::query_scalar(sql).bind(place).bind(Time(time));
    Ok(query.fetch_one(db).await?)
}

/// The servers where nobody has played since a time, each with its last use.
pub async fn idle_servers(
    db: &mut Db,
    since: Timestamp,
) -> Result<Vec<(ServerId, Timestamp)>, DbError> {
    let sql = "SELECT discord_id, used_at FROM places
        WHERE is_server AND discord_id IS NOT NULL AND used_at < ? ORDER BY used_at";
    let query = sqlx::query_as(sql).bind(Time(since));
    let servers = query.fetch_all(db).await?.into_iter();
    Ok(servers
        .map(|(server, Time(used_at))| (server, used_at))
        .collect())
}

/// Deletes the erased places themselves.
pub async fn delete_erased(db: &mut Db) -> Result<(), DbError> {
    sqlx::query("DELETE FROM places WHERE discord_id IS NULL")
        .execute(db)
        .await?;
    Ok(())
}
