//! `/match`, and the buttons and forms of a match.

use std::time::Duration;

use crate::{
    chat::{MatchAction, MatchButton, MatchResponse, Outgoing, Response},
    db::Db,
    features::{
        matches::{
            engine::{
                apply::{self, MatchIntent},
                clock::Page,
            },
            store::{entries, match_row::unfinished_before},
            view::{own, pages, standings},
        },
        play::{
            commands::start::read_note,
            view::forms::{GUESS, SECRET},
        },
    },
    game::{
        Kind, Lexicon, Theme,
        matches::{DEFAULT_ROUNDS, DEFAULT_SECONDS, Games, MatchSettings, ROUNDS, SECONDS},
        play::member_secret::SecretWord,
        prices::lot::RealLot,
        themes::deck::DeckCard,
    },
    handler::{Call, Caller, HandlerResult, options::options},
    ids::MatchId,
};

/// How much longer than other requests an answer waits for the database. Once its round has closed,
/// it could not be sent again.
const ANSWER_EXTRA_TIME: Duration = Duration::from_secs(5);

options! {
    /// The options of `/match`.
    pub struct MatchOptions {
        game: Option<Games>,
        rounds: Option<u32> = ROUNDS,
        seconds: Option<u32> = SECONDS,
        theme: Option<Theme>,
        language: Option<Lexicon>,
    }
}

/// `/match`.
pub async fn open_match(call: Call, options: MatchOptions) -> HandlerResult {
    call.write(options, |db, call, options| {
        Box::pin(open_with_options(db, call, options))
    })
    .await
}

/// "Play again". Whoever presses it is the new match's starter.
pub async fn again(call: Call, id: MatchId) -> HandlerResult {
    call.write(id, |db, call, id| Box::pin(open_like(db, call, *id)))
        .await
}

async fn open_with_options(db: &mut Db, call: &Call, options: &MatchOptions) -> HandlerResult {
    let caller = call.load(db).await?;
    let settings = MatchSettings {
        games: options.game.unwrap_or_default(),
        rounds: options.rounds.unwrap_or(DEFAULT_ROUNDS),
        seconds: options.seconds.unwrap_or(DEFAULT_SECONDS),
        theme: options.theme.clone(),
        lexicon: options.language.unwrap_or(caller.lexicon()),
    };
    open_lobby(db, &caller, settings).await
}

async fn open_like(db: &mut Db, call: &Call, id: MatchId) -> HandlerResult {
    let (state, caller) = apply::load_for(db, call, id).await?;
    let settings = state.header.settings.clone();
    open_lobby(db, &caller, settings).await
}

async fn open_lobby(db: &mut Db, caller: &Caller<'_>, settings: MatchSettings) -> HandlerResult {
    let state = apply::open(db, caller, settings).await?;
    let empty = Page::Lobby(Vec::new());
    let (settings, now) = (&caller.community.settings, caller.world.now);
    let lobby = pages::page(caller.localizer, settings, &state, &empty, now);
    Ok(Response::Match(MatchResponse {
        id: state.header.id,
        answer: Some(Outgoing::reply(lobby.message)),
        unfinished: unfinished_before(db, &state.header).await?,
    }))
}

/// The Start button.
pub async fn start(call: Call, id: MatchId) -> HandlerResult {
    apply(&call, id, MatchIntent::Start).await
}

/// The Stop button. On a round it is beside Guess, where a thumb may slip, so there it asks first.
pub async fn stop(call: Call, button: MatchButton) -> HandlerResult {
    if button.page == 0 {
        return apply(&call, button.id, MatchIntent::Stop).await;
    }
    let mut db = call.lookup().await?;
    let (state, caller) = apply::load_for(&mut db, &call, button.id).await?;
    apply::check_stop(&state, &caller)?;
    let question = own::stop_question(call.localizer(), &state);
    Ok(Response::in_match(
        button.id,
        Some(Outgoing::reply(question)),
    ))
}

/// "Bring a word" or "Bring a lot". Whoever may not hears it before typing.
pub async fn bring_form(call: Call, (button, kind): (MatchButton, Kind)) -> HandlerResult {
    let mut db = call.lookup().await?;
    let (state, caller) = apply::load_for(&mut db, &call, button.id).await?;
    apply::check_bring(&mut db, &state, &caller, kind).await?;
    let policy = caller.community.settings.secrets;
    Ok(own::bring_form(call.localizer(), button, kind, policy).into())
}

/// The form for a secret that is brought has come back.
pub async fn bring(call: Call, (id, kind): (MatchId, Kind)) -> HandlerResult {
    let typed = call.field(SECRET)?;
    let note = read_note(&call)?;
    let secret = match kind {
        Kind::Anagram => DeckCard::Word(SecretWord::read_phrase(typed, note)?),
        Kind::Prix => DeckCard::Lot(RealLot::read(typed, note)?),
    };
    apply(&call, id, MatchIntent::Bring(secret)).await
}

/// A round's Guess button. Whoever may not answer hears it before typing.
pub async fn answer_form(call: Call, button: MatchButton) -> HandlerResult {
    let mut db = call.lookup().await?;
    let (state, caller) = apply::load_for(&mut db, &call, button.id).await?;
    let now = call.context.now();
    let (round, own) = apply::own_answers(&mut db, &state, &caller, (button.page, now)).await?;
    let form = own::answer_form(call.localizer(), button, (&state, round), &own, now);

    // A round waits for its regulars anyway, so most presses write nothing.
    let player = caller.account.player;
    if state.may_close_early() && !entries::is_regular(&mut db, &state, player).await? {
        drop(db);
        let press = (round.id, caller.account.fingerprint);
        call.write_in_passing("a press on a round", press, |db, &(round, member)| {
            Box::pin(entries::save_press(db, round, member))
        })
        .await;
    }
    Ok(form.into())
}

/// The form for an answer has come back.
pub async fn answer(call: Call, button: MatchButton) -> HandlerResult {
    let intent = MatchIntent::Answer {
        round: button.page,
        typed: call.field(GUESS)?.to_owned(),
        sent_at: call.context.now(),
    };
    apply(&call.with_more_time(ANSWER_EXTRA_TIME), button.id, intent).await
}

/// The table of points, and the buttons that go through it.
pub async fn points(call: Call, button: MatchButton) -> HandlerResult {
    let mut db = call.report().await?;
    let (state, caller) = apply::load_for(&mut db, &call, button.id).await?;
    let ranking = entries::ranking(&mut db, &state).await?;
    let reader = caller.reader();
    let table = |part| standings::points_table(&reader, &state, ranking, part);
    let answer = match button.action {
        MatchAction::MorePoints => reader.own_board(table(button.page)),
        _ => Outgoing::reply(table(0)),
    };
    if state.is_settled() {
        return Ok(answer.into());
    }
    Ok(Response::in_match(button.id, Some(answer)))
}

async fn apply(call: &Call, id: MatchId, intent: MatchIntent) -> HandlerResult {
    call.write((id, intent), |db, call, (id, intent)| {
        Box::pin(apply_in_transaction(db, call, *id, intent))
    })
    .await
}

async fn apply_in_transaction(
    db: &mut Db,
    call: &Call,
    id: MatchId,
    intent: &MatchIntent,
) -> HandlerResult {
    let (mut state, caller) = apply::load_for(db, call, id).await?;

    let event = apply::apply(db, &mut state, &caller, intent).await?;
    let answer = own::event(&caller.reader(), &state, &event, caller.world.now);
    Ok(Response::in_match(id, answer))
}
