//! Members' answers in a round.

use jiff::Timestamp;
use sqlx::AssertSqlSafe;

use crate::{
    db::{
        BufferedDb, Db, DbError, GivenRow, Time,
        accounts::{Fingerprint, RANKED_MEMBERS},
        from_json,
    },
    game::{
        Feedback, Secret,
        matches::{Effort, Entry, Match, RoundField, Tries},
    },
    ids::{PlayerId, RoundId},
};

const UNREADABLE: DbError = DbError::Unreadable("answer");

#[derive(serde::Deserialize)]
struct EntryRow<'a> {
    player: PlayerId,
    name: String,
    effort: &'a str,
    done_at: Option<Time>,
    turn: Option<u32>,
    estimate: Option<u64>,
}

/// Stores the last of a member's guesses.
pub fn save_last_guess(
    db: &mut BufferedDb<'_>,
    round: RoundId,
    tries: &Tries,
) -> Result<(), DbError> {
    let last = tries.moves().last().ok_or(UNREADABLE)?;
    let Feedback::Word { guess, .. } = &last.feedback else {
        return Err(UNREADABLE);
    };
    let sql = "INSERT INTO match_guesses (round, player, number, word, is_free, played_at)
        SELECT round, player, number, word, is_free, played_at FROM given";
    let row = GivenRow::default()
        .with("round", round)
        .with("player", last.player)
        .with("number", tries.moves().len())
        .with("word", guess.as_str())
        .with("is_free", last.is_free)
        .with("played_at", Time(last.at));
    db.write_later(sql, row);
    Ok(())
}

/// Stores how far a member has got, and the points that they have won by it.
#[expect(clippy::disallowed_methods, reason = "the estimate is being stored")]
pub fn save(
    db: &mut BufferedDb<'_>,
    (round, player): (RoundId, PlayerId),
    effort: &Effort,
    done: Option<(Timestamp, u32)>,
    points: u32,
) {
    let (effort, estimate) = match effort {
        Effort::Searching => ("searching", None),
        Effort::Found => ("found", None),
        Effort::OutOfTries => ("out", None),
        Effort::Estimated(cents) => ("estimated", Some(cents.expose().cast_signed())),
    };
    // `WHERE true` tells SQLite that the `ON` is no join's.
    let sql = "INSERT INTO match_entries (round, player, effort, estimate, done_at, turn, points)
        SELECT round, player, effort, estimate, done_at, turn, points FROM given WHERE true
        ON CONFLICT DO UPDATE SET effort = excluded.effort, estimate = excluded.estimate,
            done_at = excluded.done_at, turn = excluded.turn, points = excluded.points";
    let row = GivenRow::default()
        .with("round", round)
        .with("player", player)
        .with("effort", effort)
        .with("estimate", estimate)
        .with("done_at", done.map(|(at, _)| Time(at)))
        .with("turn", done.map(|(_, turn)| turn))
        .with("points", points);
    db.write_later(sql, row);
}

/// Stores that a member brought the same word as a round's bringer.
pub async fn save_sharer(db: &mut Db, round: RoundId, player: PlayerId) -> Result<(), DbError> {
    let sql = "INSERT INTO match_entries (round, player, effort) VALUES (?, ?, 'brought')";
    sqlx::query(sql)
        .bind(round)
        .bind(player)
        .execute(db)
        .await?;
    Ok(())
}

/// How many have found the word of a match's latest round by a time, counted no further than `most`.
pub async fn finder_count(
    db: &mut Db,
    state: &Match,
    by: Timestamp,
    most: usize,
) -> Result<usize, DbError> {
    let sql = format!(
        "SELECT count(*) FROM (
            SELECT 1 FROM match_entries e CROSS JOIN ({RANKED_MEMBERS}) m ON m.player = e.player
            WHERE e.round = +?2 AND e.effort = 'found' AND e.done_at <= +?3 LIMIT +?4)"
    );
    let count: u32 = sqlx::query_scalar(AssertSqlSafe(sql))
        .bind(state.header.place)
        .bind(state.round().map(|round| round.id))
        .bind(Time(by))
        .bind(most as u32)
        .fetch_one(db)
        .await?;
    Ok(count as usize)
}

/// The field of a match's latest round. It is empty in the lobby.
pub async fn field(db: &mut Db, state: &Match) -> Result<RoundField, DbError> {
    let Some(round) = state.round() else {
        return Ok(RoundField::default());
    };
    let sql = format!(
        "SELECT json_group_array(
            json_object('player', e.player, 'name', m.name, 'effort', e.effort,
                'done_at', e.done_at, 'turn', e.turn, 'estimate', e.estimate))
        FROM match_entries e CROSS JOIN ({RANKED_MEMBERS}) m ON m.player = e.player
        WHERE e.round = +?2 AND e.effort <> 'brought'"
    );
    let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(state.header.place);
    let json: String = query.bind(round.id).fetch_one(db).await?;
    let rows: Vec<EntryRow> = from_json(&json, "answer")?;
    Ok(RoundField {
        entries: rows.into_iter().map(decode).collect::<Result<_, _>>()?,
    })
}

/// Stores that a member has pressed a round's button, unless that round has closed since.
pub async fn save_press(db: &mut Db, round: RoundId, member: Fingerprint) -> Result<(), DbError> {
    let sql = "INSERT OR IGNORE INTO match_presses (round, fingerprint)
        SELECT id, ?2 FROM match_rounds WHERE id = +?1 AND closed_at IS NULL";
    sqlx::query(sql)
        .bind(round)
        .bind(member)
        .execute(db)
        .await?;
    Ok(())
}

/// Forgets a member's press, now that they have answered.
pub fn forget_press(db: &mut BufferedDb<'_>, round: RoundId, member: Fingerprint) {
    let sql = "DELETE FROM match_presses
        WHERE (round, fingerprint) IN (SELECT round, unhex(fingerprint) FROM given)";
    let row = GivenRow::default()
        .with("round", round)
        .with("fingerprint", member);
    db.write_later(sql, row);
}

fn decode(row: EntryRow) -> Result<Entry, DbError> {
    let effort = match (row.effort, row.estimate) {
        (_, Some(cents)) => Effort::Estimated(Secret::new(cents)),
        ("searching", None) => Effort::Searching,
        ("found", None) => Effort::Found,
        ("out", None) => Effort::OutOfTries,
        _ => return Err(UNREADABLE),
    };
    Ok(Entry {
        player: row.player,
        name: row.name,
        effort,
        done: row.done_at.map(|at| at.0).zip(row.turn),
    })
}
