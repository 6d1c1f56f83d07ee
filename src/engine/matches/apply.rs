//! The one way in which a member changes a match.

use super::{
    answers, ending,
    intent::{MatchEvent, MatchIntent},
    lobby,
    table::MatchTable,
};
use crate::{
    chat::Refusal,
    db::Db,
    engine::{caller::Caller, error::EngineResult, world::World},
    game::matches::Host,
    store::matches,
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
    match intent {
        MatchIntent::Answer {
            round,
            typed,
            sent_at,
        } => answers::answer(db, world, table, caller, (*round, *sent_at), typed).await,
        MatchIntent::Bring(secret) => lobby::bring(db, world, table, caller, secret).await,
        MatchIntent::Start => {
            let started = table.state.start(host(caller), world.now);
            started.map_err(Refusal::in_match(&table.state))?;
            matches::save(db, &table.state).await?;
            Ok(MatchEvent::Started)
        }
        MatchIntent::Stop => {
            check_stop(world, table, caller)?;
            ending::close_overdue_round(db, &mut table.state, world.now).await?;
            table.state.stop(world.now);
            ending::conclude(db, &table.state).await?;
            Ok(MatchEvent::Stopped)
        }
    }
}

/// Checks that a member may stop a match. It writes nothing, so a handler also calls it before asking
/// them to confirm.
pub fn check_stop(world: &World<'_>, table: &MatchTable, caller: &Caller<'_>) -> EngineResult<()> {
    let checked = table.state.check_stop(host(caller), world.now);
    Ok(checked.map_err(Refusal::in_match(&table.state))?)
}

fn host(caller: &Caller<'_>) -> Host {
    Host {
        player: caller.account.player,
        is_moderator: caller.is_moderator,
    }
}
