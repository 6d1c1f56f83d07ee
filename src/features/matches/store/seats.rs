//! A member, a match and their own part in it: all that an answer needs, read in one statement. Nothing in
//! it grows with the number of players.

use std::sync::LazyLock;

use sqlx::Row;

use super::{match_row, points::total_of, rounds};
use crate::{
    db::{DbError, MemberRead, StoredRow, Time, accounts, from_json},
    game::{
        Kind,
        matches::{Match, MatchTeam, OwnAnswers, Round, RunningTally, Tries},
        play::puzzle::{SavedInput, SavedMove},
        words::word::Word,
    },
    handler::Call,
    ids::MatchId,
};

const UNREADABLE: DbError = DbError::Unreadable("answer");

/// A match, and one member's part in it.
pub struct MatchSeat {
    /// The match.
    pub state: Match,
    /// What the member has answered in its latest round. Before the first, it is `Estimate(None)`.
    pub answers: OwnAnswers,
    /// Whether they erased their data while taking part.
    pub has_left: bool,
    /// Whether they have played in its latest round or in the two before it.
    pub is_regular: bool,
    /// Whether the round is waiting for a form that they have opened.
    pub has_pressed: bool,
    /// Their points, if they have played or brought any round.
    pub total: Option<u32>,
    /// Their team, if they have one.
    pub team: Option<MatchTeam>,
    /// The match's tally, unless it must be counted again.
    pub tally: Option<RunningTally>,
}

#[derive(serde::Deserialize)]
struct GuessRow<'a> {
    number: u32,
    word: &'a str,
    is_free: u8,
    played_at: Time,
}

static SQL: LazyLock<String> = LazyLock::new(|| {
    let columns = format!(
        ", {}, {}, {} AS own_total,
        (SELECT json_group_array(json_object(
                'number', number, 'word', word, 'is_free', is_free, 'played_at', played_at))
            FROM match_guesses WHERE round = r.id AND player = p.id) AS own_guesses,
        (SELECT estimate FROM match_entries WHERE round = r.id AND player = p.id) AS own_estimate,
        (SELECT team FROM match_teams WHERE match_id = m.id AND player = p.id) AS own_team,
        EXISTS (SELECT 1 FROM left_matches
            WHERE match_id = m.id AND fingerprint = unhex(given.fingerprint)) AS has_left,
        EXISTS (SELECT 1 FROM match_presses
            WHERE round = r.id AND fingerprint = unhex(given.fingerprint)) AS has_pressed,
        EXISTS (SELECT 1 FROM match_rounds lately CROSS JOIN match_entries e ON e.round = lately.id
            WHERE lately.match_id = m.id AND lately.number >= m.round - 2 AND e.player = p.id)
            AS is_regular",
        match_row::COLUMNS,
        rounds::COLUMNS,
        total_of("m.id", "p.id"),
    );
    let joins = format!(
        "LEFT JOIN matches m
            ON m.id = coalesce(given.match_id, (SELECT id FROM matches INDEXED BY one_live_match
                WHERE place = pl.id AND channel = given.channel AND ending IS NULL))
            AND m.place = pl.id AND m.channel = given.channel
        {}",
        match_row::JOIN_ROUND
    );
    accounts::query_with(&columns, &joins)
});

/// The read of a request's member and of a match, which is found only in its own channel. With no id, it is
/// the one that has not been ended there.
pub fn read_for(call: &Call, id: Option<MatchId>) -> MemberRead {
    call.member_read(&SQL).with("match_id", id)
}

/// The seat in the row of that read, if it found the match.
pub fn decode(row: &StoredRow) -> Result<Option<MatchSeat>, DbError> {
    if row.try_get::<Option<MatchId>, _>("id_of_match")?.is_none() {
        return Ok(None);
    }
    let state = match_row::decode(row)?;
    let answers = match state.round().filter(|round| round.kind() == Kind::Anagram) {
        Some(round) => OwnAnswers::Tries(decode_tries(row, round)?),
        None => OwnAnswers::Estimate(row.try_get("own_estimate")?),
    };
    let tally: Option<&str> = row.try_get("tally")?;
    Ok(Some(MatchSeat {
        state,
        answers,
        has_left: row.try_get("has_left")?,
        is_regular: row.try_get("is_regular")?,
        has_pressed: row.try_get("has_pressed")?,
        total: row.try_get("own_total")?,
        team: row.try_get("own_team")?,
        tally: tally.map(|json| from_json(json, "tally")).transpose()?,
    }))
}

fn decode_tries(row: &StoredRow, round: &Round) -> Result<Tries, DbError> {
    let mut guesses: Vec<GuessRow> = from_json(row.try_get("own_guesses")?, "answer")?;
    guesses.sort_unstable_by_key(|guess| guess.number);
    let mut saved = Vec::new();
    for guess in guesses {
        saved.push(SavedMove {
            number: guess.number,
            player: row.try_get("player")?,
            input: SavedInput::Word(Word::restore(guess.word).ok_or(UNREADABLE)?),
            is_free: guess.is_free == 1,
            at: guess.played_at.0,
        });
    }
    Tries::restore(round, saved).ok_or(UNREADABLE)
}
