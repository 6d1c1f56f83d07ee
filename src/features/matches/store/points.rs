//! The points that members' answers were worth. Those of a round count unless it is cut short.

use serde_json::json;
use sqlx::AssertSqlSafe;

use crate::{
    db::{Db, DbError, accounts::RANKED_MEMBERS, from_json},
    game::{
        matches::{
            Match,
            standings::{OwnScore, PlayerPoints, by_points},
        },
        standings::leaderboard::Ranking,
    },
    ids::{PlayerId, RoundId},
};

/// Stores a round's points in place of any that these players had, so that scoring it again adds nothing.
pub async fn save(db: &mut Db, round: RoundId, points: &[(PlayerId, u32)]) -> Result<(), DbError> {
    let points = points
        .iter()
        .map(|(player, points)| json!([player.0, points]));
    // Only a bringer has no entry yet. `WHERE true` tells SQLite that the `ON` is no join's.
    let sql = "INSERT INTO match_entries (round, player, effort, points)
        SELECT ?, value ->> 0, 'brought', value ->> 1 FROM json_each(?) WHERE true
        ON CONFLICT DO UPDATE SET points = excluded.points";
    sqlx::query(sql)
        .bind(round)
        .bind(serde_json::Value::from_iter(points).to_string())
        .execute(db)
        .await?;
    Ok(())
}

/// Ranks everyone who has played in a match's closed rounds, even in one that gave no points.
pub async fn ranking(db: &mut Db, state: &Match) -> Result<Ranking<PlayerPoints>, DbError> {
    let sql = format!(
        "SELECT json_group_array(
            json_object('player', player, 'name', name, 'by_round', json(by_round),
                'brought', json(brought),
                'skips', (SELECT count(*) FROM match_rounds WHERE skipper = own.player AND match_id = +?2),
                'team', (SELECT team FROM match_teams t WHERE match_id = +?2 AND t.player = own.player)))
        FROM (
            SELECT e.player, m.name,
                json_group_object(r.number, e.points) FILTER (WHERE r.outcome = 'scored') AS by_round,
                json_group_array(r.number) FILTER (WHERE e.effort = 'brought') AS brought
            FROM match_rounds r CROSS JOIN match_entries e ON e.round = r.id
            CROSS JOIN ({RANKED_MEMBERS}) m ON m.player = e.player
            WHERE r.match_id = +?2
                AND (r.outcome = 'scored' OR r.outcome IS NOT NULL AND e.effort <> 'brought')
            GROUP BY e.player) own"
    );
    let json: String = sqlx::query_scalar(AssertSqlSafe(sql))
        .bind(state.header.place)
        .bind(state.header.id)
        .fetch_one(db)
        .await?;
    Ok(by_points(from_json(&json, "score")?))
}

/// Where a member stands in a match, unless they have not played in it.
pub async fn own_score(
    db: &mut Db,
    state: &Match,
    player: Option<PlayerId>,
) -> Result<Option<OwnScore>, DbError> {
    let sql = format!(
        "WITH totals AS MATERIALIZED (
            SELECT player, total FROM (
                SELECT e.player, sum(e.points * (coalesce(r.outcome, 'scored') = 'scored')) AS total
                FROM match_rounds r CROSS JOIN match_entries e ON e.round = r.id
                WHERE r.match_id = +?2 GROUP BY e.player)
            CROSS JOIN ({RANKED_MEMBERS}) USING (player))
        SELECT own.total, iif(max(t.total) > 0, 1 + sum(t.total > own.total), NULL), count(*),
            (SELECT team FROM match_teams WHERE match_id = +?2 AND player = +?3)
        FROM totals own CROSS JOIN totals t WHERE own.player = +?3 GROUP BY own.player"
    );
    let row = sqlx::query_as(AssertSqlSafe(sql))
        .bind(state.header.place)
        .bind(state.header.id)
        .bind(player)
        .fetch_optional(db)
        .await?;
    Ok(row.map(|(points, rank, players, team)| OwnScore {
        points,
        rank,
        players,
        team,
    }))
}
