//! `/prix simulate`. It touches neither the channel's game nor the standings.

use rand::RngExt;

use super::call::{Call, HandlerResult, may_play};
use crate::{
    game::{
        price::DEFAULT_UPTO,
        simulation::{Plan, Strategy},
    },
    store::scene::Target,
    view::{Refusal, simulation},
};

const DEFAULT_GAMES: u32 = 20;

/// `/prix simulate`.
pub async fn command(call: &Call) -> HandlerResult {
    let request = &call.request;
    let plan = Plan {
        games: request.integer("games").unwrap_or(DEFAULT_GAMES),
        upto: request.integer("upto").unwrap_or(DEFAULT_UPTO),
        max_tries: request.integer("max"),
        // Short enough to copy from a phone.
        seed: request
            .integer("seed")
            .unwrap_or_else(|| call.rng().random_range(0..1_000_000)),
    };
    let asked = request.text("strategy").unwrap_or(Strategy::Bisect.name());
    let strategies: Vec<Strategy> = Strategy::ALL
        .into_iter()
        .filter(|s| asked == "all" || asked == s.name())
        .collect();
    let affordable = plan.affordable_games(&strategies);
    if plan.games > affordable {
        return Err(Refusal::OverBudget(affordable).into());
    }
    let scene = call.look(Target::Nothing).await?;
    may_play(&scene)?;
    let own = call.clone();
    let work = move || {
        let trials: Vec<_> = strategies
            .into_iter()
            .map(|strategy| plan.run(strategy))
            .collect();
        simulation::message(own.public_localizer(&scene, None), &plan, &trials)
    };
    Ok(call.context.heavy.run(work).await?.into())
}
