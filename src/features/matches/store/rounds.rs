//! The rounds of matches, and the secrets that wait to become one.

use sqlx::{AssertSqlSafe, FromRow, Row, sqlite::SqliteRow};

use crate::{
    db::{BufferedDb, Db, DbError, GivenRow, Time, execute_each, from_json, time_of},
    features::play::store::puzzle_columns::{self, PARAMETERS, PuzzleColumns},
    game::{
        Secret,
        matches::{Bringer, Match, Round, RoundEnd, RoundSecret},
    },
    ids::{ChannelId, MatchId, PlaceId, PlayerId, RoundId},
    languages::Audience,
};

/// The columns of round `r` of match `m`, for [`decode`].
pub const COLUMNS: &str = "r.*,
    (SELECT name FROM members WHERE place = m.place AND player = r.bringer) AS bringer_name,
    (SELECT json_group_array(json_object('player', e.player,
        'name', (SELECT name FROM members WHERE place = m.place AND player = e.player AND NOT EXISTS (
            SELECT 1 FROM players p CROSS JOIN exclusions x ON x.fingerprint = p.fingerprint
            WHERE p.id = e.player AND x.place = m.place))))
    FROM match_entries e INDEXED BY match_entries_of_bringers
    WHERE e.round = r.id AND e.effort = 'brought' AND e.player <> r.bringer) AS sharers";

/// The round of a row that has [`COLUMNS`], unless it has none or that round has not opened.
pub fn decode(row: &SqliteRow) -> Result<Option<Round>, DbError> {
    let Some(number) = row.try_get("number")? else {
        return Ok(None);
    };
    let closed_at: Option<Time> = row.try_get("closed_at")?;
    let end = closed_at.zip(row.try_get("outcome")?);
    let helped_position: Option<u32> = row.try_get("helped_position")?;
    Ok(Some(Round {
        id: row.try_get("id")?,
        number,
        opened_at: time_of(row, "opened_at")?,
        deadline: time_of(row, "deadline")?,
        helped_position: helped_position.map(|position| position as usize),
        was_paused: row.try_get("was_paused")?,
        end: end.map(|(Time(at), outcome)| RoundEnd { at, outcome }),
        secret: decode_secret(row)?,
    }))
}

fn decode_secret(row: &SqliteRow) -> Result<RoundSecret, DbError> {
    let puzzle = PuzzleColumns::from_row(row)?.decode(row.try_get("kind")?);
    let (puzzle, theme) = puzzle.ok_or(DbError::Unreadable("round"))?;
    let bringer: Option<PlayerId> = row.try_get("bringer")?;
    let name = row.try_get("bringer_name")?;
    Ok(RoundSecret {
        puzzle,
        clue: row.try_get("clue")?,
        theme,
        bringer: bringer.map(|player| Bringer { player, name }),
        sharers: from_json(row.try_get("sharers")?, "round")?,
    })
}

/// Stores a secret as a round that has not opened.
pub async fn insert(db: &mut Db, id: MatchId, secret: &RoundSecret) -> Result<RoundId, DbError> {
    let sql = format!(
        "INSERT INTO match_rounds (match_id, bringer, kind, clue, {})
        VALUES (?, ?, ?, ?, {})",
        puzzle_columns::NAMES,
        PARAMETERS
    );
    let query = sqlx::query(AssertSqlSafe(sql))
        .bind(id)
        .bind(secret.bringer.as_ref().map(|bringer| bringer.player))
        .bind(secret.puzzle.kind())
        .bind(&secret.clue);
    let puzzle = PuzzleColumns::of(&secret.puzzle, secret.theme.as_ref());
    let inserted = puzzle.bind(query).execute(db).await?;
    Ok(RoundId(inserted.last_insert_rowid()))
}

/// Stores that a round has opened, or how it has closed.
pub async fn save(db: &mut Db, round: &Round) -> Result<(), DbError> {
    let sql =
        "UPDATE match_rounds SET number = ?, opened_at = ?, deadline = ?, helped_position = ?,
            was_paused = ?, closed_at = ?, outcome = ?, tally = NULL
        WHERE id = +?";
    sqlx::query(sql)
        .bind(round.number)
        .bind(Time(round.opened_at))
        .bind(Time(round.deadline))
        .bind(round.helped_position.map(|position| position as u32))
        .bind(round.was_paused)
        .bind(round.end.map(|end| Time(end.at)))
        .bind(round.outcome())
        .bind(round.id)
        .execute(db)
        .await?;
    Ok(())
}

