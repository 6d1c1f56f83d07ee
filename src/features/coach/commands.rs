//! A review and its Share button, and `/prix simulate`. Neither touches a game or the standings.

use std::{ops::RangeInclusive, sync::Arc};

use rand::RngExt;
use strum::{EnumString, VariantArray, VariantNames};

use super::view::{
    review::{self, ReviewText},
    simulation,
};
use crate::{
    chat::{Refusal, Visibility},
    features::play::{
        engine::table::Table,
        store::{games, table::Target},
        view::board,
    },
    game::{
        Game, Kind, Team,
        prices::{
            lot::{self, DEFAULT_UPTO, UPTO},
            simulation::{DEFAULT_GAMES, MAX_GAMES, SimulationPlan, Strategy},
        },
        review::{Coach, RACERS_REVIEWED, RacerReview},
    },
    handler::{
        Call, Caller, HandlerResult,
        options::{Choice, options},
    },
    ui::Localizer,
};

/// Up to the largest integer that Discord carries.
const SEEDS: RangeInclusive<u64> = 0..=(1 << 53) - 1;
/// A seed that the bot picks is below this, so that it is easy to copy from a phone.
const SHORT_SEEDS: u64 = 1_000_000;

/// `/anagram review` and `/prix review`.
pub async fn review_last_game(call: Call, kind: Kind) -> HandlerResult {
    let (table, caller) = Table::look(&call, Target::LastFinished(kind)).await?;
    let game = table.game()?;
    review(&call, &caller, game, board::title, Visibility::Private).await
}

/// Reviews a game for the member, or shares that review. `title` words the game's title.
pub async fn review(
    call: &Call,
    caller: &Caller<'_>,
    game: &Arc<Game>,
    title: fn(Localizer, &Game) -> String,
    visibility: Visibility,
) -> HandlerResult {
    let localizer = match visibility {
        Visibility::Public => caller.reader().public(Some(game)),
        Visibility::Private => caller.localizer,
    };
    let mut team = game.team_of(caller.account.player);
    let report = if game.reviews_all_racers(team) {
        team = Team::Channel;
        review_field(call, localizer, game).await?
    } else {
        review_team(call, localizer, game, team).await?
    };

    let title = title(localizer, game);
    if visibility == Visibility::Private {
        let message = report.private(localizer, &title, game.id());
        return Ok(call.with_chart(message).await?.into());
    }
    let thing = format!("review {} {team:?}", game.id());
    let message = report.shared(localizer, &title, caller.name);
    call.share_once(thing, call.with_chart(message).await?)
        .await
}

async fn review_team(
    call: &Call,
    localizer: Localizer<'_>,
    game: &Arc<Game>,
    team: Team,
) -> HandlerResult<ReviewText> {
    let coach = Coach::new(game, team).map_err(Refusal::in_game(game))?;
    // The work leaves this task, so it owns all that it needs.
    let context = Arc::clone(&call.context);
    let language = localizer.language;
    let game = Arc::clone(game);
    let work = move || {
        let localizer = context.localizer(language.code());
        review::of_team(localizer, &game, &coach.review(context.words))
    };
    call.heavy(work).await
}

async fn review_field(
    call: &Call,
    localizer: Localizer<'_>,
    race: &Arc<Game>,
) -> HandlerResult<ReviewText> {
    let mut db = call.report().await?;
    let mut racers = Vec::new();
    for (player, game) in games::as_each_racer(&mut db, race, RACERS_REVIEWED).await? {
        racers.push(RacerReview::new(&game, player).map_err(Refusal::in_game(race))?);
    }
    Ok(review::of_field(localizer, race, &racers))
}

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
pub async fn simulate(call: Call, options: SimulationOptions) -> HandlerResult {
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
    let language = caller.reader().public(None).language;
    let context = Arc::clone(&call.context);
    let work = move || {
        let trials: Vec<_> = strategies.iter().map(|&each| plan.run(each)).collect();
        simulation::message(context.localizer(language.code()), &plan, &trials)
    };
    let message = call.heavy(work).await?;
    Ok(call.with_chart(message).await?.into())
}
