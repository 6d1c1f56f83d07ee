//! The review of a finished game, and sharing it.

use std::sync::Arc;

use super::{call::Call, failure::HandlerResult};
use crate::{
    chat::{Refusal, Visibility},
    game::review::Coach,
    store::tables::Target,
    view,
};

/// `/anagram review`, `/prix review` and the button.
pub async fn show(call: Call, target: Target) -> HandlerResult {
    review(call, target, Visibility::Private).await
}

/// The Share button.
pub async fn share(call: Call, target: Target) -> HandlerResult {
    review(call, target, Visibility::Public).await
}

async fn review(call: Call, target: Target, visibility: Visibility) -> HandlerResult {
    let (table, caller) = call.look(target).await?;
    let game = table.game()?;
    let mut localizer = call.localizer();
    if visibility == Visibility::Public {
        table.check_shareable(call.context.now())?;
        localizer = call
            .reader(&caller)
            .public(&table.community.settings, Some(game));
    }
    let coach = Coach::new(game, game.team_of(caller.account.player));
    let coach = coach.map_err(Refusal::in_game(game))?;

    // The work leaves this task, so it owns all that it needs.
    let context = Arc::clone(&call.context);
    let language = localizer.language;
    let title = view::table::title(localizer, &table, game);
    let sharer = caller.name.to_owned();
    let id = game.id();
    let work = move || {
        let localizer = context.localizer(language.code());
        let review = coach.review(context.words);
        match visibility {
            Visibility::Private => view::review::private(localizer, id, &title, &review),
            Visibility::Public => view::review::shared(localizer, &sharer, &title, &review),
        }
    };
    Ok(call.context.heavy.run(work).await?.into())
}
