//! The channels in which guesses may be typed.

use sqlx::AssertSqlSafe;

use crate::{
    db::{Db, StoreError, from_json},
    ids::{ChannelId, PlaceId},
};

const THREADS_IN_PLAY: &str = "SELECT t.thread FROM chat_threads t
    CROSS JOIN chat_channels c ON c.channel = t.channel
    WHERE EXISTS (SELECT 1 FROM games INDEXED BY one_live_game
        WHERE place = c.place AND channel = t.thread AND ended_at IS NULL AND place IS NOT NULL)";

/// Adds a channel. False if it was there already.
pub async fn add(db: &mut Db, place: PlaceId, channel: ChannelId) -> Result<bool, StoreError> {
    let added = sqlx::query("INSERT OR IGNORE INTO chat_channels (channel, place) VALUES (?, ?)")
        .bind(channel)
        .bind(place)
        .execute(db)
        .await?;
    Ok(added.rows_affected() > 0)
}

/// Removes a channel. False if it was not there.
pub async fn remove(db: &mut Db, channel: ChannelId) -> Result<bool, StoreError> {
    let removed = sqlx::query("DELETE FROM chat_channels WHERE channel = ?")
        .bind(channel)
        .execute(db)
        .await?;
    Ok(removed.rows_affected() > 0)
}

/// Removes all those of a place. False if it had none.
pub async fn remove_all(db: &mut Db, place: Option<PlaceId>) -> Result<bool, StoreError> {
    let removed = sqlx::query("DELETE FROM chat_channels WHERE place = ?")
        .bind(place)
        .execute(db)
        .await?;
    Ok(removed.rows_affected() > 0)
}

/// Notes that a game is on in a thread, if its channel is one of them.
pub async fn add_thread(
    db: &mut Db,
    thread: ChannelId,
    parent: ChannelId,
) -> Result<(), StoreError> {
    let sql = "INSERT OR IGNORE INTO chat_threads (thread, channel)
        SELECT ?, channel FROM chat_channels WHERE channel = +?";
    sqlx::query(sql)
        .bind(thread)
        .bind(parent)
        .execute(db)
        .await?;
    Ok(())
}

/// Forgets such a thread. False if it was not there.
pub async fn remove_thread(db: &mut Db, thread: ChannelId) -> Result<bool, StoreError> {
    let removed = sqlx::query("DELETE FROM chat_threads WHERE thread = ?")
        .bind(thread)
        .execute(db)
        .await?;
    Ok(removed.rows_affected() > 0)
}

/// Forgets the threads whose games are over.
pub(super) async fn forget_idle_threads(db: &mut Db) -> Result<(), StoreError> {
    let sql = format!("DELETE FROM chat_threads WHERE thread NOT IN ({THREADS_IN_PLAY})");
    sqlx::query(AssertSqlSafe(sql)).execute(db).await?;
    Ok(())
}

/// Whether a channel is one of them, or a thread of one that has had a game lately.
pub async fn contains(db: &mut Db, channel: ChannelId) -> Result<bool, StoreError> {
    let sql = "SELECT EXISTS (SELECT 1 FROM chat_channels WHERE channel = +?1)
        OR EXISTS (SELECT 1 FROM chat_threads WHERE thread = +?1)";
    let query = sqlx::query_scalar(sql).bind(channel);
    Ok(query.fetch_one(db).await?)
}

/// Those of every server, and their threads in which a game is on.
pub async fn all(db: &mut Db) -> Result<Vec<ChannelId>, StoreError> {
    let sql = format!(
        "SELECT json_group_array(channel)
        FROM (SELECT channel FROM chat_channels UNION ALL {THREADS_IN_PLAY})"
    );
    decode(sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(db).await?)
}

/// Those of one place, the newest first, since old threads are never removed.
pub async fn of_place(db: &mut Db, place: Option<PlaceId>) -> Result<Vec<ChannelId>, StoreError> {
    let sql = "SELECT json_group_array(channel ORDER BY channel DESC)
        FROM chat_channels WHERE place = ?";
    let query = sqlx::query_scalar(sql).bind(place);
    decode(query.fetch_one(db).await?)
}

fn decode(json: String) -> Result<Vec<ChannelId>, StoreError> {
    let ids: Vec<i64> = from_json(&json, "channel")?;
    Ok(ids
        .into_iter()
        .map(|id| ChannelId(id.cast_unsigned()))
        .collect())
}
