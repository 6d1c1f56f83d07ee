//! The channels in which guesses may be typed.

use jiff::civil::Date;
use sqlx::AssertSqlSafe;

use crate::{
    db::{ChoreProgress, Db, DbError},
    handler::World,
    ids::{ChannelId, PlaceId},
};

const THREADS_IN_PLAY: &str = "SELECT t.thread FROM chat_threads t
    CROSS JOIN chat_channels c ON c.channel = t.channel
    WHERE EXISTS (SELECT 1 FROM games INDEXED BY one_live_game
        WHERE place = c.place AND channel = t.thread AND ended_at IS NULL AND place IS NOT NULL)";

/// Adds a channel. False if it was there already.
pub async fn add(db: &mut Db, place: PlaceId, channel: ChannelId) -> Result<bool, DbError> {
    let added = sqlx::query("INSERT OR IGNORE INTO chat_channels (channel, place) VALUES (?, ?)")
        .bind(channel)
        .bind(place)
        .execute(db)
        .await?;
    Ok(added.rows_affected() > 0)
}

/// Whether typing is on in a channel, or in the channel of a thread that has had a game lately.
pub async fn contains(db: &mut Db, channel: ChannelId) -> Result<bool, DbError> {
    let sql = "SELECT EXISTS (SELECT 1 FROM chat_channels WHERE channel = +?1)
        OR EXISTS (SELECT 1 FROM chat_threads WHERE thread = +?1)";
    let query = sqlx::query_scalar(sql).bind(channel);
    Ok(query.fetch_one(db).await?)
}

/// The channels of every server where typing is on, and their threads in which a game is on.
pub async fn all(db: &mut Db) -> Result<Vec<ChannelId>, DbError> {
    let sql = format!("SELECT channel FROM chat_channels UNION ALL {THREADS_IN_PLAY}");
    Ok(sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(db).await?)
}

/// A place's channels where typing is on, the newest first, since old threads are never removed.
pub async fn of_place(db: &mut Db, place: Option<PlaceId>) -> Result<Vec<ChannelId>, DbError> {
    let sql = "SELECT channel FROM chat_channels WHERE place = ? ORDER BY channel DESC";
    Ok(sqlx::query_scalar(sql).bind(place).fetch_all(db).await?)
}

/// Removes a channel. False if it was not there.
pub async fn remove(db: &mut Db, channel: ChannelId) -> Result<bool, DbError> {
    let query = sqlx::query("DELETE FROM chat_channels WHERE channel = ?");
    Ok(query.bind(channel).execute(db).await?.rows_affected() > 0)
}

/// Removes all the channels of a place. False if it had none.
pub async fn remove_all(db: &mut Db, place: Option<PlaceId>) -> Result<bool, DbError> {
    let query = sqlx::query("DELETE FROM chat_channels WHERE place = ?");
    Ok(query.bind(place).execute(db).await?.rows_affected() > 0)
}

/// Forgets a thread in which a game is on. False if it was not there.
pub async fn remove_thread(db: &mut Db, thread: ChannelId) -> Result<bool, DbError> {
    let query = sqlx::query("DELETE FROM chat_threads WHERE thread = ?");
    Ok(query.bind(thread).execute(db).await?.rows_affected() > 0)
}

/// Turns typing off in all of a server.
pub async fn erase_server(db: &mut Db, place: PlaceId, _today: Date) -> Result<(), DbError> {
    remove_all(db, Some(place)).await.map(drop)
}

/// Forgets the threads whose games are over.
pub async fn tidy(db: &mut Db, _world: &World<'_>) -> Result<ChoreProgress, DbError> {
    let sql = format!("DELETE FROM chat_threads WHERE thread NOT IN ({THREADS_IN_PLAY})");
    sqlx::query(AssertSqlSafe(sql)).execute(db).await?;
    Ok(ChoreProgress::Complete)
}
