//! Servers' zones and posts, and the claims by which each post goes out once.

use std::ops::Range;

use futures_util::TryStreamExt;
use jiff::{Timestamp, civil::Date};
use sqlx::{AssertSqlSafe, Row, sqlite::SqliteRow};

use crate::{
    db::{Day, Db, DbError, Time, execute_each},
    game::{
        Calendar, TimeOfDay,
        schedule::{Clocks, Occasion, PostKind, PostSettings, PostStatus, ScheduledPost},
        zones,
    },
    ids::PlaceId,
};

/// The posts that come up on their days, each with its server's zone.
const ACTIVE: &str =
    "SELECT s.*, p.zone FROM scheduled_posts s CROSS JOIN places p ON p.id = s.place
    WHERE s.status IN ('on', 'paused')";

/// A post whose time has come, and that no process is sending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Due {
    /// Its server.
    pub place: PlaceId,
    /// The post as it is stored.
    pub post: ScheduledPost,
    /// The day that it is due for.
    pub occasion: Occasion,
    /// Whether it has been claimed for that day before.
    pub is_a_retry: bool,
}

impl Due {
    /// Whether an earlier attempt may have posted it.
    pub fn may_be_out(&self) -> bool {
        self.post.last_day == Some(self.occasion.day)
    }
}

/// The calendars of a place's posts.
pub async fn clocks(
    db: &mut Db,
    place: Option<PlaceId>,
    host: &Calendar,
) -> Result<Clocks, DbError> {
    let query = sqlx::query_scalar("SELECT zone FROM places WHERE id = +?").bind(place);
    let zone: Option<Option<String>> = query.fetch_optional(db).await?;
    Ok(clocks_in(zone.flatten().as_deref(), host))
}

/// Replaces a place's zone.
pub async fn save_zone(db: &mut Db, place: PlaceId, zone: &Calendar) -> Result<(), DbError> {
    let query = sqlx::query("UPDATE places SET zone = ? WHERE id = +?");
    query.bind(zone.zone_name()).bind(place).execute(db).await?;
    Ok(())
}

/// A place's post of one kind, if it has ever had one.
pub async fn of_place(
    db: &mut Db,
    place: Option<PlaceId>,
    kind: PostKind,
) -> Result<Option<ScheduledPost>, DbError> {
    let query = sqlx::query("SELECT * FROM scheduled_posts WHERE place = +? AND kind = +?");
    let row = query.bind(place).bind(kind).fetch_optional(db).await?;
    row.as_ref().map(decode).transpose()
}

