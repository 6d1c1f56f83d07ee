//! What a host does to a match. Every refusal comes before the first write.

use super::{access::host, ending};
use crate::{
    chat::Refusal,
    db::Db,
    game::matches::Match,
    handler::{Caller, HandlerResult},
};

/// Checks that a member may stop a match. It writes nothing, so a handler also calls it before asking
/// them to confirm.
pub fn check_stop(state: &Match, caller: &Caller<'_>) -> HandlerResult<()> {
    let checked = state.check_stop(host(caller), caller.world.now);
    Ok(checked.map_err(Refusal::in_match(state))?)
}

/// Ends a match early.
pub async fn stop(db: &mut Db, state: &mut Match, caller: &Caller<'_>) -> HandlerResult<()> {
    check_stop(state, caller)?;
    ending::close_overdue_round(db, state, caller.world.now).await?;
    state.stop(host(caller), caller.world.now);
    Ok(ending::conclude(db, state).await?)
}
