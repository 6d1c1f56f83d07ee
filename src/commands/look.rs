//! What costs nothing and changes nothing: the board, the guess form, and another order of the
//! letters.

use super::{
    call::{Call, HandlerResult, take_game, take_playable_game},
    daily,
    play::privately,
};
use crate::{
    chat::{Message, Outgoing, Visibility},
    game::{Puzzle, anagram},
    store::scene::Target,
    view::{self, Refusal, forms, verdict},
    words,
};

/// `/anagram status`, `/prix status`, and a racer's own board.
pub async fn status(call: &Call, target: Target) -> HandlerResult {
    let mut scene = call.look(target).await?;
    let game = take_game(&mut scene, target)?;
    if scene.run.is_some() {
        return Err(Refusal::Unknown.into());
    }
    Ok(privately(
        call,
        &scene,
        &game,
        verdict::status(call.localizer(), &game, scene.player),
    ))
}

/// The "Guess" button. Whoever may not guess hears it before typing.
pub async fn guess_form(call: &Call, target: Target) -> HandlerResult {
    let db = &mut *call.lookup().await?;
    let mut scene = call.scene(db, target).await?;
    let game = take_playable_game(&mut scene, target)?;
    daily::todays_run(db, call, &scene, call.context.now()).await?;
    Ok(forms::guess(call.localizer(), &game, scene.player).into())
}

/// The "Shuffle" button: the member's own board, with its letters in a new order.
pub async fn shuffle(call: &Call, target: Target) -> HandlerResult {
    let db = &mut *call.lookup().await?;
    let mut scene = call.scene(db, target).await?;
    let game = take_playable_game(&mut scene, target)?;
    let run = daily::todays_run(db, call, &scene, call.context.now()).await?;

    let mut shown = game.clone();
    let Puzzle::Anagram(anagram) = &mut shown.rules.puzzle else {
        return Err(Refusal::Unknown.into());
    };
    // The secret plays no part: an order that never came up would give it away.
    let on_board = &anagram.shuffled;
    let is_new = |order: &_| order != on_board && !words::exists(order) && words::is_decent(order);
    anagram.shuffled =
        anagram::shuffle(on_board, is_new, &mut call.rng()).ok_or(Refusal::NoOtherOrder)?;
    let text = verdict::new_order(call.localizer(), &anagram.shuffled);

    let message = match run {
        Some(mut run) => {
            run.replace_current(shown);
            view::daily::with_text(call.localizer(), &run, call.context.end_of(run.day), text)
        }
        None => Message {
            text,
            ..verdict::status(call.localizer(), &shown, scene.player)
        },
    };
    Ok(match call.request.source() {
        Some(Visibility::Private) => Outgoing::update(message).into(),
        _ => privately(call, &scene, &game, message),
    })
}
