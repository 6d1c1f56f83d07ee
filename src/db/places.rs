//! Servers and conversations: their settings, seasons and exclusions.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};

use super::{
    accounts::Account,
    error::StoreError,
    sql::{Db, from_json, parse, timestamp},
};
use crate::{
    chat::Channel,
    game::Settings,
    ids::{PlaceId, ServerId},
};

/// How stale a place's time of last use may get. Keeping it exact would cost a write per guess.
const USE_PRECISION: SignedDuration = SignedDuration::from_hours(1);

/// A column that holds place `pl`, for [`decode`]. It is NULL where there is none.
pub const COLUMN: &str = "iif(pl.id IS NULL, NULL,
    json_array(pl.id, pl.used_at, pl.season, pl.language, pl.cooldown, pl.secrets))";

/// The items of [`COLUMN`], in order.
#[derive(serde::Deserialize)]
struct PlaceRow<'a> {
    id: PlaceId,
    used_at: i64,
    season: u32,
    language: Option<String>,
    cooldown: u32,
    secrets: &'a str,
}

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

pub fn decode(column: Option<&str>) -> Result<Community, StoreError> {
    let Some(json) = column else {
        return Ok(Community {
            place: None,
            settings: Settings::default(),
            season: 1,
            used_at: Timestamp::MIN,
        });
    };
    let row: PlaceRow = from_json(json, "place")?;
    Ok(Community {
        place: Some(row.id),
        settings: Settings {
            language: row.language,
            cooldown: row.cooldown,
            secrets: parse(row.secrets, "place")?,
        },
        season: row.season,
        used_at: timestamp(row.used_at)?,
    })
}

/// Stores a channel's community if it is new, and notes that it was used.
pub async fn enrol(
    db: &mut Db,
    community: &Community,
    channel: Channel,
    now: Timestamp,
) -> Result<PlaceId, StoreError> {
    if let Some(place) = community.place
        && community.used_at > now - USE_PRECISION
    {
        return Ok(place);
    }
    let sql = "INSERT INTO places (discord_id, is_server, used_at) VALUES (?, ?, ?)
        ON CONFLICT (discord_id) DO UPDATE SET used_at = excluded.used_at RETURNING id";
    let id = sqlx::query_scalar(sql)
        .bind(channel.community().0.cast_signed())
        .bind(channel.is_in_server())
        .bind(now.as_millisecond())
        .fetch_one(db)
        .await?;
    Ok(PlaceId(id))
}

/// A place's settings.
pub async fn settings(db: &mut Db, place: PlaceId) -> Result<Settings, StoreError> {
    let sql = format!("SELECT {COLUMN} FROM places pl WHERE pl.id = +?");
    let query = sqlx::query_scalar(sqlx::AssertSqlSafe(sql)).bind(place.0);
    let json: Option<String> = query.fetch_optional(db).await?;
    Ok(decode(json.as_deref())?.settings)
}

/// When the bot was last used in a place, to within an hour.
pub async fn last_use(db: &mut Db, place: PlaceId) -> Result<Timestamp, StoreError> {
    let query = sqlx::query_scalar("SELECT used_at FROM places WHERE id = +?").bind(place.0);
    timestamp(query.fetch_optional(db).await?.unwrap_or_default())
}

/// Replaces a place's settings.
pub async fn save_settings(
    db: &mut Db,
    place: PlaceId,
    settings: &Settings,
) -> Result<(), StoreError> {
    sqlx::query("UPDATE places SET language = ?, cooldown = ?, secrets = ? WHERE id = ?")
        .bind(&settings.language)
        .bind(settings.cooldown)
        .bind(settings.secrets.into_str())
        .bind(place.0)
        .execute(db)
        .await?;
    Ok(())
}

/// Ends the current season and starts the next.
pub async fn start_season(db: &mut Db, place: PlaceId, now: Timestamp) -> Result<(), StoreError> {
    let sql = "INSERT INTO past_seasons (place, number, ended_at)
        SELECT id, season, ?2 FROM places WHERE id = ?1";
    sqlx::query(sql)
        .bind(place.0)
        .bind(now.as_millisecond())
        .execute(&mut *db)
        .await?;
    sqlx::query("UPDATE places SET season = season + 1 WHERE id = ?")
        .bind(place.0)
        .execute(db)
        .await?;
    Ok(())
}

/// From the start of a season to its end. The first has no start, and the current one no end.
pub async fn season_span(
    db: &mut Db,
    place: PlaceId,
    season: u32,
) -> Result<Range<Timestamp>, StoreError> {
    let sql = "SELECT (SELECT ended_at FROM past_seasons WHERE place = ?1 AND number = ?2 - 1),
        (SELECT ended_at FROM past_seasons WHERE place = ?1 AND number = ?2)";
    let (start, end): (Option<i64>, Option<i64>) = sqlx::query_as(sql)
        .bind(place.0)
        .bind(season)
        .fetch_one(db)
        .await?;
    let start = start.map_or(Ok(Timestamp::MIN), timestamp)?;
    let end = end.map_or(Ok(Timestamp::MAX), timestamp)?;
    Ok(start..end)
}

/// The season that was running at a time.
pub async fn season_at(db: &mut Db, place: PlaceId, time: Timestamp) -> Result<u32, StoreError> {
    let sql = "SELECT count(*) + 1 FROM past_seasons WHERE place = ? AND ended_at <= ?";
    let query = sqlx::query_scalar(sql)
        .bind(place.0)
        .bind(time.as_millisecond());
    Ok(query.fetch_one(db).await?)
}

/// Excludes an account from a place, or includes it again.
pub async fn set_excluded(
    db: &mut Db,
    place: PlaceId,
    account: &Account,
    is_excluded: bool,
) -> Result<(), StoreError> {
    let sql = if is_excluded {
        "INSERT OR IGNORE INTO exclusions (place, fingerprint) VALUES (?, ?)"
    } else {
        "DELETE FROM exclusions WHERE place = ? AND fingerprint = ?"
    };
    sqlx::query(sql)
        .bind(place.0)
        .bind(account.fingerprint.as_bytes())
        .execute(db)
        .await?;
    Ok(())
}

/// The servers where nobody has played since a time, each with its last use.
pub async fn idle_servers(
    db: &mut Db,
    since: Timestamp,
) -> Result<Vec<(ServerId, Timestamp)>, StoreError> {
    let sql = "SELECT discord_id, used_at FROM places
        WHERE is_server AND discord_id IS NOT NULL AND used_at < ? ORDER BY used_at";
    let rows: Vec<(i64, i64)> = sqlx::query_as(sql)
        .bind(since.as_millisecond())
        .fetch_all(db)
        .await?;
    let mut servers = Vec::new();
    for (id, used_at) in rows {
        servers.push((ServerId(id.cast_unsigned()), timestamp(used_at)?));
    }
    Ok(servers)
}
