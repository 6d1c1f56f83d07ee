//! What excluding a member does to their games.

use super::{
    apply::apply,
    caller::Caller,
    error::EngineResult,
    intent::{Actor, Intent},
    matches,
    table::Table,
    world::World,
};
use crate::{
    db::{Account, Db, accounts},
    ids::PlaceId,
    store::games,
};

/// Withholds each live secret that a member has set in a place or brought to a match there, and
/// says how many were being played.
pub async fn withhold_secrets(
    db: &mut Db,
    world: &World<'_>,
    moderator: &Caller<'_>,
    place: PlaceId,
    setter: &Account,
) -> EngineResult<usize> {
    let players = accounts::ids_as_setter(db, setter).await?;
    let secrets = games::live_secrets(db, place, &players).await?;
    for &game in &secrets {
        let mut table = Table::of_game(db, world, game).await?;
        apply(
            db,
            world,
            &mut table,
            Actor::Member(moderator),
            &Intent::Withhold,
        )
        .await?;
    }
    let rounds = matches::remove_member(db, world, place, &players).await?;
    Ok(secrets.len() + rounds)
}
