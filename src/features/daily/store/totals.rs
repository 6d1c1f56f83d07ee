//! The totals of daily puzzles.

use std::{collections::HashSet, ops::Range};

use jiff::{Timestamp, ToSpan, civil::Date};
use sqlx::{AssertSqlSafe, Row, sqlite::SqliteRow};

use crate::{
    db::{Day, Db, DbError, Time, accounts::RANKED_MEMBERS, from_json},
    game::daily::standings::{
        DailyCalendar, DailyRecord, DailyStanding, LastPlayed, standing_streak,
    },
    ids::{PlaceId, PlayerId},
};

/// The daily totals of a place's members, over the puzzles played in a period.
pub async fn daily_standings(
    db: &mut Db,
    place: PlaceId,
    period: Range<Timestamp>,
    today: Date,
) -> Result<Vec<DailyStanding>, DbError> {
    let sql = format!(
        "SELECT totals.*, last.day AS last_day, last.streak FROM (
            SELECT m.player, m.name, sum(r.solved) AS solved, sum(r.tries) AS tries,
                sum(max(r.scored_at - r.started_at, 0) / 1000) AS seconds
            FROM ({RANKED_MEMBERS}) m
            CROSS JOIN daily_runs r ON r.player = m.player AND r.counts
                AND r.scored_at >= ?2 AND r.scored_at < ?3
            GROUP BY m.player) totals
        LEFT JOIN daily_runs last ON last.id = (SELECT id FROM daily_runs
            WHERE player = totals.player AND streak IS NOT NULL ORDER BY day DESC LIMIT 1)"
    );
    let rows = sqlx::query(AssertSqlSafe(sql))
        .bind(place)
        .bind(Time(period.start))
        .bind(Time(period.end))
        .fetch_all(db)
        .await?;
    let standing = |row: &SqliteRow| {
        Ok(DailyStanding {
            player: row.try_get("player")?,
            name: row.try_get("name")?,
            solved: row.try_get("solved")?,
            tries: row.try_get("tries")?,
            seconds: row.try_get("seconds")?,
            streak: standing_streak(decode_last_played(row)?, today),
        })
    };
    rows.iter().map(standing).collect()
}

/// The members of a place who have finished their ranked puzzle of a day.
pub async fn finishers(
    db: &mut Db,
    place: PlaceId,
    day: Date,
) -> Result<HashSet<PlayerId>, DbError> {
    let sql = format!(
        "SELECT json_group_array(m.player) FROM ({RANKED_MEMBERS}) m CROSS JOIN daily_runs r
            ON r.player = m.player AND r.day = +?2 AND r.counts AND r.finished_at IS NOT NULL"
    );
    let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(place);
    let json: String = query.bind(Day(day)).fetch_one(db).await?;
    from_json(&json, "daily puzzle")
}

/// The last day, up to today, on which a member of a place played.
pub async fn last_day_played(
    db: &mut Db,
    place: PlaceId,
    today: Date,
) -> Result<Option<Date>, DbError> {
    let sql = format!(
        "SELECT max((SELECT day FROM daily_runs WHERE player = m.player AND day <= +?2 AND counts
            ORDER BY day DESC LIMIT 1))
        FROM ({RANKED_MEMBERS}) m"
    );
    let day: Option<Day> = sqlx::query_scalar(sqlx::AssertSqlSafe(sql))
        .bind(place)
        .bind(Day(today))
        .fetch_one(db)
        .await?;
    Ok(day.map(|day| day.0))
}

/// The days in a row, up to this one, on which a member of a place played.
pub async fn days_played(db: &mut Db, place: PlaceId, last_day: Date) -> Result<u32, DbError> {
    // A member's streak vouches for the days before, so those need not be looked at one by one.
    let sql = format!(
        "SELECT max(coalesce(r.streak, 1)) FROM ({RANKED_MEMBERS}) m
        CROSS JOIN daily_runs r ON r.player = m.player AND r.day = +?2 AND r.counts"
    );
    let mut days = 0;
    while let Ok(day) = last_day.checked_sub(i64::from(days).days()) {
        let streak: Option<u32> = sqlx::query_scalar(sqlx::AssertSqlSafe(sql.as_str()))
            .bind(place)
            .bind(Day(day))
            .fetch_one(&mut *db)
            .await?;
        match streak {
            Some(streak @ 1..) => days += streak,
            _ => break,
        }
    }
    Ok(days)
}

/// A player's daily history.
pub async fn daily_record(
    db: &mut Db,
    player: PlayerId,
    today: Date,
) -> Result<DailyRecord, DbError> {
    let sql = "SELECT coalesce(sum(counts), 0), coalesce(sum(solved * counts), 0),
            coalesce(max(streak), 0)
        FROM daily_runs WHERE player = ?";
    let (played, solved, best_streak) =
        sqlx::query_as(sql).bind(player).fetch_one(&mut *db).await?;
    let streak = standing_streak(last_played(db, player).await?, today);
    Ok(DailyRecord {
        played,
        solved,
        streak,
        best_streak,
    })
}

/// A player's ranked puzzles of the last few weeks.
pub async fn calendar(
    db: &mut Db,
    player: PlayerId,
    today: Date,
) -> Result<DailyCalendar, DbError> {
    let mut calendar = DailyCalendar::blank(today);
    let sql =
        "SELECT day, solved FROM daily_runs WHERE player = ? AND day BETWEEN ? AND ? AND counts";
    let rows: Vec<(Day, u32)> = sqlx::query_as(sql)
        .bind(player)
        .bind(Day(calendar.first_day()))
        .bind(Day(today))
        .fetch_all(db)
        .await?;
    calendar
        .solved
        .extend(rows.into_iter().map(|(Day(day), solved)| (day, solved)));
    Ok(calendar)
}

/// The last puzzle in which a player made a guess.
pub async fn last_played(db: &mut Db, player: PlayerId) -> Result<Option<LastPlayed>, DbError> {
    let sql = "SELECT day AS last_day, streak FROM daily_runs
        WHERE player = ? AND streak IS NOT NULL ORDER BY day DESC LIMIT 1";
    let row = sqlx::query(sql).bind(player).fetch_optional(db).await?;
    row.as_ref().map_or(Ok(None), decode_last_played)
}

fn decode_last_played(row: &SqliteRow) -> Result<Option<LastPlayed>, DbError> {
    let day: Option<Day> = row.try_get("last_day")?;
    let last = day.zip(row.try_get("streak")?);
    Ok(last.map(|(Day(day), streak)| LastPlayed { day, streak }))
}
