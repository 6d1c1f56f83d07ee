//! `/prix simulate`. It touches neither the channel's game nor the standings.

use std::{ops::RangeInclusive, sync::Arc};

use rand::RngExt;
use strum::{EnumString, VariantArray, VariantNames};

use crate::{
    chat::Refusal,
    game::prices::{
        lot::{self, DEFAULT_UPTO, UPTO},
        simulation::{DEFAULT_GAMES, MAX_GAMES, SimulationPlan, Strategy},
    },
    handler::{
        Call, HandlerResult,
        options::{Choice, options},
    },
    view::simulation,
};

/// Up to the largest integer that Discord carries.
const SEEDS: RangeInclusive<u64> = 0..=(1 << 53) - 1;
/// A seed that the bot picks is below this, so that it is easy to copy from a phone.
const SHORT_SEEDS: u64 = 1_000_000;

options! {
    /// The options of `/prix simulate`.
    pub struct SimulationOptions {
        games: Option<u32> = 1..=MAX_GAMES,
        upto: Option<u32> = UPTO,
        seed: Option<u64> = SEEDS,
        max: Option<u32> = lot::TRIES,
        strategy: Option<StrategyChoice>,
    }
}

#[derive(Clone, Copy, Default, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum StrategyChoice {
    #[default]
    Bisect,
    Random,
    All,
}

impl Choice for StrategyChoice {}

/// `/prix simulate`.
pub async fn run(call: Call, options: SimulationOptions) -> HandlerResult {
    let short_seed = || call.context.randomness.rng().random_range(0..SHORT_SEEDS);
    let plan = SimulationPlan {
        games: options.games.unwrap_or(DEFAULT_GAMES),
        upto: options.upto.unwrap_or(DEFAULT_UPTO),
        max_tries: options.max,
        seed: options.seed.unwrap_or_else(short_seed),
    };
    let strategies = match options.strategy.unwrap_or_default() {
        StrategyChoice::Bisect => &[Strategy::Bisect],
        StrategyChoice::Random => &[Strategy::Random],
        StrategyChoice::All => Strategy::VARIANTS,
    };
    let affordable = plan.affordable_games(strategies);
    if plan.games > affordable {
        return Err(Refusal::OverBudget(affordable).into());
    }

    let caller = call.look().await?;
    let public = caller.reader().public(None);
    let language = public.language;
    let context = Arc::clone(&call.context);
    let work = move || {
        let trials: Vec<_> = strategies.iter().map(|&each| plan.run(each)).collect();
        simulation::message(context.localizer(language.code()), &plan, &trials)
    };
    Ok(call.heavy(work).await?.into())
}
