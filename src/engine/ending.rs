//! The end of a game: a stop or a deadline, its results, and what follows it.

use std::sync::Arc;

use super::{caller::Caller, error::EngineResult, event::Event, table::Table, world::World};
use crate::{
    chat::Refusal,
    game::{Game, Home, Stopper, scores::Worth},
    ids::PlaceId,
    store::{
        Db, StoreError, games, races,
        results::{self, Ending},
    },
};

pub(super) async fn stop(
    db: &mut Db,
    world: &World<'_>,
    table: &mut Table,
    caller: &Caller<'_>,
) -> EngineResult<Vec<Event>> {
    table.live_game(world.now)?;
    if table.series.as_ref().is_some_and(|it| !it.allows_stops()) {
        return Err(Refusal::Unknown.into());
    }
    let stopper = Stopper {
        player: caller.account.player,
        is_moderator: caller.is_moderator,
    };
    let game = table.change_game(|game| game.stop(stopper, world.now))?;
    let mut events = vec![Event::Stopped(Arc::clone(&game))];
    events.extend(conclude(db, world, table, caller, &game).await?);
    Ok(events)
}

/// Ends a game whose time is up. Any other is left alone, so a deadline fires once however often
/// the clock comes by.
pub(super) async fn expire(
    db: &mut Db,
    world: &World<'_>,
    table: &mut Table,
) -> EngineResult<Vec<Event>> {
    let series = table.series.as_ref();
    let is_due = series.is_some_and(|series| series.is_overdue(world));
    if !is_due || !table.has_live_game() {
        return Ok(Vec::new());
    }
    let game = table.change_game(Game::expire)?;
    save_end(db, world, &game).await?;
    Ok(vec![Event::Expired])
}

/// Stores the end that a member has brought a game to. A game in a channel then gets its results,
/// and a series decides what follows one of its own.
pub(super) async fn conclude(
    db: &mut Db,
    world: &World<'_>,
    table: &mut Table,
    caller: &Caller<'_>,
    game: &Arc<Game>,
) -> EngineResult<Vec<Event>> {
    save_end(db, world, game).await?;
    let mut events = Vec::new();
    if let Home::Channel(place, channel) = game.home() {
        let worth = worth(db, world, place, game).await?;
        let ending = Ending {
            place,
            channel,
            season: table.community.season,
            at: world.now,
            counts: worth == Worth::Counts,
        };
        let racers = races::racers(db, game).await?;
        results::record(db, game, &game.scores(&racers), ending).await?;
        if worth == Worth::PastCap {
            events.push(Event::WinPastCap);
        }
    }
    if let Some(series) = &mut table.series
        && let Some(next) = series.advance(db, world, caller, game).await?
    {
        table.game = Some(Arc::clone(&next));
        events.push(Event::Started(next));
    }
    Ok(events)
}

async fn save_end(db: &mut Db, world: &World<'_>, game: &Game) -> Result<(), StoreError> {
    match game.outcome() {
        Some(outcome) => games::end(db, game.id(), outcome, world.now).await,
        None => Ok(()),
    }
}

async fn worth(
    db: &mut Db,
    world: &World<'_>,
    place: PlaceId,
    game: &Game,
) -> Result<Worth, StoreError> {
    let Some(winner) = game.capped_winner() else {
        return Ok(game.worth(&[]));
    };
    let midnight = world.calendar.start_of(world.today());
    let earlier = results::wins_by_setter(db, place, winner, midnight).await?;
    Ok(game.worth(&earlier))
}
