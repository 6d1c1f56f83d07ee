//! All that says when a match next moves on, read in one statement.

use std::sync::LazyLock;

use sqlx::Row;

use super::match_row;
use crate::{
    db::{Community, Db, DbError, Time, accounts::ranked_members_of, places},
    game::{
        Settings,
        matches::{Attendance, Match},
    },
    ids::MatchId,
};

/// A match, as its clock needs it.
pub struct MatchClock {
    /// The match.
    pub state: Match,
    /// Whether its latest round waits for anyone.
    pub attendance: Attendance,
    /// Its community's settings.
    pub settings: Settings,
}

/// The search ends at the first member who is waited for, so a crowd is seldom read to its end.
static SQL: LazyLock<String> = LazyLock::new(|| {
    let is_ranked = concat!(
        "EXISTS (",
        ranked_members_of!("m.place"),
        " AND player = e.player)"
    );
    let all_done_at = format!(
        "CASE
            WHEN r.closed_at IS NOT NULL THEN NULL
            WHEN EXISTS (SELECT 1 FROM match_presses WHERE round = r.id) THEN NULL
            WHEN EXISTS (SELECT 1 FROM match_entries e
                WHERE e.round = r.id AND e.effort = 'searching' AND {is_ranked}) THEN NULL
            WHEN EXISTS (SELECT 1
                FROM match_rounds earlier CROSS JOIN match_entries e ON e.round = earlier.id
                WHERE earlier.match_id = m.id AND earlier.number BETWEEN r.number - 2 AND r.number - 1
                    AND e.player IS NOT r.bringer
                    AND NOT EXISTS (SELECT 1 FROM match_entries WHERE round = r.id AND player = e.player)
                    AND {is_ranked}) THEN NULL
            ELSE (SELECT max(e.done_at) FROM match_entries e WHERE e.round = r.id AND {is_ranked})
        END"
    );
    let columns = format!(", {}, {all_done_at} AS all_done_at", places::COLUMNS);
    match_row::query_with(&columns)
});

/// A match, unless there is none or its community has been erased.
pub async fn load(db: &mut Db, id: MatchId) -> Result<Option<MatchClock>, DbError> {
    let query = sqlx::query(SQL.as_str()).bind(id);
    let Some(row) = query.fetch_optional(db).await? else {
        return Ok(None);
    };
    let all_done_at: Option<Time> = row.try_get("all_done_at")?;
    Ok(Some(MatchClock {
        state: match_row::decode(&row)?,
        attendance: all_done_at.map_or(Attendance::Waiting, |Time(at)| Attendance::AllDone(at)),
        settings: Community::read(&row)?.settings,
    }))
}
