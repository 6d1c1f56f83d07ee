//! The rounds of matches, and the secrets that wait to become one.

use sqlx::AssertSqlSafe;

use crate::{
    db::{Db, StoreError, from_json, parse, timestamp},
    game::{
        Secret,
        matches::{Bringer, Round, RoundEnd, RoundSecret},
    },
    ids::{ChannelId, MatchId, PlaceId, PlayerId, RoundId},
    store::puzzle_columns::{self, PuzzleColumns},
};

const UNREADABLE: StoreError = StoreError::Unreadable("round");

/// The column that holds round `r` of match `m`, for [`RoundRow`].
pub(super) fn column() -> String {
    format!(
        "json_array(r.id, r.kind, r.clue, r.bringer,
            (SELECT name FROM members WHERE place = m.place AND player = r.bringer),
            r.number, r.opened_at, r.deadline, r.helped_position, r.closed_at, r.outcome,
            json((SELECT json_array({}) FROM match_rounds WHERE id = r.id)))",
        puzzle_columns::NAMES
    )
}

/// The items of that column, in order.
#[derive(serde::Deserialize)]
pub(super) struct RoundRow {
    id: RoundId,
    kind: String,
    clue: Option<String>,
    bringer: Option<PlayerId>,
    bringer_name: Option<String>,
    number: Option<u32>,
    opened_at: Option<i64>,
    deadline: Option<i64>,
    helped_position: Option<usize>,
    closed_at: Option<i64>,
    outcome: Option<String>,
    puzzle: PuzzleColumns,
}

impl RoundRow {
    /// The round, which must have opened.
    pub(super) fn decode(mut self) -> Result<Round, StoreError> {
        let mut end = None;
        if let (Some(at), Some(outcome)) = (self.closed_at, self.outcome.take()) {
            end = Some(RoundEnd {
                at: timestamp(at)?,
                outcome: parse(&outcome, "round")?,
            });
        }
        Ok(Round {
            id: self.id,
            number: self.number.ok_or(UNREADABLE)?,
            opened_at: timestamp(self.opened_at.ok_or(UNREADABLE)?)?,
            deadline: timestamp(self.deadline.ok_or(UNREADABLE)?)?,
            helped_position: self.helped_position,
            end,
            secret: self.secret()?,
        })
    }

    fn secret(self) -> Result<RoundSecret, StoreError> {
        let kind = parse(&self.kind, "round")?;
        let (puzzle, theme) = self.puzzle.decode(kind).ok_or(UNREADABLE)?;
        let name = self.bringer_name;
        Ok(RoundSecret {
            puzzle,
            clue: self.clue,
            theme,
            bringer: self.bringer.map(|player| Bringer { player, name }),
        })
    }
}

/// Stores a secret as a round that has not opened, in place of any other from its bringer.
pub async fn insert(db: &mut Db, id: MatchId, secret: &RoundSecret) -> Result<RoundId, StoreError> {
    let sql = format!(
        "INSERT OR REPLACE INTO match_rounds (match_id, bringer, kind, clue, {})
        VALUES (?, ?, ?, ?, {})",
        puzzle_columns::NAMES,
        puzzle_columns::PARAMETERS
    );
    let query = sqlx::query(AssertSqlSafe(sql))
        .bind(id.0)
        .bind(secret.bringer.as_ref().map(|bringer| bringer.player.0))
        .bind(secret.puzzle.kind().into_str())
        .bind(&secret.clue);
    let puzzle = PuzzleColumns::of(&secret.puzzle, secret.theme.as_ref());
    let inserted = puzzle.bind(query).execute(db).await?;
    Ok(RoundId(inserted.last_insert_rowid()))
}

/// Stores that a round has opened, or how it has closed.
pub async fn save(db: &mut Db, round: &Round) -> Result<(), StoreError> {
    let sql =
        "UPDATE match_rounds SET number = ?, opened_at = ?, deadline = ?, helped_position = ?,
            closed_at = ?, outcome = ?
        WHERE id = +?";
    sqlx::query(sql)
        .bind(round.number)
        .bind(round.opened_at.as_millisecond())
        .bind(round.deadline.as_millisecond())
        .bind(round.helped_position.map(|position| position as u32))
        .bind(round.end.map(|end| end.at.as_millisecond()))
        .bind(round.outcome().map(|outcome| outcome.into_str()))
        .bind(round.id.0)
        .execute(db)
        .await?;
    Ok(())
}

/// The secrets that were brought to a match and have not been played, in the order that they came.
pub async fn waiting(db: &mut Db, id: MatchId) -> Result<Vec<(RoundId, RoundSecret)>, StoreError> {
    let sql = format!(
        "SELECT {} FROM matches m CROSS JOIN match_rounds r ON r.match_id = m.id
        WHERE m.id = ? AND r.number IS NULL ORDER BY r.id",
        column()
    );
    let rows: Vec<String> = sqlx::query_scalar(AssertSqlSafe(sql))
        .bind(id.0)
        .fetch_all(db)
        .await?;
    let mut secrets = Vec::new();
    for json in rows {
        let row: RoundRow = from_json(&json, "round")?;
        secrets.push((row.id, row.secret()?));
    }
    Ok(secrets)
}

/// Who brought each of those.
pub async fn bringers(db: &mut Db, id: MatchId) -> Result<Vec<Bringer>, StoreError> {
    let secrets = waiting(db, id).await?.into_iter();
    Ok(secrets.filter_map(|(_, secret)| secret.bringer).collect())
}

/// Deletes a member's secret from a match, if it has not been played.
pub async fn withdraw(db: &mut Db, id: MatchId, bringer: PlayerId) -> Result<(), StoreError> {
    sqlx::query("DELETE FROM match_rounds WHERE match_id = ? AND bringer = ? AND number IS NULL")
        .bind(id.0)
        .bind(bringer.0)
        .execute(db)
        .await?;
    Ok(())
}

/// The words of a channel's last rounds.
pub async fn recent_words(
    db: &mut Db,
    place: PlaceId,
    channel: ChannelId,
    count: u32,
) -> Result<Vec<Secret<String>>, StoreError> {
    let sql = "SELECT r.spelling FROM matches m CROSS JOIN match_rounds r ON r.match_id = m.id
        WHERE m.place = ? AND m.channel = ? AND r.spelling IS NOT NULL ORDER BY m.id DESC LIMIT +?";
    let spellings = sqlx::query_scalar(sql)
        .bind(place.0)
        .bind(channel.0.cast_signed())
        .bind(count)
        .fetch_all(db)
        .await?;
    Ok(spellings.into_iter().map(Secret::new).collect())
}

/// Deletes what a match kept only while it was live.
pub async fn clear_up(db: &mut Db, id: MatchId) -> Result<(), StoreError> {
    for sql in [
        "DELETE FROM match_rounds WHERE match_id = ? AND number IS NULL",
        "DELETE FROM left_matches WHERE match_id = ?",
        "UPDATE matches SET pack_id = NULL, pack_text = NULL WHERE id = ?",
    ] {
        sqlx::query(sql).bind(id.0).execute(&mut *db).await?;
    }
    Ok(())
}
