//! The review of a finished game, and sharing it.

use std::sync::Arc;

use crate::{
    chat::{Refusal, Visibility},
    features::play::{
        engine::table::Table,
        store::{games, table::Target},
        view::board,
    },
    game::{
        Game, Kind, Team,
        review::{Coach, RACERS_REVIEWED, RacerReview},
    },
    handler::{Call, Caller, HandlerResult},
    ui::Localizer,
    view::{self, review::Report},
};

/// `/anagram review` and `/prix review`.
pub async fn last_game(call: Call, kind: Kind) -> HandlerResult {
    let (table, caller) = Table::look(&call, Target::LastFinished(kind)).await?;
    show(
        &call,
        &caller,
        table.game()?,
        board::title,
        Visibility::Private,
    )
    .await
}

/// Reviews a game for the member, or shares that review. `title` words the game's title.
pub async fn show(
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
        of_field(call, localizer, game).await?
    } else {
        of_team(call, localizer, game, team).await?
    };

    let title = title(localizer, game);
    if visibility == Visibility::Private {
        return Ok(report.private(localizer, &title, game.id()).into());
    }
    let thing = format!("review {} {team:?}", game.id());
    call.share_once(thing, report.shared(localizer, &title, caller.name))
        .await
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
    for (player, game) in games::as_each_racer(&mut db, race, RACERS_REVIEWED).await? {
        racers.push(RacerReview::new(&game, player).map_err(Refusal::in_game(race))?);
    }
    Ok(view::review::of_field(localizer, race, &racers))
}
