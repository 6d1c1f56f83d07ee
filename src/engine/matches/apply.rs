//! The one way in which a member changes a match.

use super::{
    answers, ending,
    intent::{MatchEvent, MatchIntent},
    lobby,
    table::MatchTable,
};
use crate::{
    chat::Refusal,
    engine::{caller::Caller, error::EngineResult, world::World},
    game::matches::Host,
    store::{Db, matches},
};

/// Applies a member's intent to a match, stores the result, and returns what happened. Every refusal
/// comes before the first write.
pub async fn apply(
    db: &mut Db,
    world: &World<'_>,
    table: &mut MatchTable,
    caller: &Caller<'_>,
    intent: &MatchIntent,
) -> EngineResult<MatchEvent> {
    let host = Host {
        player: caller.account.player,
        is_moderator: caller.is_moderator,
    };
    match intent {
        MatchIntent::Answer {
            round,
            typed,
            sent_at,
        } => answers::answer(db, world, table, caller, (*round, *sent_at), typed).await,
        MatchIntent::Bring(secret) => lobby::bring(db, world, table, caller, secret).await,
        MatchIntent::Start => {
            let started = table.state.start(host, world.now);
            started.map_err(Refusal::in_match(&table.state))?;
            matches::save(db, &table.state).await?;
            Ok(MatchEvent::Started)
        }
        MatchIntent::Stop => {
            let stopped = table.state.stop(host, world.now);
            stopped.map_err(Refusal::in_match(&table.state))?;
            ending::conclude(db, &table.state).await?;
            Ok(MatchEvent::Stopped)
        }
    }
}
