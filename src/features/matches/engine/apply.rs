//! What members do to a match: opening it, bringing a secret, starting it, answering and stopping it.

use jiff::Timestamp;

use super::ending;
use crate::{
    chat::Refusal,
    db::{Db, DbError},
    features::{
        matches::store::{entries, match_row, rounds},
        themes,
    },
    game::{
        Kind, Puzzle, Secret,
        matches::{
            BONUSES, Bringer, Effort, Host, Match, MatchFoul, MatchHeader, MatchSettings, Round,
            RoundSecret, Tries, read_estimate,
        },
        prices::money::Money,
        themes::deck::{Deck, DeckCard},
    },
    handler::{Call, Caller, HandlerResult},
    ids::MatchId,
};

/// What a member wants in a match.
#[derive(Debug)]
pub enum MatchIntent {
    /// Bring a secret to its lobby.
    Bring(DeckCard),
    /// Leave the lobby.
    Start,
    /// End it early.
    Stop,
    /// Guess a round's word, or estimate its lot.
    Answer {
        round: u32,
        typed: String,
        /// When the answer reached the bot, which may be well before it reaches the database.
        sent_at: Timestamp,
    },
}

/// What came of an intent.
#[derive(Debug)]
pub enum MatchEvent {
    /// This secret waits in the lobby, perhaps in place of the member's earlier one.
    Brought {
        puzzle: Puzzle,
        is_replacement: bool,
    },
    /// The first round is due.
    Started,
    /// The match has ended.
    Stopped,
    /// The member has guessed. If they found the word, they have this place among its finders.
    Guessed { tries: Tries, place: Option<usize> },
    /// The member has made this estimate.
    Estimated(Money),
}

/// Reads a match and the member at it. A match is found only in its own channel.
pub async fn load_for<'a>(
    db: &mut Db,
    call: &'a Call,
    id: MatchId,
) -> HandlerResult<(Match, Caller<'a>)> {
    let caller = call.load(db).await?;
    let is_here = |state: &Match| {
        Some(state.header.place) == caller.community.place
            && state.header.channel == caller.channel.id
    };
    let state = match_row::load(db, id).await?.filter(is_here);
    Ok((state.ok_or(Refusal::GameGone)?, caller))
}

/// Refuses a member who erased their data during a match, and so would get their tries back or guess
/// their own secret.
async fn check_has_not_left(db: &mut Db, state: &Match, caller: &Caller<'_>) -> HandlerResult<()> {
    if match_row::has_left(db, state.header.id, &caller.account).await? {
        return Err(Refusal::LeftGame.into());
    }
    Ok(())
}

/// Applies a member's intent to a match, stores the result, and returns what happened. Every refusal
/// comes before the first write.
pub async fn apply(
    db: &mut Db,
    state: &mut Match,
    caller: &Caller<'_>,
    intent: &MatchIntent,
) -> HandlerResult<MatchEvent> {
    let world = &caller.world;
    match intent {
        MatchIntent::Answer {
            round,
            typed,
            sent_at,
        } => answer(db, state, caller, (*round, *sent_at), typed).await,
        MatchIntent::Bring(secret) => bring(db, state, caller, secret).await,
        MatchIntent::Start => {
            let started = state.start(host(caller), world.now);
            started.map_err(Refusal::in_match(state))?;
            match_row::save(db, state).await?;
            Ok(MatchEvent::Started)
        }
        MatchIntent::Stop => {
            check_stop(state, caller)?;
            ending::close_overdue_round(db, state, world.now).await?;
            state.stop(world.now);
            ending::conclude(db, state).await?;
            Ok(MatchEvent::Stopped)
        }
    }
}

/// Checks that a member may stop a match. It writes nothing, so a handler also calls it before asking
/// them to confirm.
pub fn check_stop(state: &Match, caller: &Caller<'_>) -> HandlerResult<()> {
    let checked = state.check_stop(host(caller), caller.world.now);
    Ok(checked.map_err(Refusal::in_match(state))?)
}

fn host(caller: &Caller<'_>) -> Host {
    Host {
        player: caller.account.player,
        is_moderator: caller.is_moderator,
    }
}

/// Opens a lobby in the member's channel.
pub async fn open(db: &mut Db, caller: &Caller<'_>, asked: MatchSettings) -> HandlerResult<Match> {
    let world = &caller.world;
    let last = match_row::live_in(db, caller.community.place, caller.channel.id).await?;
    if let Some(live) = last.as_ref().filter(|it| !it.is_expired(world.now)) {
        return Err(Refusal::in_match(live)(MatchFoul::AlreadyLive).into());
    }
    let settings = fit_to_theme(db, caller, asked).await?;
    if let Some(mut expired) = last {
        ending::expire(db, &mut expired).await?;
    }
    let starter = caller.enrol(db).await?;
    let header = MatchHeader {
        id: MatchId(0),
        place: starter.place,
        channel: caller.channel.id,
        starter: starter.player,
        starter_name: Some(caller.name.to_owned()),
        language: caller.language().to_owned(),
        settings,
        is_alone: caller.channel.is_bot_dm(),
        opened_at: world.now,
    };
    Ok(match_row::insert(db, header).await?)
}

