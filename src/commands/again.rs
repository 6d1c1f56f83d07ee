//! "Play again": a finished game's settings, for whoever presses it.

use super::{secret, start};
use crate::{
    chat::{Refusal, Response},
    engine::{
        self,
        table::{SecretChoice, Table},
    },
    game::{Rematch, SecretSource},
    handler::{Call, HandlerResult},
    ids::GameId,
    store::tables::Target,
    view::forms,
};

/// The button. After a member's secret it asks for the next secret, and a price asks for its tries.
pub async fn press(call: Call, game: GameId) -> HandlerResult {
    let Rematch {
        setup,
        source,
        draw,
    } = rematch(&call, game).await?;
    if source == SecretSource::Member {
        let mut response = secret::ask(&call, setup).await?;
        if let Response::Form(form) = &mut response
            && setup.asks_for_tries()
        {
            form.fields
                .push(forms::max_tries(call.localizer(), setup.max_tries));
        }
        return Ok(response);
    }
    if !setup.asks_for_tries() {
        return start::start(&call, setup, SecretChoice::Draw(draw)).await;
    }
    let mut db = call.lookup().await?;
    let (table, caller) = Table::load(&mut db, &call, Target::Latest(setup.kind)).await?;
    engine::start::check_start(&mut db, &table, &caller, &setup, source).await?;
    Ok(forms::again(call.localizer(), game, setup.max_tries).into())
}

/// The number of tries has come back.
pub async fn submit(call: Call, game: GameId) -> HandlerResult {
    let rematch = rematch(&call, game).await?;
    let setup = secret::with_typed_tries(&call, rematch.setup)?;
    start::start(&call, setup, SecretChoice::Draw(rematch.draw)).await
}

async fn rematch(call: &Call, game: GameId) -> HandlerResult<Rematch> {
    let (table, caller) = Table::look(&call, Target::Id(game)).await?;
    let game = table.channel_game()?;
    let rematch = game.rematch(caller.account.user);
    Ok(rematch.map_err(Refusal::in_game(game))?)
}
