//! What excluding a member does to the matches under way.

use jiff::Timestamp;

use crate::{
    db::{Db, StoreError},
    game::matches::Phase,
    handler::Exclusion,
    store::matches::{self, rounds},
};

/// Takes a member's secrets out of a place's live matches, and says how many open rounds that closed.
/// Their answers and points drop out by themselves, since no field has an excluded member.
pub async fn exclude_member(db: &mut Db, exclusion: &Exclusion<'_>) -> Result<usize, StoreError> {
    let now = exclusion.world.now;
    let mut withheld = 0;
    for id in matches::live_ids(db, Some(exclusion.place), Timestamp::MAX).await? {
        let state = matches::load(db, id).await?;
        let Some(mut state) = state.filter(|state| !state.is_expired(now)) else {
            continue;
        };
        // A result stays as it was shown, since its points have been given.
        if !matches!(state.progress().phase, Phase::Pause { .. }) {
            state.change(now);
        }
        for &player in &exclusion.players {
            rounds::withdraw(db, id, player).await?;
            if let Some(round) = state.withhold_round_of(player, now) {
                rounds::save(db, round).await?;
                withheld += 1;
            }
        }
        matches::save(db, &state).await?;
    }
    Ok(withheld)
}
