//! What costs nothing and changes nothing: the board, the guess form, and another order of the
//! letters.

use super::{call::Call, failure::HandlerResult, names};
use crate::{
    chat::Refusal,
    store::tables::Target,
    view::{self, forms},
};

/// `/anagram status`, `/prix status`, and a racer's own board.
pub async fn status(call: Call, target: Target) -> HandlerResult {
    let (mut table, caller) = call.look(target).await?;
    table.single_game()?;
    if names::refresh(&call, &table, &caller).await {
        (table, _) = call.look(target).await?;
    }
    let game = table.single_game()?;
    Ok(view::table::status(&call.reader(&caller), &table, game).into())
}

/// The Guess button. Whoever may not guess hears it before typing.
pub async fn guess_form(call: Call, target: Target) -> HandlerResult {
    let (table, caller) = call.look(target).await?;
    let game = table.playable_game(&caller, call.context.now())?;
    let localizer = call.localizer();
    let title = view::table::title(localizer, &table, game);
    let team = game.team_of(caller.account.player);
    Ok(forms::guess(localizer, title, game, team).into())
}

/// The Shuffle button: the member's own board, with its letters in a new order.
pub async fn shuffle(call: Call, target: Target) -> HandlerResult {
    let (table, caller) = call.look(target).await?;
    let world = call.context.world();
    let game = table.playable_game(&caller, world.now)?;
    let reshuffled = game.reshuffled(world.words, &mut world.randomness.rng());
    let reshuffled = reshuffled.map_err(Refusal::in_game(game))?;
    Ok(view::table::shuffled(&call.reader(&caller), &table, game, &reshuffled).into())
}
