//! The totals of daily puzzles.

use std::ops::Range;

use jiff::{Timestamp, civil::Date};

use super::{
    accounts::RANKED_MEMBERS,
    error::StoreError,
    sql::{Db, from_json, parse},
};
use crate::{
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
