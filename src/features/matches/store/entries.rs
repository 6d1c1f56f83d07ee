//! Members' answers in a round.

use jiff::Timestamp;
use sqlx::AssertSqlSafe;

use crate::{
    db::{
        Db, DbError, Time,
        accounts::{Fingerprint, RANKED_MEMBERS},
        from_json,
    },
    game::{
        Feedback, Secret,
        matches::{Effort, Entry, Match, Round, RoundField, Tries},
        play::puzzle::{SavedInput, SavedMove},
        words::word::Word,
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

/// One member's guesses in a round. One who has never played any game has none.
pub async fn tries(db: &mut Db, round: &Round, player: Option<PlayerId>) -> Result<Tries, DbError> {
    let Some(player) = player else {
        return Ok(Tries::default());
    };
    let sql = "SELECT number, word, is_free, played_at FROM match_guesses
        WHERE round = +? AND player = +? ORDER BY number";
    let query = sqlx::query_as(sql).bind(round.id).bind(player);
    let rows: Vec<(u32, String, bool, Time)> = query.fetch_all(db).await?;
    let mut saved = Vec::new();
    for (number, word, is_free, Time(at)) in rows {
        saved.push(SavedMove {
            number,
            player,
            input: SavedInput::Word(Word::restore(&word).ok_or(UNREADABLE)?),
            is_free,
            at,
        });
    }
    Tries::restore(round, saved).ok_or(UNREADABLE)
}

/// Stores the last of a member's guesses.
pub async fn save_last_guess(db: &mut Db, round: RoundId, tries: &Tries) -> Result<(), DbError> {
    let last = tries.moves().last().ok_or(UNREADABLE)?;
    let Feedback::Word { guess, .. } = &last.feedback else {
        return Err(UNREADABLE);
    };
    let sql = "INSERT INTO match_guesses (round, player, number, word, is_free, played_at)
        VALUES (?, ?, ?, ?, ?, ?)";
    sqlx::query(sql)
        .bind(round)
        .bind(last.player)
        .bind(tries.moves().len() as u32)
        .bind(guess.as_str())
        .bind(last.is_free)
        .bind(Time(last.at))
        .execute(db)
        .await?;
    Ok(())
}

/// A member's own estimate in a round, in cents.
pub async fn estimate(
    db: &mut Db,
    round: RoundId,
    player: Option<PlayerId>,
) -> Result<Option<u64>, DbError> {
    let sql =
        "SELECT estimate FROM match_entries WHERE round = +? AND player = +? AND estimate > 0";
    let query = sqlx::query_scalar(sql).bind(round).bind(player);
    Ok(query.fetch_optional(db).await?)
}

/// Stores how far a member has got.
#[expect(clippy::disallowed_methods, reason = "the estimate is being stored")]
pub async fn save(
    db: &mut Db,
    round: RoundId,
    player: PlayerId,
    effort: &Effort,
    done: Option<(Timestamp, u32)>,
) -> Result<(), DbError> {
    let (effort, estimate) = match effort {
        Effort::Searching => ("searching", None),
        Effort::Found => ("found", None),
        Effort::OutOfTries => ("out", None),
        Effort::Estimated(cents) => ("estimated", Some(cents.expose().cast_signed())),
    };
    let sql = "INSERT INTO match_entries (round, player, effort, estimate, done_at, turn)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6)
        ON CONFLICT DO UPDATE SET effort = ?3, estimate = ?4, done_at = ?5, turn = ?6";
    sqlx::query(sql)
        .bind(round)
        .bind(player)
        .bind(effort)
        .bind(estimate)
        .bind(done.map(|(at, _)| Time(at)))
        .bind(done.map(|(_, turn)| turn))
        .execute(db)
        .await?;
    Ok(())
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
        "SELECT
            (SELECT json_group_array(
                json_object('player', e.player, 'name', m.name, 'effort', e.effort,
                    'done_at', e.done_at, 'turn', e.turn, 'estimate', e.estimate))
            FROM match_entries e CROSS JOIN ({RANKED_MEMBERS}) m ON m.player = e.player
            WHERE e.round = +?2 AND e.effort <> 'brought'),
            (SELECT json_group_array(DISTINCT e.player)
            FROM match_rounds r CROSS JOIN match_entries e ON e.round = r.id
            CROSS JOIN ({RANKED_MEMBERS}) m ON m.player = e.player
            WHERE r.match_id = +?3 AND r.number IN (?4 - 1, ?4 - 2)),
            EXISTS (SELECT 1 FROM match_presses WHERE round = +?2)"
    );
    let (entries, regulars, has_an_open_form): (String, String, bool) =
        sqlx::query_as(AssertSqlSafe(sql))
            .bind(state.header.place)
            .bind(round.id)
            .bind(state.header.id)
            .bind(round.number)
            .fetch_one(db)
            .await?;
    let rows: Vec<EntryRow> = from_json(&entries, "answer")?;
    Ok(RoundField {
        entries: rows.into_iter().map(decode).collect::<Result<_, _>>()?,
        regulars: from_json(&regulars, "answer")?,
        has_an_open_form,
    })
}

/// Whether a member has played in a match's latest round or in the two before it.
pub async fn is_regular(
    db: &mut Db,
    state: &Match,
    player: Option<PlayerId>,
) -> Result<bool, DbError> {
    let sql =
        "SELECT EXISTS (SELECT 1 FROM match_rounds r CROSS JOIN match_entries e ON e.round = r.id
        WHERE r.match_id = +? AND r.number >= ? - 2 AND e.player = +?)";
    let query = sqlx::query_scalar(sql).bind(state.header.id);
    Ok(query
        .bind(state.round_number())
        .bind(player)
        .fetch_one(db)
        .await?)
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
pub async fn forget_press(db: &mut Db, round: RoundId, member: Fingerprint) -> Result<(), DbError> {
    let sql = "DELETE FROM match_presses WHERE round = +? AND fingerprint = +?";
    sqlx::query(sql)
        .bind(round)
        .bind(member)
        .execute(db)
        .await?;
    Ok(())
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
