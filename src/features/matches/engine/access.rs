//! Finding the match that a member is at, and what they are to it.

use crate::{
    chat::Refusal,
    db::{Db, DbError},
    features::matches::store::match_row,
    game::matches::{Host, Match},
    handler::{Call, Caller, HandlerResult},
    ids::MatchId,
};

/// Reads a match and the member at it. A match is found only in its own channel.
pub async fn load_for<'a>(
    db: &mut Db,
    call: &'a Call,
    id: MatchId,
) -> HandlerResult<(Match, Caller<'a>)> {
    let caller = call.load(db).await?;
    let is_here = |state: &Match| {
        Some(state.header.place) == caller.community.place
            && state.header.channel == caller.channel.id
    };
    let state = match_row::load(db, id).await?.filter(is_here);
    Ok((state.ok_or(Refusal::GameGone)?, caller))
}

/// A channel's match, from its lobby to its end.
pub async fn live(db: &mut Db, caller: &Caller<'_>) -> Result<Option<Match>, DbError> {
    let stored = match_row::live_in(db, caller.community.place, caller.channel.id).await?;
    Ok(stored.filter(|state| !state.is_expired(caller.world.now)))
}

/// A channel's match, from its first round to its end.
pub async fn under_way(db: &mut Db, caller: &Caller<'_>) -> Result<Option<Match>, DbError> {
    let live = live(db, caller).await?;
    Ok(live.filter(|state| state.is_under_way(caller.world.now)))
}

/// Refuses a member who erased their data during a match, and so would get their tries back or guess
/// their own secret.
pub async fn check_has_not_left(
    db: &mut Db,
    state: &Match,
    caller: &Caller<'_>,
) -> HandlerResult<()> {
    if match_row::has_left(db, state.header.id, &caller.account).await? {
        return Err(Refusal::LeftGame.into());
    }
    Ok(())
}

/// A member as someone who may host a match. Whoever may set up a weekly night may also host it.
pub fn host(caller: &Caller<'_>) -> Host {
    Host {
        player: caller.account.player,
        is_moderator: caller.moderates(),
    }
}
