//! A member's guesses and estimates in a round.

use jiff::Timestamp;

use super::{access::check_has_not_left, ending};
use crate::{
    chat::Refusal,
    db::{Db, DbError},
    features::matches::store::{entries, match_row, points, rounds, teams},
    game::{
        Kind, Secret,
        matches::{BONUSES, Effort, Match, Round, Tries, read_estimate, word_points},
        prices::money::Money,
    },
    handler::{Caller, HandlerResult},
    ids::PlayerId,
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

/// What a member has answered so far in a round.
pub enum OwnAnswers {
    /// Their guesses at its word.
    Tries(Tries),
    /// Their estimate of its lot in cents, if they have made one.
    Estimate(Option<u64>),
}

/// A round with a member's answers in it, if it takes another that they send at this time.
pub async fn own_answers<'a>(
    db: &mut Db,
    state: &'a Match,
    caller: &Caller<'_>,
    (number, sent_at): (u32, Timestamp),
) -> HandlerResult<(&'a Round, OwnAnswers)> {
    let player = caller.account.player;
    let refuse = Refusal::in_match(state);
    let round = state.admit(number, player, sent_at).map_err(refuse)?;
    check_has_not_left(db, state, caller).await?;
    let answers = read_answers(db, round, player).await?;
    if let OwnAnswers::Tries(tries) = &answers {
        tries.check_more().map_err(refuse)?;
    }
    Ok((round, answers))
}

/// What a member has answered in a round, whether or not they may go on.
pub async fn read_answers(
    db: &mut Db,
    round: &Round,
    player: Option<PlayerId>,
) -> Result<OwnAnswers, DbError> {
    Ok(match round.kind() {
        Kind::Prix => OwnAnswers::Estimate(entries::estimate(db, round.id, player).await?),
        Kind::Anagram => OwnAnswers::Tries(entries::tries(db, round, player).await?),
    })
}

/// Plays a guess or an estimate in a round. `sent_at` is when it reached the bot, which may be well before
/// it reaches the database. It returns the member's id, which a newcomer has only now.
///
/// Every refusal comes before the first write.
pub async fn answer(
    db: &mut Db,
    state: &mut Match,
    caller: &Caller<'_>,
    (number, sent_at): (u32, Timestamp),
    typed: &str,
) -> HandlerResult<(PlayerId, Answered)> {
    let refuse = Refusal::in_match(state);
    let (round, answers) = own_answers(db, state, caller, (number, sent_at)).await?;
    let round_id = round.id;
    match answers {
        OwnAnswers::Estimate(earlier) => {
            let estimate = read_estimate(round, typed).map_err(refuse)?;
            let player = enrol(db, state, caller).await?;
            let effort = Effort::Estimated(Secret::new(estimate.cents));
            let done = (sent_at, state.count_answer());
            entries::save(db, round_id, player, &effort, Some(done)).await?;
            settle(db, caller.world.now, state, earlier.is_none()).await?;
            Ok((player, Answered::Estimated(estimate)))
        }
        OwnAnswers::Tries(mut tries) => {
            let legal = tries
                .judge(round, typed, sent_at, caller.world.words)
                .map_err(refuse)?;
            let player = enrol(db, state, caller).await?;
            tries.play(legal, player);
            entries::save_last_guess(db, round_id, &tries).await?;
            let effort = tries.effort();
            let done = effort.is_done().then(|| (sent_at, state.count_answer()));
            entries::save(db, round_id, player, &effort, done).await?;

            let Effort::Found = effort else {
                settle(db, caller.world.now, state, false).await?;
                return Ok((player, Answered::Missed(tries)));
            };
            // Every place past the bonuses is worth the same.
            let place = entries::finder_count(db, state, sent_at, BONUSES.len() + 1).await?;
            points::save(db, round_id, &[(player, word_points(place))]).await?;
            settle(db, caller.world.now, state, true).await?;
            Ok((player, Answered::Found { place }))
        }
    }
}

/// Stores a member who answers, with their language. The round no longer waits for their form. In a match
/// with teams, one who has picked none is put in the smallest.
async fn enrol(db: &mut Db, state: &Match, caller: &Caller<'_>) -> Result<PlayerId, DbError> {
    let (id, player) = (state.header.id, caller.enrol(db).await?.player);
    if let Some(round) = state.round().filter(|_| state.may_close_early()) {
        entries::forget_press(db, round.id, caller.account.fingerprint).await?;
    }
    if let Some(round) = state.round() {
        let before = round.secret.puzzle.audience();
        let audience = before.with(caller.localizer.lexicon());
        if audience != before {
            rounds::save_audience(db, round.id, audience).await?;
        }
    }
    if state.header.settings.team_count.is_some()
        && teams::of_player(db, id, player).await?.is_none()
        && let Some(team) = state.smallest_team(&teams::members(db, state).await?)
    {
        teams::save(db, id, player, team).await?;
    }
    Ok(player)
}

/// Stores what an answer does to its match. One that was sent in time may find its round closed,
/// which is then scored again.
async fn settle(
    db: &mut Db,
    now: Timestamp,
    state: &mut Match,
    is_news: bool,
) -> Result<(), DbError> {
    let is_closed = state.round().is_some_and(|round| round.end.is_some());
    if is_closed {
        state.note_a_player();
        let field = entries::field(db, state).await?;
        ending::save_round(db, state, &field).await?;
    }
    if is_news || is_closed {
        state.mark_page_stale(now);
    }
    match_row::save(db, state).await
}
