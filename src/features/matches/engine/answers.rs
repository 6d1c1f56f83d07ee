//! A member's guesses and estimates in a round.

use jiff::Timestamp;

use super::{access::check_has_not_left, ending};
use crate::{
    chat::Refusal,
    db::{BufferedDb, Db, DbError},
    features::matches::store::{entries, match_row, points, rounds, seats::MatchSeat, teams},
    game::{
        Secret,
        matches::{
            BONUSES, Effort, Match, OwnAnswers, OwnScore, Round, RunningTally, Tries,
            read_estimate, word_points,
        },
        prices::money::Money,
    },
    handler::{Caller, HandlerResult},
    ids::{PlayerId, RoundId},
};

/// What came of an answer.
pub enum Answered {
    /// The member has missed the word, with the last of these tries.
    Missed(Tries),
    /// The member has found the word, and has this place among its finders.
    Found { place: usize },
    /// The member has made this estimate.
    Estimated(Money),
}

/// The round of this number, if it takes another answer that a member sends at this time.
pub fn admit<'a>(
    seat: &'a MatchSeat,
    caller: &Caller<'_>,
    (number, sent_at): (u32, Timestamp),
) -> Result<&'a Round, Refusal> {
    let refuse = Refusal::in_match(&seat.state);
    let round = seat.state.admit(number, caller.account.player, sent_at);
    let round = round.map_err(refuse)?;
    check_has_not_left(seat)?;
    if let OwnAnswers::Tries(tries) = &seat.answers {
        tries.check_more().map_err(refuse)?;
    }
    Ok(round)
}

/// Plays a guess or an estimate in a round, and says where its member then stands. `sent_at` is when it
/// reached the bot, which may be well before it reaches the database.
///
/// Every refusal comes before the first write.
pub async fn answer(
    db: &mut BufferedDb<'_>,
    seat: &mut MatchSeat,
    caller: &Caller<'_>,
    (number, sent_at): (u32, Timestamp),
    typed: &str,
) -> HandlerResult<(Answered, OwnScore)> {
    let refuse = Refusal::in_match(&seat.state);
    let round = admit(seat, caller, (number, sent_at))?;
    let (player, effort, answered) = match seat.answers.clone() {
        OwnAnswers::Estimate(_) => {
            let estimate = read_estimate(round, typed).map_err(refuse)?;
            let player = caller.enrol(db).await?.player;
            let effort = Effort::Estimated(Secret::new(estimate.cents));
            (player, effort, Answered::Estimated(estimate))
        }
        OwnAnswers::Tries(mut tries) => {
            let legal = tries.judge(round, typed, sent_at, caller.world.words);
            let legal = legal.map_err(refuse)?;
            let player = caller.enrol(db).await?.player;
            tries.play(legal, player);
            entries::save_last_guess(db, round.id, &tries)?;
            (
                player,
                tries.effort(),
                outcome_of(db, &seat.state, tries, sent_at).await?,
            )
        }
    };
    note_arrival(db, seat, caller, round);

    let (round_id, is_open) = (round.id, round.end.is_none());
    let points = match answered {
        Answered::Found { place } => word_points(place),
        Answered::Missed(_) | Answered::Estimated(_) => 0,
    };
    let mut score = count_in(db, seat, (round_id, player), points).await?;
    let done = effort
        .is_done()
        .then(|| (sent_at, seat.state.count_answer()));
    entries::save(db, (round_id, player), &effort, done, points);

    let is_news = points > 0 || matches!(seat.answers, OwnAnswers::Estimate(None));
    if is_news || !is_open {
        seat.state.mark_page_stale(caller.world.now);
    }
    if !is_open {
        db.flush().await?;
        let (tally, total) = Box::pin(score_again(db, &mut seat.state, player)).await?;
        score = tally.score(total, score.team);
    } else if done.is_some() {
        match_row::save_answered(db, &seat.state);
    }
    Ok((answered, score))
}

/// Where a member stands in a match, unless they have not played in it or are excluded.
pub async fn own_score(
    db: &mut Db,
    seat: &MatchSeat,
    caller: &Caller<'_>,
) -> Result<Option<OwnScore>, DbError> {
    let Some(total) = seat.total.filter(|_| !caller.account.is_excluded) else {
        return Ok(None);
    };
    Ok(Some(tally_of(db, seat).await?.score(total, seat.team)))
}

async fn tally_of(db: &mut Db, seat: &MatchSeat) -> Result<RunningTally, DbError> {
    match &seat.tally {
        Some(tally) => Ok(tally.clone()),
        None => points::count_tally(db, &seat.state).await,
    }
}

/// What came of the last of a member's tries, which is not stored yet.
async fn outcome_of(
    db: &mut Db,
    state: &Match,
    tries: Tries,
    sent_at: Timestamp,
) -> Result<Answered, DbError> {
    let Effort::Found = tries.effort() else {
        return Ok(Answered::Missed(tries));
    };
    // Every place past the bonuses is worth the same.
    let ahead = entries::finder_count(db, state, sent_at, BONUSES.len()).await?;
    Ok(Answered::Found { place: ahead + 1 })
}

/// Stores the language of a member who answers. The round no longer waits for their form.
fn note_arrival(db: &mut BufferedDb<'_>, seat: &MatchSeat, caller: &Caller<'_>, round: &Round) {
    if seat.has_pressed {
        entries::forget_press(db, round.id, caller.account.fingerprint);
    }
    let before = round.secret.puzzle.audience();
    let audience = before.with(caller.localizer.lexicon());
    if audience != before {
        rounds::save_audience(db, round.id, audience);
    }
}

/// Adds an answer to its match's tally. In a match with teams, a member who has picked none is put in the
/// smallest.
async fn count_in(
    db: &mut BufferedDb<'_>,
    seat: &MatchSeat,
    (round, player): (RoundId, PlayerId),
    points: u32,
) -> Result<OwnScore, DbError> {
    let header = &seat.state.header;
    let mut tally = tally_of(db, seat).await?;
    let mut team = seat.team;
    if team.is_none()
        && let Some(smallest) = tally.join_smallest(header.settings.teams())
    {
        teams::save(db, header.id, player, smallest).await?;
        team = Some(smallest);
    }
    let total = tally.award(seat.total, points);
    if seat.tally.as_ref() != Some(&tally) {
        points::keep_tally(db, round, &tally);
    }
    Ok(tally.score(total, team))
}

/// An answer that was sent in time may find its round closed, which is then scored again. This returns the
/// new tally, and a player's total in it.
async fn score_again(
    db: &mut Db,
    state: &mut Match,
    player: PlayerId,
) -> Result<(RunningTally, u32), DbError> {
    state.note_a_player();
    let field = entries::field(db, state).await?;
    ending::save_round(db, state, &field).await?;
    match_row::save(db, state).await?;
    let tally = points::count_tally(db, state).await?;
    Ok((tally, points::total(db, state, player).await?))
}
