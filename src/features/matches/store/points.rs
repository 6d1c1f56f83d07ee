//! The points that members' answers were worth. Those of a round count unless it is cut short.

use serde_json::json;
use sqlx::AssertSqlSafe;

use crate::{
    db::{BufferedDb, Db, DbError, GivenRow, accounts::RANKED_MEMBERS, from_json},
    game::{
        matches::{
            Match, RunningTally,
            standings::{PlayerPoints, by_points},
        },
        standings::leaderboard::Ranking,
    },
    ids::{PlayerId, RoundId},
};

/// The sum of entries `e` in rounds `played`. An open round's count already, and those of one cut short do not.
const TOTAL: &str = "sum(e.points * (coalesce(played.outcome, 'scored') = 'scored'))";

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

/// The SQL for a player's points in a match, given that for their ids. It is NULL if they have not played.
pub fn total_of(match_id: &str, player: &str) -> String {
    format!(
        "(SELECT {TOTAL} FROM match_rounds played CROSS JOIN match_entries e ON e.round = played.id
        WHERE played.match_id = {match_id} AND e.player = {player})"
    )
}

/// A player's points in a match.
pub async fn total(db: &mut Db, state: &Match, player: PlayerId) -> Result<u32, DbError> {
    let sql = format!("SELECT coalesce({}, 0)", total_of("+?", "+?"));
    let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(state.header.id);
    Ok(query.bind(player).fetch_one(db).await?)
}

/// Counts a match's players by their totals and their teams, which reads every answer of every round.
pub async fn count_tally(db: &mut Db, state: &Match) -> Result<RunningTally, DbError> {
    let sql = format!(
        "SELECT json_object(
            'totals', json((SELECT json_group_object(total, players) FROM (
                SELECT total, count(*) AS players FROM (
                    SELECT e.player, {TOTAL} AS total
                    FROM match_rounds played CROSS JOIN match_entries e ON e.round = played.id
                    WHERE played.match_id = +?2 GROUP BY e.player)
                CROSS JOIN ({RANKED_MEMBERS}) USING (player) GROUP BY total))),
            'teams', json((SELECT json_group_object(team, players) FROM (
                SELECT team, count(*) AS players
                FROM match_teams CROSS JOIN ({RANKED_MEMBERS}) USING (player)
                WHERE match_id = +?2 GROUP BY team))))"
    );
    let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(state.header.place);
    let json: String = query.bind(state.header.id).fetch_one(db).await?;
    from_json(&json, "tally")
}

/// Keeps a match's tally with its open round. Whatever else changes a total or a team must drop it, as
/// saving the round and an erasure do. For exclusions, the triggers of migration 12 see to it.
pub fn keep_tally(db: &mut BufferedDb<'_>, round: RoundId, tally: &RunningTally) {
    let sql = "UPDATE match_rounds SET tally = given.tally FROM given WHERE id = given.round";
    let row = GivenRow::default()
        .with("round", round)
        .with("tally", serde_json::to_string(tally).ok());
    db.write_later(sql, row);
}
