//! The totals of daily puzzles.

use std::ops::Range;

use jiff::{Timestamp, ToSpan, civil::Date};

use crate::{
    db::{Db, StoreError, accounts::RANKED_MEMBERS, from_json, parse},
    game::daily_standings::{DailyRecord, DailyStanding, LastPlayed, standing_streak},
    ids::{PlaceId, PlayerId},
};

/// The daily totals of a place's members, over the puzzles played in a period.
pub async fn standings(
    db: &mut Db,
    place: PlaceId,
    period: Range<Timestamp>,
    today: Date,
) -> Result<Vec<DailyStanding>, StoreError> {
    let sql = format!(
        "SELECT m.player, m.name, sum(r.solved), sum(r.tries),
            sum(max(r.scored_at - r.started_at, 0) / 1000), ({})
        FROM ({RANKED_MEMBERS}) m
        CROSS JOIN daily_runs r ON r.player = m.player AND r.counts
            AND r.scored_at >= ?2 AND r.scored_at < ?3
        GROUP BY m.player",
        last_played_query("m.player")
    );
    let rows: Vec<(i64, String, u32, u32, i64, Option<String>)> =
        sqlx::query_as(sqlx::AssertSqlSafe(sql))
            .bind(place.0)
            .bind(period.start.as_millisecond())
            .bind(period.end.as_millisecond())
            .fetch_all(db)
            .await?;
    let mut standings = Vec::with_capacity(rows.len());
    for (player, name, solved, tries, seconds, last) in rows {
        let last = last.as_deref().map(decode_last_played).transpose()?;
        let streak = standing_streak(last, today);
        standings.push(DailyStanding {
            player: PlayerId(player),
            name,
            solved,
            tries,
            seconds,
            streak,
        });
    }
    Ok(standings)
}

/// The last day, up to today, on which a member of a place played.
pub async fn last_day_played(
    db: &mut Db,
    place: PlaceId,
    today: Date,
) -> Result<Option<Date>, StoreError> {
    let sql = format!(
        "SELECT max((SELECT day FROM daily_runs WHERE player = m.player AND day <= +?2 AND counts
            ORDER BY day DESC LIMIT 1))
        FROM ({RANKED_MEMBERS}) m"
    );
    let day: Option<String> = sqlx::query_scalar(sqlx::AssertSqlSafe(sql))
        .bind(place.0)
        .bind(today.to_string())
        .fetch_one(db)
        .await?;
    day.map(|day| parse(&day, "day")).transpose()
}

/// The days in a row, up to this one, on which a member of a place played.
pub async fn days_played(db: &mut Db, place: PlaceId, last_day: Date) -> Result<u32, StoreError> {
    // A member's streak vouches for the days before, so those need not be looked at one by one.
    let sql = format!(
        "SELECT max(coalesce(r.streak, 1)) FROM ({RANKED_MEMBERS}) m
        CROSS JOIN daily_runs r ON r.player = m.player AND r.day = +?2 AND r.counts"
    );
    let mut days = 0;
    while let Ok(day) = last_day.checked_sub(i64::from(days).days()) {
        let streak: Option<u32> = sqlx::query_scalar(sqlx::AssertSqlSafe(sql.as_str()))
            .bind(place.0)
            .bind(day.to_string())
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
pub async fn record(db: &mut Db, player: PlayerId, today: Date) -> Result<DailyRecord, StoreError> {
    let sql = "SELECT coalesce(sum(counts), 0), coalesce(sum(solved * counts), 0),
            coalesce(max(streak), 0)
        FROM daily_runs WHERE player = ?";
    let (played, solved, best_streak) = sqlx::query_as(sql)
        .bind(player.0)
        .fetch_one(&mut *db)
        .await?;
    let streak = standing_streak(last_played(db, player).await?, today);
    Ok(DailyRecord {
        played,
        solved,
        streak,
        best_streak,
    })
}

/// The last puzzle in which a player made a guess.
pub async fn last_played(db: &mut Db, player: PlayerId) -> Result<Option<LastPlayed>, StoreError> {
    let json: Option<String> = sqlx::query_scalar(sqlx::AssertSqlSafe(last_played_query("?")))
        .bind(player.0)
        .fetch_optional(db)
        .await?;
    json.as_deref().map(decode_last_played).transpose()
}

/// `player` is an SQL expression for the player's id.
fn last_played_query(player: &str) -> String {
    format!(
        "SELECT json_array(day, streak) FROM daily_runs
        WHERE player = {player} AND streak IS NOT NULL ORDER BY day DESC LIMIT 1"
    )
}

fn decode_last_played(json: &str) -> Result<LastPlayed, StoreError> {
    let (day, streak) = from_json(json, "streak")?;
    Ok(LastPlayed {
        day: parse(day, "day")?,
        streak,
    })
}
