//! A match's buttons and forms.

use std::time::Duration;

use crate::{
    chat::{MatchAction, MatchButton, MatchResponse, Outgoing, Response},
    db::Db,
    engine::matches::{
        self, answers, apply,
        intent::{self, MatchIntent},
        lobby, page,
    },
    features::play::{
        commands::start::read_note,
        view::forms::{GUESS, SECRET},
    },
    game::{Kind, play::member_secret::SecretWord, prices::lot::RealLot, themes::deck::DeckCard},
    handler::{Call, HandlerResult},
    ids::MatchId,
    view,
};

/// How much longer than other requests an answer waits for the database. Once its round has closed,
/// it could not be sent again.
const ANSWER_EXTRA_TIME: Duration = Duration::from_secs(5);

/// Start.
pub async fn start(call: Call, id: MatchId) -> HandlerResult {
    apply(&call, id, MatchIntent::Start).await
}

/// Stop. On a round it is beside Guess, where a thumb may slip, so there it asks first.
pub async fn stop(call: Call, button: MatchButton) -> HandlerResult {
    if button.page == 0 {
        return apply(&call, button.id, MatchIntent::Stop).await;
    }
    let mut db = call.lookup().await?;
    let (state, caller) = intent::load_for(&mut db, &call, button.id).await?;
    apply::check_stop(&state, &caller)?;
    let question = view::matches::stop_question(call.localizer(), &state);
    Ok(Response::Match(MatchResponse::new(
        button.id,
        Some(Outgoing::reply(question)),
    )))
}

/// "Bring a word" or "Bring a lot". Whoever may not hears it before typing.
pub async fn bring_form(call: Call, (button, kind): (MatchButton, Kind)) -> HandlerResult {
    let mut db = call.lookup().await?;
    let (state, caller) = intent::load_for(&mut db, &call, button.id).await?;
    lobby::check_bring(&mut db, &state, &caller, kind).await?;
    let policy = caller.community.settings.secrets;
    Ok(view::matches::forms::bring(call.localizer(), button, kind, policy).into())
}

/// That form has come back.
pub async fn bring(call: Call, (id, kind): (MatchId, Kind)) -> HandlerResult {
    let typed = call.field(SECRET)?;
    let note = read_note(&call)?;
    let secret = match kind {
        Kind::Anagram => DeckCard::Word(SecretWord::read(typed, note)?),
        Kind::Prix => DeckCard::Lot(RealLot::read(typed, note)?),
    };
    apply(&call, id, MatchIntent::Bring(secret)).await
}

/// A round's Guess button. Whoever may not answer hears it before typing.
pub async fn answer_form(call: Call, button: MatchButton) -> HandlerResult {
    let mut db = call.lookup().await?;
    let (state, caller) = intent::load_for(&mut db, &call, button.id).await?;
    let now = call.context.now();
    let (round, own) = answers::own_answers(&mut db, &state, &caller, (button.page, now)).await?;
    let form = view::matches::forms::answer(call.localizer(), button, (&state, round), &own, now);
    Ok(form.into())
}

/// That form has come back.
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
    let (state, caller) = intent::load_for(&mut db, &call, button.id).await?;
    let ranking = page::ranking(&mut db, &state).await?;
    let reader = caller.reader();
    let answer = if button.action == MatchAction::MorePoints {
        reader.own_board(view::matches::points::table(
            &reader,
            &state,
            ranking,
            button.page,
        ))
    } else {
        Outgoing::reply(view::matches::points::table(&reader, &state, ranking, 0))
    };
    if state.is_settled() {
        return Ok(answer.into());
    }
    Ok(Response::Match(MatchResponse::new(button.id, Some(answer))))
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
    let (mut state, caller) = intent::load_for(db, &call, id).await?;

    let event = matches::apply::apply(db, &mut state, &caller, intent).await?;
    let answer = view::matches::event(&caller.reader(), &state, &event, caller.world.now);
    Ok(Response::Match(MatchResponse::new(id, answer)))
}
