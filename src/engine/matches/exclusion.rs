//! What excluding a member does to the matches under way.

use jiff::Timestamp;

use crate::{
    db::{Db, StoreError},
    engine::world::World,
    game::matches::Phase,
    ids::{PlaceId, PlayerId},
    store::matches::{self, rounds},
};

/// Takes a member's secrets out of a place's live matches, and says how many open rounds that closed.
/// Their answers and points drop out by themselves, since no field has an excluded member.
pub async fn remove_member(
    db: &mut Db,
    world: &World<'_>,
    place: PlaceId,
    players: &[PlayerId],
) -> Result<usize, StoreError> {
    let mut withheld = 0;
    for id in matches::live_ids(db, Some(place), Timestamp::MAX).await? {
        let state = matches::load(db, id).await?;
        let Some(mut state) = state.filter(|state| !state.is_expired(world.now)) else {
            continue;
        };
        // A result stays as it was shown, since its points have been given.
        if !matches!(state.progress().phase, Phase::Pause { .. }) {
            state.change(world.now);
        }
        for &player in players {
            rounds::withdraw(db, id, player).await?;
            if let Some(round) = state.withhold_round_of(player, world.now) {
                rounds::save(db, round).await?;
                withheld += 1;
            }
        }
        matches::save(db, &state).await?;
    }
    Ok(withheld)
}
