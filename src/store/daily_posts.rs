//! Servers' daily posts, and the claims by which each goes out once a day.

use std::ops::Range;

use jiff::{Timestamp, civil::Date};
use sqlx::{
    AssertSqlSafe, FromRow, Row, Sqlite,
    query::Query,
    sqlite::{SqliteArguments, SqliteRow},
};

use crate::{
    db::{Db, StoreError, parse},
    game::{
        Calendar, Lexicon, TimeOfDay,
        daily_post::{DailyPost, PostSettings, PostStatus},
    },
    ids::{ChannelId, PlaceId, RoleId},
};

/// Whether a post is due on day `?1`, whose minute `?2` has come at time `?3`. It asks about that
/// day alone, so the posts of days that were missed are never sent.
const IS_DUE: &str = "status IN ('on', 'paused') AND first_day <= ?1 AND minute <= ?2
    AND (claimed_day IS NULL OR claimed_day < ?1
        OR (claimed_day = ?1 AND retry_from <= ?3 AND ?3 < retry_until))";

const COLUMNS: &str = "channel, minute, role, language, status, first_day, last_day";

#[derive(FromRow)]
struct PostRow {
    channel: i64,
    minute: u16,
    role: Option<i64>,
    language: String,
    status: String,
    first_day: String,
    last_day: Option<String>,
}

/// A place's post, if it has ever had one.
pub async fn of_place(
    db: &mut Db,
    place: Option<PlaceId>,
) -> Result<Option<DailyPost>, StoreError> {
    let sql = format!("SELECT {COLUMNS} FROM daily_posts WHERE place = +?");
    let query = sqlx::query(AssertSqlSafe(sql)).bind(place.map(|place| place.0));
    query
        .fetch_optional(db)
        .await?
        .as_ref()
        .map(decode)
        .transpose()
}

/// Replaces a place's post. One that was waiting to be tried again is dropped.
pub async fn save(db: &mut Db, place: PlaceId, post: &DailyPost) -> Result<(), StoreError> {
    let sql = "INSERT OR REPLACE INTO daily_posts
        (place, channel, minute, role, language, status, first_day, last_day)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    let settings = post.settings;
    sqlx::query(sql)
        .bind(place.0)
        .bind(settings.channel.0.cast_signed())
        .bind(settings.time.minutes())
        .bind(settings.role.map(|role| role.0.cast_signed()))
        .bind(settings.lexicon.into_str())
        .bind(post.status.into_str())
        .bind(post.first_day.to_string())
        .bind(post.last_day.map(|day| day.to_string()))
        .execute(db)
        .await?;
    Ok(())
}

/// The first few places whose post is due. A claim that was never settled comes first, since its
/// time is short, and one that Discord could not take comes last. In between, those that have gone
/// longest without a post lead, so that midnight does not cut off the same ones each day.
pub async fn due(
    db: &mut Db,
    calendar: &Calendar,
    now: Timestamp,
    most: u32,
) -> Result<Vec<PlaceId>, StoreError> {
    let sql = format!(
        "SELECT place FROM daily_posts WHERE {IS_DUE}
        ORDER BY last_day IS ?1 DESC, claimed_day IS ?1, last_day, minute, place LIMIT ?4"
    );
    let rows = due_query(sql, calendar, now)
        .bind(most)
        .fetch_all(db)
        .await?;
    rows.iter()
        .map(|row| Ok(PlaceId(row.try_get(0)?)))
        .collect()
}

/// A place's post, if it is due.
pub async fn due_at(
    db: &mut Db,
    place: PlaceId,
    calendar: &Calendar,
    now: Timestamp,
) -> Result<Option<DailyPost>, StoreError> {
    let sql = format!("SELECT {COLUMNS} FROM daily_posts WHERE place = +?4 AND {IS_DUE}");
    let row = due_query(sql, calendar, now)
        .bind(place.0)
        .fetch_optional(db)
        .await?;
    row.as_ref().map(decode).transpose()
}

/// Takes a day's post for this process to send. If nothing more is heard, it can be claimed again
/// during `retry`, which a second claim does not extend.
pub async fn claim(
    db: &mut Db,
    place: PlaceId,
    day: Date,
    retry: Range<Timestamp>,
) -> Result<(), StoreError> {
    let sql = "UPDATE daily_posts SET last_day = ?2, claimed_day = ?2, retry_from = ?3,
            retry_until = iif(last_day IS ?2, retry_until, ?4)
        WHERE place = +?1";
    sqlx::query(sql)
        .bind(place.0)
        .bind(day.to_string())
        .bind(retry.start.as_millisecond())
        .bind(retry.end.as_millisecond())
        .execute(db)
        .await?;
    Ok(())
}

/// What becomes of a claim.
pub struct Settlement {
    /// The post's status from now on.
    pub status: PostStatus,
    /// The last day that has had its post.
    pub last_day: Option<Date>,
    /// When that day's may be claimed again, if at all.
    pub retry: Option<Range<Timestamp>>,
}

/// Settles the claim on a day's post, unless a moderator has since ended it or set it up anew.
pub async fn settle(
    db: &mut Db,
    place: PlaceId,
    day: Date,
    settlement: &Settlement,
) -> Result<(), StoreError> {
    let sql = "UPDATE daily_posts SET status = ?, last_day = ?, retry_from = ?, retry_until = ?
        WHERE place = +? AND claimed_day = +? AND retry_from IS NOT NULL";
    let retry = settlement.retry.as_ref();
    sqlx::query(sql)
        .bind(settlement.status.into_str())
        .bind(settlement.last_day.map(|day| day.to_string()))
        .bind(retry.map(|retry| retry.start.as_millisecond()))
        .bind(retry.map(|retry| retry.end.as_millisecond()))
        .bind(place.0)
        .bind(day.to_string())
        .execute(db)
        .await?;
    Ok(())
}

/// A query with the three parameters of [`IS_DUE`] bound.
fn due_query(
    sql: String,
    calendar: &Calendar,
    now: Timestamp,
) -> Query<'static, Sqlite, SqliteArguments> {
    sqlx::query(AssertSqlSafe(sql))
        .bind(calendar.day_of(now).to_string())
        .bind(calendar.time_reached(now).minutes())
        .bind(now.as_millisecond())
}

fn decode(row: &SqliteRow) -> Result<DailyPost, StoreError> {
    let row = PostRow::from_row(row)?;
    Ok(DailyPost {
        settings: PostSettings {
            channel: ChannelId(row.channel.cast_unsigned()),
            time: TimeOfDay::after_midnight(row.minute).ok_or(StoreError::Unreadable("time"))?,
            role: row.role.map(|role| RoleId(role.cast_unsigned())),
            lexicon: Lexicon::of_language(&row.language),
        },
        status: parse(&row.status, "daily post")?,
        first_day: parse(&row.first_day, "day")?,
        last_day: row.last_day.map(|day| parse(&day, "day")).transpose()?,
    })
}
