//! Finding the match that a member is at, and what they are to it.

use crate::{
    chat::Refusal,
    db::{Db, DbError, StoredRow},
    features::matches::store::{
        match_row,
        seats::{self, MatchSeat},
    },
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
    let (seat, caller) = load_seat(db, call, id).await?;
    Ok((seat.state, caller))
}

/// The same as [`load_for`], with the member's own part in the match.
pub async fn load_seat<'a>(
    db: &mut Db,
    call: &'a Call,
    id: MatchId,
) -> HandlerResult<(MatchSeat, Caller<'a>)> {
    seat_in(call, &seats::read_for(call, Some(id)).fetch(db).await?)
}

/// The seat and the member in the row of [`seats::read_for`].
pub fn seat_in<'a>(call: &'a Call, row: &StoredRow) -> HandlerResult<(MatchSeat, Caller<'a>)> {
    let caller = call.caller_in(row)?;
    Ok((seats::decode(row)?.ok_or(Refusal::GameGone)?, caller))
}

/// A member's seat at their channel's match, from its first round to its end.
pub async fn seat_under_way(db: &mut Db, call: &Call) -> Result<Option<MatchSeat>, DbError> {
    let seat = seats::decode(&seats::read_for(call, None).fetch(db).await?)?;
    Ok(seat.filter(|seat| seat.state.is_under_way(call.context.now())))
}

/// A channel's match, from its lobby to its end.
pub async fn live(db: &mut Db, caller: &Caller<'_>) -> Result<Option<Match>, DbError> {
    let stored = match_row::live_in(db, caller.community.place, caller.channel.id).await?;
    Ok(stored.filter(|state| !state.is_expired(caller.world.now)))
}

/// Refuses a member who erased their data during a match, and so would get their tries back or guess
/// their own secret.
pub fn check_has_not_left(seat: &MatchSeat) -> Result<(), Refusal> {
    if seat.has_left {
        return Err(Refusal::LeftGame);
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
