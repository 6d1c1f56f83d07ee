//! What happens because time has passed.

use super::{
    apply::apply,
    error::EngineError,
    intent::{Actor, Intent},
    matches, series,
    table::Table,
    world::World,
};
use crate::db::{ChoreProgress, Db, StoreError};

/// Ends some of the games and matches that are past their deadline.
///
/// They are found and ended in one transaction, so a restart or a second process ends each once.
pub async fn expire_overdue(db: &mut Db, world: &World<'_>) -> Result<ChoreProgress, StoreError> {
    let mut progress = ChoreProgress::Complete;
    for game in series::overdue_games(db, world).await? {
        let mut table = Table::of_game(db, world, game).await?;
        match apply(db, world, &mut table, Actor::Clock, &Intent::Expire).await {
            Ok(events) if !events.is_empty() => progress = ChoreProgress::Partial,
            Ok(_) | Err(EngineError::Refused(_)) => {}
            Err(EngineError::Store(error)) => return Err(error),
        }
    }
    if progress == ChoreProgress::Partial {
        return Ok(progress);
    }
    matches::end_expired(db, world).await
}
