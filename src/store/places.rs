//! Servers and conversations: their settings, seasons and exclusions.

use jiff::Timestamp;

use super::{Db, Fingerprint, StoreError, scene::Visitor, timestamp};
use crate::ids::{PlaceId, ServerId};

/// What moderators have chosen for a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The code of the language of public messages. `None` follows whoever starts a game.
    pub language: Option<String>,
    /// Seconds between two tries running by one member of a shared game.
    pub cooldown: u32,
    /// What members may set.
    pub secrets: Secrets,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            cooldown: 10,
            secrets: Secrets::Anything,
        }
    }
}

/// Which secrets members may set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrets {
    /// Any word or price, with a clue or an item.
    Anything,
    /// Dictionary words and prices, with no free text.
    Dictionary,
    /// None.
    Off,
}

impl Secrets {
    /// The words for it, in commands and in the database.
    pub const NAMES: &[&str] = &["anything", "dictionary", "off"];

    /// Its word.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The value with this word.
    pub fn named(name: &str) -> Option<Self> {
        [Self::Anything, Self::Dictionary, Self::Off]
            .into_iter()
            .find(|secrets| secrets.name() == name)
    }
}

/// Stores a visitor's place if it is new, and notes that it was used.
pub async fn mark_used(
    db: &mut Db,
    visitor: &Visitor<'_>,
    now: Timestamp,
) -> Result<PlaceId, StoreError> {
    let sql = "INSERT INTO places (discord_id, is_server, used_at) VALUES (?, ?, ?)
        ON CONFLICT (discord_id) DO UPDATE SET used_at = excluded.used_at RETURNING id";
    let upsert = sqlx::query_scalar(sql)
        .bind(visitor.community.cast_signed())
        .bind(visitor.is_server);
    Ok(PlaceId(
        upsert.bind(now.as_millisecond()).fetch_one(db).await?,
    ))
}

/// Replaces a place's settings.
pub async fn save_settings(
    db: &mut Db,
    place: PlaceId,
    settings: &Settings,
) -> Result<(), StoreError> {
    let update =
        sqlx::query("UPDATE places SET language = ?, cooldown = ?, secrets = ? WHERE id = ?");
    let update = update
        .bind(&settings.language)
        .bind(settings.cooldown)
        .bind(settings.secrets.name());
    update.bind(place.0).execute(db).await?;
    Ok(())
}

/// Ends the current season and starts the next.
pub async fn start_season(db: &mut Db, place: PlaceId, now: Timestamp) -> Result<(), StoreError> {
    let sql = "INSERT INTO past_seasons (place, number, ended_at) SELECT id, season, ?2 FROM places WHERE id = ?1";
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

/// When a season ended, if it has.
pub async fn season_end(
    db: &mut Db,
    place: PlaceId,
    season: u32,
) -> Result<Option<Timestamp>, StoreError> {
    let query =
        sqlx::query_scalar("SELECT ended_at FROM past_seasons WHERE place = ? AND number = ?");
    query
        .bind(place.0)
        .bind(season)
        .fetch_optional(db)
        .await?
        .map(timestamp)
        .transpose()
}

/// Excludes an account from a place, or includes it again.
pub async fn set_excluded(
    db: &mut Db,
    place: PlaceId,
    who: Fingerprint,
    is_excluded: bool,
) -> Result<(), StoreError> {
    let sql = match is_excluded {
        true => "INSERT OR IGNORE INTO exclusions (place, fingerprint) VALUES (?, ?)",
        false => "DELETE FROM exclusions WHERE place = ? AND fingerprint = ?",
    };
    sqlx::query(sql)
        .bind(place.0)
        .bind(who.as_bytes())
        .execute(db)
        .await?;
    Ok(())
}

/// The servers where nobody has played since a time, each with its last use.
pub async fn idle_servers(
    db: &mut Db,
    since: Timestamp,
) -> Result<Vec<(ServerId, Timestamp)>, StoreError> {
    let sql = "SELECT discord_id, used_at FROM places WHERE is_server AND discord_id IS NOT NULL AND used_at < ?
        ORDER BY used_at";
    let rows: Vec<(i64, i64)> = sqlx::query_as(sql)
        .bind(since.as_millisecond())
        .fetch_all(db)
        .await?;
    rows.into_iter()
        .map(|(id, used_at)| Ok((ServerId(id.cast_unsigned()), timestamp(used_at)?)))
        .collect()
}
