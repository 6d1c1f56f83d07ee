//! The channels in which guesses may be typed.

use super::{
    error::StoreError,
    sql::{Db, from_json},
};
use crate::ids::{ChannelId, PlaceId};

/// Adds a channel. False if it was there already.
pub async fn add(db: &mut Db, place: PlaceId, channel: ChannelId) -> Result<bool, StoreError> {
    let added = sqlx::query("INSERT OR IGNORE INTO chat_channels (channel, place) VALUES (?, ?)")
        .bind(channel.0.cast_signed())
        .bind(place.0)
        .execute(db)
        .await?;
    Ok(added.rows_affected() > 0)
}

/// Removes a channel. False if it was not there.
pub async fn remove(db: &mut Db, channel: ChannelId) -> Result<bool, StoreError> {
    let removed = sqlx::query("DELETE FROM chat_channels WHERE channel = ?")
        .bind(channel.0.cast_signed())
        .execute(db)
        .await?;
    Ok(removed.rows_affected() > 0)
}

/// Whether a channel is one of them.
pub async fn contains(db: &mut Db, channel: ChannelId) -> Result<bool, StoreError> {
    let sql = "SELECT EXISTS (SELECT 1 FROM chat_channels WHERE channel = +?)";
    let query = sqlx::query_scalar(sql).bind(channel.0.cast_signed());
    Ok(query.fetch_one(db).await?)
}

/// Those of every server.
pub async fn all(db: &mut Db) -> Result<Vec<ChannelId>, StoreError> {
    let sql = "SELECT json_group_array(channel) FROM chat_channels";
    decode(sqlx::query_scalar(sql).fetch_one(db).await?)
}

/// Those of one place, the newest first, since old threads are never removed.
pub async fn of_place(db: &mut Db, place: Option<PlaceId>) -> Result<Vec<ChannelId>, StoreError> {
    let sql = "SELECT json_group_array(channel ORDER BY channel DESC)
        FROM chat_channels WHERE place = ?";
    let query = sqlx::query_scalar(sql).bind(place.map(|place| place.0));
    decode(query.fetch_one(db).await?)
}

fn decode(json: String) -> Result<Vec<ChannelId>, StoreError> {
    let ids: Vec<i64> = from_json(&json, "channel")?;
    Ok(ids
        .into_iter()
        .map(|id| ChannelId(id.cast_unsigned()))
        .collect())
}
