//! The results of a channel's game.

use super::{caller::Caller, table::Table, world::World};
use crate::{
    db::{Db, StoreError, places},
    game::{
        Game, Outcome,
        standings::worth::{self, EndContext, Worth},
    },
    ids::{ChannelId, PlaceId},
    store::{
        races,
        results::{self, Ending},
    },
};

/// Stores the results of a game that a member has just ended, and says what it is worth.
pub(super) async fn score(
    db: &mut Db,
    world: &World<'_>,
    table: &Table,
    caller: &Caller<'_>,
    game: &Game,
    (place, channel): (PlaceId, ChannelId),
) -> Result<Worth, StoreError> {
    let racers = races::racers(db, game).await?;
    let mut past_cap = Vec::new();
    for player in game.players_under_the_cap(&racers) {
        let setter = game.rules().starter.player;
        let midnight = world.calendar.start_of(world.today());
        let wins = results::wins_from_setter(db, place, player, setter, midnight).await?;
        if worth::is_cap_reached(&wins) {
            past_cap.push(player);
        }
    }
    let circumstances = EndContext {
        now: world.now,
        ended_by: caller.account.player,
        racers: &racers,
        past_cap: &past_cap,
    };

    // A game belongs to the time of its last guess. A stop may come seasons later, and must not move
    // the game from the leaderboard that has been charging it as abandoned.
    let at = game.last_activity();
    let season = match game.outcome() {
        Some(Outcome::Won | Outcome::Lost) => table.community.season,
        _ => places::season_at(db, place, at).await?,
    };
    let ending = Ending {
        place,
        channel,
        season,
        at,
    };
    results::record(db, game, &game.scores(&circumstances), ending).await?;
    Ok(game.worth(&circumstances))
}
