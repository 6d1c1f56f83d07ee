//! Who is in which team of a match, and how those teams ended.

use sqlx::AssertSqlSafe;

use crate::{
    db::{Db, DbError, accounts::RANKED_MEMBERS, from_json},
    game::{
        matches::{Match, MatchTeam, standings::PlayerPoints, teams::Teammate},
        standings::leaderboard::Ranking,
    },
    ids::{MatchId, PlayerId},
};

/// Puts a member in a team, and out of any other.
pub async fn save(
    db: &mut Db,
    id: MatchId,
    player: PlayerId,
    team: MatchTeam,
) -> Result<(), DbError> {
    let sql = "INSERT OR REPLACE INTO match_teams (match_id, player, team) VALUES (?, ?, ?)";
    sqlx::query(sql)
        .bind(id)
        .bind(player)
        .bind(team)
        .execute(db)
        .await?;
    Ok(())
}

/// The members of a match's teams, less those who are excluded.
pub async fn members(db: &mut Db, state: &Match) -> Result<Vec<Teammate>, DbError> {
    let sql = format!(
        "SELECT json_group_array(json_object('name', m.name, 'team', t.team))
        FROM match_teams t CROSS JOIN ({RANKED_MEMBERS}) m ON m.player = t.player
        WHERE t.match_id = +?2"
    );
    let json: String = sqlx::query_scalar(AssertSqlSafe(sql))
        .bind(state.header.place)
        .bind(state.header.id)
        .fetch_one(db)
        .await?;
    from_json(&json, "team")
}

/// Stores the points with which a match's teams have ended, if it has teams.
pub async fn save_final_points(
    db: &mut Db,
    state: &Match,
    players: &Ranking<PlayerPoints>,
) -> Result<(), DbError> {
    let points = Vec::from_iter(
        state
            .team_ranking(players)
            .into_iter()
            .map(|(_, team)| team),
    );
    if points.is_empty() {
        return Ok(());
    }
    let json = serde_json::to_string(&points).map_err(|_| DbError::Unreadable("team"))?;
    let query = sqlx::query("UPDATE matches SET team_points = ? WHERE id = +?");
    query.bind(json).bind(state.header.id).execute(db).await?;
    Ok(())
}
