//! The one way in which a member changes a match.

use super::{
    answers, ending,
    intent::{MatchEvent, MatchIntent},
    lobby,
};
use crate::{
    chat::Refusal,
    db::Db,
    game::matches::{Host, Match},
    handler::{Caller, HandlerResult},
    store::matches,
};

/// Applies a member's intent to a match, stores the result, and returns what happened. Every refusal
/// comes before the first write.
pub async fn apply(
    db: &mut Db,
    state: &mut Match,
    caller: &Caller<'_>,
    intent: &MatchIntent,
) -> HandlerResult<MatchEvent> {
    let world = &caller.world;
    match intent {
        MatchIntent::Answer {
            round,
            typed,
            sent_at,
        } => answers::answer(db, state, caller, (*round, *sent_at), typed).await,
        MatchIntent::Bring(secret) => lobby::bring(db, state, caller, secret).await,
        MatchIntent::Start => {
            let started = state.start(host(caller), world.now);
            started.map_err(Refusal::in_match(state))?;
            matches::save(db, state).await?;
            Ok(MatchEvent::Started)
        }
        MatchIntent::Stop => {
            check_stop(state, caller)?;
            ending::close_overdue_round(db, state, world.now).await?;
            state.stop(world.now);
            ending::conclude(db, state).await?;
            Ok(MatchEvent::Stopped)
        }
    }
}

/// Checks that a member may stop a match. It writes nothing, so a handler also calls it before asking
/// them to confirm.
pub fn check_stop(state: &Match, caller: &Caller<'_>) -> HandlerResult<()> {
    let checked = state.check_stop(host(caller), caller.world.now);
    Ok(checked.map_err(Refusal::in_match(state))?)
}

fn host(caller: &Caller<'_>) -> Host {
    Host {
        player: caller.account.player,
        is_moderator: caller.is_moderator,
    }
}
