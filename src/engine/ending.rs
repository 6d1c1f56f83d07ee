//! The end of a game: a stop or a deadline, its results, and what follows it.

use std::sync::Arc;

use super::{
    caller::Caller, error::EngineResult, event::Event, scoring, table::Table, world::World,
};
use crate::{
    db::{Db, StoreError, accounts},
    game::{Disclosure, Game, Home, Stopper},
    store::games,
};

pub(super) async fn stop(
    db: &mut Db,
    world: &World<'_>,
    table: &mut Table,
    caller: &Caller<'_>,
    disclosure: Option<Disclosure>,
) -> EngineResult<Vec<Event>> {
    table.live_game(world.now)?;
    let stopper = Stopper {
        player: caller.account.player,
        is_moderator: caller.is_moderator,
        disclosure,
    };
    let renamed = caller.renamed(&table.community);
    let game = table.change_game(|game| {
        if let Some(member) = renamed {
            game.set_name(member.player, caller.name);
        }
        game.stop(stopper, world.now)
    })?;
    if let Some(member) = renamed {
        accounts::rename(db, member.place, member.player, caller.name).await?;
    }
    if let Some(series) = &mut table.series {
        series.after_stop(db, &game).await?;
    }
    let mut events = vec![Event::Stopped(Arc::clone(&game))];
    events.extend(conclude(db, world, table, caller, &game).await?);
    Ok(events)
}

pub(super) async fn withhold(
    db: &mut Db,
    world: &World<'_>,
    table: &mut Table,
    caller: &Caller<'_>,
) -> EngineResult<Vec<Event>> {
    let game = table.change_game(Game::withhold)?;
    let mut events = vec![Event::Withheld];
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
        let scoring = scoring::score(db, world, table, caller, game, (place, channel));
        events.push(Event::Scored(scoring.await?));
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
