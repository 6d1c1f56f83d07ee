//! Servers' daily posts, and the claims by which each goes out once a day.

use std::ops::Range;

use jiff::{Timestamp, civil::Date};
use sqlx::{AssertSqlSafe, Row, sqlite::SqliteRow};

use crate::{
    db::{Day, Db, DbError, Statement, Time, execute_each},
    game::{
        Calendar, TimeOfDay,
        daily::post::{DailyPost, PostSettings, PostStatus},
    },
    ids::PlaceId,
};

/// Whether a post is due on day `?1`, whose minute `?2` has come at time `?3`. It asks about that
/// day alone, so the posts of days that were missed are never sent.
const IS_DUE: &str = "status IN ('on', 'paused') AND first_day <= ?1 AND minute <= ?2
    AND (claimed_day IS NULL OR claimed_day < ?1
        OR (claimed_day = ?1 AND retry_from <= ?3 AND ?3 < retry_until))";

/// A place's post, if it has ever had one.
pub async fn of_place(db: &mut Db, place: Option<PlaceId>) -> Result<Option<DailyPost>, DbError> {
    let query = sqlx::query("SELECT * FROM daily_posts WHERE place = +?").bind(place);
    query.fetch_optional(db).await?.map(decode).transpose()
}

/// Replaces a place's post. One that was waiting to be tried again is dropped.
pub async fn save(db: &mut Db, place: PlaceId, post: &DailyPost) -> Result<(), DbError> {
    let sql = "INSERT OR REPLACE INTO daily_posts
        (place, channel, minute, role, language, status, first_day, last_day)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    let settings = post.settings;
    sqlx::query(sql)
        .bind(place)
        .bind(settings.channel)
        .bind(settings.time.minutes())
        .bind(settings.role)
        .bind(settings.lexicon)
        .bind(post.status)
        .bind(Day(post.first_day))
        .bind(post.last_day.map(Day))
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
) -> Result<Vec<PlaceId>, DbError> {
    let sql = format!(
        "SELECT place FROM daily_posts WHERE {IS_DUE}
        ORDER BY last_day IS ?1 DESC, claimed_day IS ?1, last_day, minute, place LIMIT ?4"
    );
    let rows = due_query(sql, calendar, now)
        .bind(most)
        .fetch_all(db)
        .await?;
    rows.iter().map(|row| Ok(row.try_get("place")?)).collect()
}

/// A place's post, if it is due.
pub async fn due_at(
    db: &mut Db,
    place: PlaceId,
    calendar: &Calendar,
    now: Timestamp,
) -> Result<Option<DailyPost>, DbError> {
    let sql = format!("SELECT * FROM daily_posts WHERE place = +?4 AND {IS_DUE}");
    let row = due_query(sql, calendar, now)
        .bind(place)
        .fetch_optional(db)
        .await?;
    row.map(decode).transpose()
}

/// Takes a day's post for this process to send. If nothing more is heard, it can be claimed again
/// during `retry`, which a second claim does not extend.
pub async fn claim(
    db: &mut Db,
    place: PlaceId,
    day: Date,
    retry: Range<Timestamp>,
) -> Result<(), DbError> {
    let sql = "UPDATE daily_posts SET last_day = ?2, claimed_day = ?2, retry_from = ?3,
            retry_until = iif(last_day IS ?2, retry_until, ?4)
        WHERE place = +?1";
    sqlx::query(sql)
        .bind(place)
        .bind(Day(day))
        .bind(Time(retry.start))
        .bind(Time(retry.end))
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
) -> Result<(), DbError> {
    let sql = "UPDATE daily_posts SET status = ?, last_day = ?, retry_from = ?, retry_until = ?
        WHERE place = +? AND claimed_day = +? AND retry_from IS NOT NULL";
    let retry = settlement.retry.as_ref();
    sqlx::query(sql)
        .bind(settlement.status)
        .bind(settlement.last_day.map(Day))
        .bind(retry.map(|retry| Time(retry.start)))
        .bind(retry.map(|retry| Time(retry.end)))
        .bind(place)
        .bind(Day(day))
        .execute(db)
        .await?;
    Ok(())
}

/// A query with the three parameters of [`IS_DUE`] bound.
fn due_query(sql: String, calendar: &Calendar, now: Timestamp) -> Statement {
    sqlx::query(AssertSqlSafe(sql))
        .bind(Day(calendar.day_of(now)))
        .bind(calendar.time_reached(now).minutes())
        .bind(Time(now))
}

fn decode(row: SqliteRow) -> Result<DailyPost, DbError> {
    let time = TimeOfDay::after_midnight(row.try_get("minute")?);
    let last_day: Option<Day> = row.try_get("last_day")?;
    Ok(DailyPost {
        settings: PostSettings {
            channel: row.try_get("channel")?,
            time: time.ok_or(DbError::Unreadable("time"))?,
            role: row.try_get("role")?,
            lexicon: row.try_get("language")?,
        },
        status: row.try_get("status")?,
        first_day: row.try_get::<Day, _>("first_day")?.0,
        last_day: last_day.map(|day| day.0),
    })
}

/// Ends a server's daily post.
pub async fn erase_server(db: &mut Db, place: PlaceId, _today: Date) -> Result<(), DbError> {
    execute_each(db, &["DELETE FROM daily_posts WHERE place = ?"], place).await
}
