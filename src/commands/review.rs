//! The review of a finished game, and sharing it.

use std::sync::Arc;

use super::{call::Call, failure::HandlerResult, share};
use crate::{
    chat::{Refusal, Visibility},
    game::{
        Game, Team,
        review::{Coach, RACERS_REVIEWED, RacerReview},
    },
    store::{races, tables::Target},
    ui::Localizer,
    view::{self, review::Report},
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
        let settings = &table.community.settings;
        localizer = call.reader(&caller).public(settings, Some(game));
    }
    let mut team = game.team_of(caller.account.player);
    let report = if game.reviews_all_racers(team) {
        team = Team::Channel;
        of_field(&call, localizer, game).await?
    } else {
        of_team(&call, localizer, game, team).await?
    };

    let title = view::table::title(localizer, &table, game);
    if visibility == Visibility::Private {
        return Ok(report.private(localizer, &title, game.id()).into());
    }
    let thing = format!("review {} {team:?}", game.id());
    share::once(&call, thing, report.shared(localizer, &title, caller.name)).await
}

async fn of_team(
    call: &Call,
    localizer: Localizer<'_>,
    game: &Arc<Game>,
    team: Team,
) -> HandlerResult<Report> {
    let coach = Coach::new(game, team).map_err(Refusal::in_game(game))?;
    // The work leaves this task, so it owns all that it needs.
    let context = Arc::clone(&call.context);
    let language = localizer.language;
    let game = Arc::clone(game);
    let work = move || {
        let localizer = context.localizer(language.code());
        view::review::of_team(localizer, &game, &coach.review(context.words))
    };
    call.heavy(work).await
}

async fn of_field(
    call: &Call,
    localizer: Localizer<'_>,
    race: &Arc<Game>,
) -> HandlerResult<Report> {
    let mut db = call.report().await?;
    let mut racers = Vec::new();
    for (player, game) in races::as_each_racer(&mut db, race, RACERS_REVIEWED).await? {
        racers.push(RacerReview::new(&game, player).map_err(Refusal::in_game(race))?);
    }
    Ok(view::review::of_field(localizer, race, &racers))
}
