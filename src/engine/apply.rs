//! The one way in which a game changes.

use super::{
    caller::Caller,
    ending,
    error::EngineResult,
    event::Event,
    intent::{Actor, Intent},
    moves,
    series::{Series, SeriesKind},
    start,
    table::Table,
    world::World,
};
use crate::{chat::Refusal, db::Db};

/// Applies an intent to a table, stores the result, and returns what happened.
///
/// It runs inside the transaction that loaded the table. Every refusal comes before the first
/// write, so a refused intent leaves nothing to undo.
pub async fn apply(
    db: &mut Db,
    world: &World<'_>,
    table: &mut Table,
    actor: Actor<'_>,
    intent: &Intent,
) -> EngineResult<Vec<Event>> {
    // The rarer intents are boxed, so that a guess does not carry their state.
    match (actor, intent) {
        (Actor::Member(caller), Intent::Guess(guess)) => {
            moves::guess(db, world, table, caller, guess).await
        }
        (Actor::Member(caller), Intent::Hint) => {
            Box::pin(moves::hint(db, world, table, caller)).await
        }
        (Actor::Member(caller), Intent::Start(setup, secret)) => {
            Box::pin(start::start(db, world, table, caller, setup, secret)).await
        }
        (Actor::Member(caller), Intent::Open(kind)) => {
            Box::pin(open_series(db, world, table, caller, *kind)).await
        }
        (Actor::Member(caller), Intent::Stop(disclosure)) => {
            Box::pin(ending::stop(db, world, table, caller, *disclosure)).await
        }
        (Actor::Member(caller), Intent::Withhold) => {
            Box::pin(ending::withhold(db, world, table, caller)).await
        }
        (Actor::Clock, Intent::Expire) => Box::pin(ending::expire(db, world, table)).await,
        (Actor::Member(_), Intent::Expire) | (Actor::Clock, _) => Err(Refusal::Unknown.into()),
    }
}

async fn open_series(
    db: &mut Db,
    world: &World<'_>,
    table: &mut Table,
    caller: &Caller<'_>,
    kind: SeriesKind,
) -> EngineResult<Vec<Event>> {
    let (series, game) = Series::open(db, world, &table.community, caller, kind).await?;
    table.series = Some(series);
    table.game = Some(game);
    Ok(vec![Event::SeriesOpened])
}