/// Checks that a member may bring a secret of this kind. It never looks at the secrets of others, so
/// that no refusal tells of them.
///
/// It writes nothing, so a handler also calls it before opening the form.
pub async fn check_bring(
    db: &mut Db,
    state: &Match,
    caller: &Caller<'_>,
    kind: Kind,
) -> HandlerResult<()> {
    let checked = state.check_takes(kind, caller.world.now);
    checked.map_err(Refusal::in_match(state))?;
    state.check_policy(kind, caller.community.settings.secrets)?;
    check_has_not_left(db, state, caller).await
}

async fn bring(
    db: &mut Db,
    state: &mut Match,
    caller: &Caller<'_>,
    card: &DeckCard,
) -> HandlerResult<MatchEvent> {
    let world = &caller.world;
    let lexicon = state.header.settings.lexicon;
    let (puzzle, clue) = card
        .clone()
        .into_puzzle(lexicon, world.words, || world.randomness.rng());
    check_bring(db, state, caller, card.kind()).await?;
    if let DeckCard::Word(word) = card {
        let policy = caller.community.settings.secrets;
        word.check(policy, lexicon, world.words)?;
        policy.check_note(clue.as_deref())?;
    }

    let player = caller.enrol(db).await?.player;
    let name = Some(caller.name.to_owned());
    let secret = RoundSecret {
        puzzle,
        clue,
        theme: None,
        bringer: Some(Bringer { player, name }),
        sharers: Vec::new(),
    };
    let is_replacement = rounds::withdraw(db, state.header.id, player).await?;
    rounds::insert(db, state.header.id, &secret).await?;
    state.mark_page_stale(world.now);
    match_row::save(db, state).await?;
    Ok(MatchEvent::Brought {
        puzzle: secret.puzzle,
        is_replacement,
    })
}

/// Some settings with only the games that their theme has, and with that theme's own name.
async fn fit_to_theme(
    db: &mut Db,
    caller: &Caller<'_>,
    asked: MatchSettings,
) -> HandlerResult<MatchSettings> {
    let Some(theme) = &asked.theme else {
        return Ok(asked);
    };
    let fit = |deck: Deck| {
        Ok(MatchSettings {
            games: asked.games.allowed_by(&deck)?,
            theme: Some(deck.theme),
            ..asked
        })
    };
    themes::engine::fitted(db, caller, theme, asked.lexicon, asked.games.kinds(), fit).await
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
    let answers = match round.kind() {
        Kind::Prix => OwnAnswers::Estimate(entries::estimate(db, round.id, player).await?),
        Kind::Anagram => {
            let tries = entries::tries(db, round, player).await?;
            tries.check_more().map_err(refuse)?;
            OwnAnswers::Tries(tries)
        }
    };
    Ok((round, answers))
}

async fn answer(
    db: &mut Db,
    state: &mut Match,
    caller: &Caller<'_>,
    (number, sent_at): (u32, Timestamp),
    typed: &str,
) -> HandlerResult<MatchEvent> {
    let refuse = Refusal::in_match(state);
    let (round, answers) = own_answers(db, state, caller, (number, sent_at)).await?;
    let round_id = round.id;
    match answers {
        OwnAnswers::Estimate(earlier) => {
            let estimate = read_estimate(round, typed).map_err(refuse)?;
            let player = caller.enrol(db).await?.player;
            let effort = Effort::Estimated(Secret::new(estimate.cents));
            let done = (sent_at, state.count_answer());
            entries::save(db, round_id, player, &effort, Some(done)).await?;
            settle(db, caller.world.now, state, earlier.is_none()).await?;
            Ok(MatchEvent::Estimated(estimate))
        }
        OwnAnswers::Tries(mut tries) => {
            let legal = tries
                .judge(round, typed, sent_at, caller.world.words)
                .map_err(refuse)?;
            let player = caller.enrol(db).await?.player;
            tries.play(legal, player);
            entries::save_last_guess(db, round_id, &tries).await?;
            let effort = tries.effort();
            let done = effort.is_done().then(|| (sent_at, state.count_answer()));
            entries::save(db, round_id, player, &effort, done).await?;

            let mut place = None;
            if let Effort::Found = effort {
                // Every place past the bonuses is worth the same.
                let most = BONUSES.len() + 1;
                place = Some(entries::finder_count(db, state, sent_at, most).await?);
            }
            settle(db, caller.world.now, state, place.is_some()).await?;
            Ok(MatchEvent::Guessed { tries, place })
        }
    }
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
