//! What a host does to a match. Every refusal comes before the first write.

use super::{access::host, ending};
use crate::{
    chat::Refusal,
    db::Db,
    features::matches::store::{match_row, rounds},
    game::matches::{Match, MatchFoul},
    handler::{Caller, HandlerResult},
    ids::PlayerId,
};

/// What a host wants. All but a skip may be asked for twice, as by two hosts, and are then done once.
#[derive(Clone, Copy, Debug)]
pub enum HostIntent {
    /// Stop the clock.
    Pause,
    /// Let it run again.
    Resume,
    /// Close the round of this number with no points.
    Skip(u32),
    /// Delete the secret that this member has waiting.
    Drop(PlayerId),
    /// Refuse all secrets, or take that back.
    RefuseSecrets(bool),
    /// End the match early.
    Stop,
}

/// Checks that a match is live, and that a member hosts it.
pub fn check_host(state: &Match, caller: &Caller<'_>) -> Result<(), Refusal> {
    let live = state.check_live(caller.world.now);
    live.map_err(Refusal::in_match(state))?;
    if !state.is_hosted_by(host(caller)) {
        let starter = state.header.starter_name.clone();
        return Err(Refusal::NotAHost(state.header.id, starter));
    }
    Ok(())
}

/// Applies a host's intent to a match, and stores the result.
pub async fn apply(
    db: &mut Db,
    state: &mut Match,
    caller: &Caller<'_>,
    intent: HostIntent,
) -> HandlerResult<()> {
    let now = caller.world.now;
    check_host(state, caller)?;
    // A round whose time is up has earned its points, even if the bot could not post its result.
    let overdue = ending::overdue_round(db, state, now).await?;
    if let HostIntent::Skip(number) = intent
        && (overdue.is_some() || state.round_in_play().is_none_or(|it| it.number != number))
    {
        return Err(Refusal::in_match(state)(MatchFoul::RoundOver).into());
    }
    if let Some((at, field)) = overdue {
        ending::close_round(db, state, &field, at, now).await?;
    }

    match intent {
        HostIntent::Pause => state.pause(now),
        HostIntent::Resume => state.resume(now),
        HostIntent::Skip(_) => {
            state.skip_round(now);
            rounds::save_skipper(db, state, caller.account.player).await?;
        }
        HostIntent::Drop(bringer) => {
            rounds::withdraw(db, state.header.id, bringer).await?;
            state.note_secrets_changed(now);
        }
        HostIntent::RefuseSecrets(refuses) => state.refuse_secrets(refuses, now),
        HostIntent::Stop => {
            state.stop(host(caller), now);
            return Ok(ending::conclude(db, state).await?);
        }
    }
    if let Some(round) = state.round() {
        rounds::save(db, round).await?;
    }
    Ok(match_row::save(db, state).await?)
}