/// Replaces a place's post. One that was waiting to be tried again is dropped.
pub async fn save(db: &mut Db, place: PlaceId, post: &ScheduledPost) -> Result<(), DbError> {
    let sql = "INSERT OR REPLACE INTO scheduled_posts
        (place, kind, channel, weekday, minute, role, language, status, first_day, last_day)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let settings = post.settings;
    sqlx::query(sql)
        .bind(place)
        .bind(settings.kind())
        .bind(settings.channel)
        .bind(settings.weekday)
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

/// Every post that is due. SQLite knows no zone, so it only leaves out the daily posts that are done.
pub async fn due(db: &mut Db, host: &Calendar, now: Timestamp) -> Result<Vec<Due>, DbError> {
    let sql =
        format!("{ACTIVE} AND (s.kind = 'night' OR s.claimed_day IS NOT ? OR s.retry_until > ?)");
    let query = sqlx::query(AssertSqlSafe(sql)).bind(Day(host.day_of(now)));
    // There may be a row for every server, and a row takes far more memory than what is read from it.
    let mut rows = query.bind(Time(now)).fetch(db);
    let mut due = Vec::new();
    while let Some(row) = rows.try_next().await? {
        due.extend(if_due(&row, host, now)?);
    }
    Ok(due)
}

/// Whether a post that was due still is, just as it was.
pub async fn is_still_due(
    db: &mut Db,
    due: &Due,
    host: &Calendar,
    now: Timestamp,
) -> Result<bool, DbError> {
    let sql = format!("{ACTIVE} AND s.place = +? AND s.kind = +?");
    let query = sqlx::query(AssertSqlSafe(sql)).bind(due.place);
    let Some(row) = query
        .bind(due.post.settings.kind())
        .fetch_optional(db)
        .await?
    else {
        return Ok(false);
    };
    Ok(if_due(&row, host, now)?.as_ref() == Some(due))
}

/// Takes a post for this process to send. If nothing more is heard, it can be claimed again during
/// `retry`, which a second claim does not extend.
pub async fn claim(db: &mut Db, due: &Due, retry: Range<Timestamp>) -> Result<(), DbError> {
    let sql = "UPDATE scheduled_posts SET last_day = ?3, claimed_day = ?3, retry_from = ?4,
            retry_until = iif(last_day IS ?3, retry_until, ?5)
        WHERE place = +?1 AND kind = +?2";
    sqlx::query(sql)
        .bind(due.place)
        .bind(due.post.settings.kind())
        .bind(Day(due.occasion.day))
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

/// Settles the claim on a post, unless a moderator has since ended it or set it up anew.
pub async fn settle(db: &mut Db, due: &Due, settlement: &Settlement) -> Result<(), DbError> {
    let sql = "UPDATE scheduled_posts SET status = ?, last_day = ?, retry_from = ?, retry_until = ?
        WHERE place = +? AND kind = +? AND claimed_day = +? AND retry_from IS NOT NULL";
    let retry = settlement.retry.as_ref();
    sqlx::query(sql)
        .bind(settlement.status)
        .bind(settlement.last_day.map(Day))
        .bind(retry.map(|retry| Time(retry.start)))
        .bind(retry.map(|retry| Time(retry.end)))
        .bind(due.place)
        .bind(due.post.settings.kind())
        .bind(Day(due.occasion.day))
        .execute(db)
        .await?;
    Ok(())
}

/// Ends a server's posts.
pub async fn erase_server(db: &mut Db, place: PlaceId, _today: Date) -> Result<(), DbError> {
    execute_each(db, &["DELETE FROM scheduled_posts WHERE place = ?"], place).await
}

fn clocks_in(zone: Option<&str>, host: &Calendar) -> Clocks {
    Clocks {
        host: host.clone(),
        server: zone.and_then(zones::named).unwrap_or_else(|| host.clone()),
    }
}

fn if_due(row: &SqliteRow, host: &Calendar, now: Timestamp) -> Result<Option<Due>, DbError> {
    let post = decode(row)?;
    let Some(occasion) = post.occasion_at(&clocks_in(row.try_get("zone")?, host), now) else {
        return Ok(None);
    };
    let claimed_day = row
        .try_get::<Option<Day>, _>("claimed_day")?
        .map(|day| day.0);
    let retry_from: Option<Time> = row.try_get("retry_from")?;
    let retry = retry_from.zip(row.try_get("retry_until")?);
    let is_a_retry = claimed_day == Some(occasion.day)
        && retry.is_some_and(|(Time(from), Time(until))| (from..until).contains(&now));
    let place = row.try_get("place")?;
    let is_due = is_a_retry || claimed_day < Some(occasion.day);
    Ok(is_due.then_some(Due {
        place,
        post,
        occasion,
        is_a_retry,
    }))
}

fn decode(row: &SqliteRow) -> Result<ScheduledPost, DbError> {
    let time = TimeOfDay::after_midnight(row.try_get("minute")?);
    let last_day: Option<Day> = row.try_get("last_day")?;
    Ok(ScheduledPost {
        settings: PostSettings {
            channel: row.try_get("channel")?,
            weekday: row.try_get("weekday")?,
            time: time.ok_or(DbError::Unreadable("time"))?,
            role: row.try_get("role")?,
            lexicon: row.try_get("language")?,
        },
        status: row.try_get("status")?,
        first_day: row.try_get::<Day, _>("first_day")?.0,
        last_day: last_day.map(|day| day.0),
    })
}
