//! The message of each server's latest daily post, and whether it is out of date.

use jiff::{Timestamp, civil::Date};
use sqlx::Row;

use crate::{
    db::{Day, Db, DbError, Time, execute_each},
    game::Lexicon,
    ids::{ChannelId, MessageId, PlaceId, PlayerId},
};

/// How many messages that are out of date are listed at once.
const BATCH: u32 = 300;

/// A daily post that is in its channel.
#[derive(Clone, Copy)]
pub struct DailyMessage {
    /// Its server.
    pub place: PlaceId,
    /// The day of its puzzle.
    pub day: Date,
    /// Its language.
    pub lexicon: Lexicon,
    /// Its channel.
    pub channel: ChannelId,
    /// Discord's id for it.
    pub id: MessageId,
    /// A hash of the card that it shows, if that is known.
    pub digest: Option<i64>,
}

/// Makes a message its server's latest, unless that server has been erased meanwhile.
pub async fn keep(db: &mut Db, message: &DailyMessage) -> Result<(), DbError> {
    let sql =
        "INSERT OR REPLACE INTO daily_messages (place, day, language, channel, message, digest)
        SELECT id, ?, ?, ?, ?, ? FROM places WHERE id = ? AND discord_id IS NOT NULL";
    sqlx::query(sql)
        .bind(Day(message.day))
        .bind(message.lexicon)
        .bind(message.channel)
        .bind(message.id)
        .bind(message.digest)
        .bind(message.place)
        .execute(db)
        .await?;
    Ok(())
}

/// Notes that the messages of a player's servers may be out of date: those of one day, or else all.
pub async fn mark_stale(db: &mut Db, player: PlayerId, day: Option<Date>) -> Result<(), DbError> {
    let sql = "UPDATE daily_messages SET changes = changes + 1
        WHERE place IN (SELECT place FROM members WHERE player = ?1) AND (?2 IS NULL OR day = ?2)";
    sqlx::query(sql)
        .bind(player)
        .bind(day.map(Day))
        .execute(db)
        .await?;
    Ok(())
}

/// Some of the places whose message is out of date and may be edited now. The longest wait comes first.
pub async fn stale(db: &mut Db, now: Timestamp) -> Result<Vec<PlaceId>, DbError> {
    let sql = "SELECT place FROM daily_messages WHERE changes > shown_changes AND next_edit_at <= ?
        ORDER BY next_edit_at LIMIT ?";
    let query = sqlx::query_scalar(sql).bind(Time(now)).bind(BATCH);
    Ok(query.fetch_all(db).await?)
}

/// Keeps a place's message from any other edit until a time, if it is due for one now. Returns it with its
/// number of changes so far.
pub async fn claim(
    db: &mut Db,
    place: PlaceId,
    now: Timestamp,
    until: Timestamp,
) -> Result<Option<(DailyMessage, i64)>, DbError> {
    let sql = "UPDATE daily_messages SET next_edit_at = ?
        WHERE place = ? AND changes > shown_changes AND next_edit_at <= ? RETURNING *";
    let query = sqlx::query(sql).bind(Time(until)).bind(place);
    let Some(row) = query.bind(Time(now)).fetch_optional(db).await? else {
        return Ok(None);
    };
    let message = DailyMessage {
        place,
        day: row.try_get::<Day, _>("day")?.0,
        lexicon: row.try_get("language")?,
        channel: row.try_get("channel")?,
        id: row.try_get("message")?,
        digest: row.try_get("digest")?,
    };
    Ok(Some((message, row.try_get("changes")?)))
}

/// Stores what a message shows, how many changes that takes in, and when it may next be edited.
pub async fn settle(
    db: &mut Db,
    message: &DailyMessage,
    shown_changes: Option<i64>,
    next_edit_at: Timestamp,
) -> Result<(), DbError> {
    let sql = "UPDATE daily_messages
        SET digest = ?, shown_changes = coalesce(?, shown_changes), next_edit_at = ?
        WHERE place = ? AND message = ?";
    sqlx::query(sql)
        .bind(message.digest)
        .bind(shown_changes)
        .bind(Time(next_edit_at))
        .bind(message.place)
        .bind(message.id)
        .execute(db)
        .await?;
    Ok(())
}

/// Gives up a message that can no longer be edited.
pub async fn forget(db: &mut Db, message: &DailyMessage) -> Result<(), DbError> {
    let query = sqlx::query("DELETE FROM daily_messages WHERE place = ? AND message = ?");
    query
        .bind(message.place)
        .bind(message.id)
        .execute(db)
        .await?;
    Ok(())
}

/// Notes that a place's message may be out of date, since a member has been excluded or let back in.
pub async fn mark_place_stale(db: &mut Db, place: PlaceId) -> Result<(), DbError> {
    let sql = "UPDATE daily_messages SET changes = changes + 1 WHERE place = ?";
    execute_each(db, &[sql], place).await
}

/// Leaves an erased server's message as it is.
pub async fn erase_server(db: &mut Db, place: PlaceId, _today: Date) -> Result<(), DbError> {
    execute_each(db, &["DELETE FROM daily_messages WHERE place = ?"], place).await
}
