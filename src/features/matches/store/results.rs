//! What finished matches were worth. Standings are summed from these rows when they are asked for.

use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

use crate::{
    db::{Db, DbError, Time, accounts::RANKED_MEMBERS, from_json},
    features::play::store::results::ResultFilter,
    game::{
        matches::{
            Match,
            results::{MatchRecord, MatchResult, MatchStanding, MatchTally},
            standings::PlayerPoints,
        },
        standings::leaderboard::Ranking,
    },
    ids::{PlaceId, PlayerId},
};

/// Stores the final ranking of a match that has just ended.
pub async fn record(
    db: &mut Db,
    state: &Match,
    ranking: &Ranking<PlayerPoints>,
    season: u32,
) -> Result<(), DbError> {
    let line = |it: MatchResult| {
        json!({
            "player": it.player.0, "rank": it.rank, "points": it.points,
            "beaten": it.beaten, "won": it.won, "counts": it.counts,
        })
    };
    let lines = state.results(ranking).into_iter().map(line);
    let sql = "INSERT INTO match_results (player, rank, points, beaten, won, counts,
            place, ended_at, match_id, channel, season)
        SELECT value ->> 'player', value ->> 'rank', value ->> 'points', value ->> 'beaten',
            value ->> 'won', value ->> 'counts', ?2, ?3, ?4, ?5, ?6
        FROM json_each(?1)";
    let header = &state.header;
    sqlx::query(sql)
        .bind(Value::from_iter(lines).to_string())
        .bind(header.place)
        .bind(Time(state.progress().touched_at))
        .bind(header.id)
        .bind(header.channel)
        .bind(season)
        .execute(db)
        .await?;
    Ok(())
}

/// The totals of each member who has played a match that counts, unranked.
pub async fn match_standings(
    db: &mut Db,
    filter: &ResultFilter,
) -> Result<Vec<MatchStanding>, DbError> {
    let sql = format!(
        "SELECT json_group_array(json_object('player', player, 'name', name,
            'tally', json_object('played', played, 'beaten', beaten, 'wins', wins, 'points', points)))
        FROM (
            SELECT m.player, m.name, count(*) AS played, sum(r.beaten) AS beaten,
                sum(r.won) AS wins, sum(r.points) AS points
            FROM ({RANKED_MEMBERS}) m
            CROSS JOIN match_results r ON r.player = m.player AND r.place = ?1 AND r.ended_at >= ?2
            WHERE r.counts AND (?3 IS NULL OR r.season = ?3) AND (?4 IS NULL OR r.channel = ?4)
            GROUP BY m.player)"
    );
    let json: String = sqlx::query_scalar(AssertSqlSafe(sql))
        .bind(filter.place)
        .bind(Time(filter.since))
        .bind(filter.season)
        .bind(filter.channel)
        .fetch_one(db)
        .await?;
    from_json(&json, "result")
}

/// A player's history in matches, in one place or in all of theirs.
pub async fn match_record(
    db: &mut Db,
    player: PlayerId,
    place: Option<PlaceId>,
) -> Result<MatchRecord, DbError> {
    let sql = "SELECT coalesce(sum(counts), 0), coalesce(sum(won * counts), 0),
            coalesce(sum(points * counts), 0), coalesce(max(points * counts), 0),
            coalesce(sum(NOT counts), 0), coalesce(sum(beaten * counts), 0)
        FROM match_results WHERE player = ?1
            AND place IN (
                SELECT place FROM members WHERE player = ?1 AND (?2 IS NULL OR place = ?2))";
    let query = sqlx::query_as(sql).bind(player).bind(place);
    let (played, wins, points, best, uncounted, beaten) = query.fetch_one(db).await?;
    Ok(MatchRecord {
        tally: MatchTally {
            played,
            beaten,
            wins,
            points,
        },
        best,
        uncounted,
    })
}