/// Stores the languages that a round is played in.
pub fn save_audience(db: &mut BufferedDb<'_>, round: RoundId, audience: Audience) {
    let sql = "UPDATE match_rounds SET audience = given.audience FROM given WHERE id = given.round";
    let row = GivenRow::default()
        .with("round", round)
        .with("audience", audience);
    db.write_later(sql, row);
}

/// Stores who skipped a match's latest round, which is `None` for a host who has never played.
pub async fn save_skipper(
    db: &mut Db,
    state: &Match,
    host: Option<PlayerId>,
) -> Result<(), DbError> {
    let query = sqlx::query("UPDATE match_rounds SET skipper = ? WHERE id = +?").bind(host);
    query
        .bind(state.round().map(|round| round.id))
        .execute(db)
        .await?;
    Ok(())
}

/// The rounds of a match that have closed, in order.
pub async fn closed(db: &mut Db, id: MatchId) -> Result<Vec<Round>, DbError> {
    let sql = format!(
        "SELECT {COLUMNS} FROM matches m CROSS JOIN match_rounds r ON r.match_id = m.id
        WHERE m.id = ? AND r.closed_at IS NOT NULL ORDER BY r.number"
    );
    let rows = sqlx::query(AssertSqlSafe(sql)).bind(id).fetch_all(db);
    let round = |row| decode(row).transpose();
    rows.await?.iter().filter_map(round).collect()
}

/// The secrets that were brought to a match and have not been played, in the order that they came.
pub async fn waiting(db: &mut Db, id: MatchId) -> Result<Vec<(RoundId, RoundSecret)>, DbError> {
    let sql = format!(
        "SELECT {COLUMNS} FROM matches m CROSS JOIN match_rounds r ON r.match_id = m.id
        WHERE m.id = ? AND r.number IS NULL ORDER BY r.id"
    );
    let rows = sqlx::query(AssertSqlSafe(sql)).bind(id).fetch_all(db);
    let secret = |row: &SqliteRow| Ok((row.try_get("id")?, decode_secret(row)?));
    rows.await?.iter().map(secret).collect()
}

/// Who brought each of the secrets that wait in a match.
pub async fn bringers(db: &mut Db, id: MatchId) -> Result<Vec<Bringer>, DbError> {
    let secrets = waiting(db, id).await?.into_iter();
    Ok(secrets.filter_map(|(_, secret)| secret.bringer).collect())
}

/// Deletes a member's secret from a match. False if they have none that waits to be played.
pub async fn withdraw(db: &mut Db, id: MatchId, bringer: PlayerId) -> Result<bool, DbError> {
    let sql = "DELETE FROM match_rounds WHERE match_id = ? AND bringer = ? AND number IS NULL";
    let deleted = sqlx::query(sql).bind(id).bind(bringer).execute(db).await?;
    Ok(deleted.rows_affected() > 0)
}

/// The words of a channel's last rounds.
pub async fn recent_words(
    db: &mut Db,
    place: PlaceId,
    channel: ChannelId,
    count: u32,
) -> Result<Vec<Secret<String>>, DbError> {
    let sql = "SELECT r.spelling FROM matches m CROSS JOIN match_rounds r ON r.match_id = m.id
        WHERE m.place = ? AND m.channel = ? AND r.spelling IS NOT NULL ORDER BY m.id DESC LIMIT +?";
    let spellings = sqlx::query_scalar(sql)
        .bind(place)
        .bind(channel)
        .bind(count)
        .fetch_all(db)
        .await?;
    Ok(spellings.into_iter().map(Secret::new).collect())
}

/// Deletes what a match kept only while it was live.
pub async fn clear_up(db: &mut Db, id: MatchId) -> Result<(), DbError> {
    let statements = [
        "DELETE FROM match_rounds WHERE match_id = ? AND number IS NULL",
        "DELETE FROM match_presses WHERE round IN (SELECT id FROM match_rounds WHERE match_id = ?)",
        // Whoever picked a team and never played has no place in the results.
        "DELETE FROM match_teams WHERE match_id = ?1 AND player NOT IN (
            SELECT e.player FROM match_rounds r CROSS JOIN match_entries e ON e.round = r.id
            WHERE r.match_id = ?1)",
        "DELETE FROM left_matches WHERE match_id = ?",
        "UPDATE matches SET pack_id = NULL, pack_text = NULL, pack_reading = NULL, pack_language = NULL
            WHERE id = ?",
    ];
    execute_each(db, &statements, id).await
}
