//! The end of a game, and the results that it leaves.

use jiff::Timestamp;

use crate::{
    db::{BufferedDb, Db, DbError, places},
    features::play::store::{games, results},
    game::{
        Game, Home, Outcome,
        standings::worth::{self, EndContext, Worth},
    },
    handler::{Exclusion, World},
    ids::{GameId, PlayerId},
};

/// Stores the end of a game. One in a channel also gets its results, and this returns what it is worth.
pub async fn conclude(
    db: &mut BufferedDb<'_>,
    world: &World<'_>,
    game: &Game,
    ended_by: Option<PlayerId>,
    current_season: u32,
) -> Result<Option<Worth>, DbError> {
    games::save_end(db, game, world.now);
    let Home::Channel(place, channel) = game.home() else {
        return Ok(None);
    };
    let racers = games::racers(db, game).await?;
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
        ended_by,
        racers: &racers,
        past_cap: &past_cap,
    };

    // A game belongs to the time of its last guess. A stop may come seasons later, and must not move
    // the game from the leaderboard that has been charging it as abandoned.
    let season = match game.outcome() {
        Some(Outcome::Won | Outcome::Lost) => current_season,
        _ => places::season_at(db, place, game.last_activity()).await?,
    };

    let scores = game.scores(&circumstances);
    results::record(db, game, &scores, (place, channel), season);
    Ok(Some(game.worth(&circumstances)))
}

/// Ends a live game of a run whose deadline has passed.
pub async fn expire(db: &mut Db, id: GameId, now: Timestamp) -> Result<(), DbError> {
    let mut game = games::load(db, id).await?;
    game.expire().map_err(|_| DbError::Unreadable("game"))?;
    let db = &mut BufferedDb::new(db);
    games::save_end(db, &game, now);
    db.flush().await
}

/// Withholds each live secret that an excluded member has set, and says how many there were.
pub async fn exclude_member(db: &mut Db, exclusion: &Exclusion<'_>) -> Result<usize, DbError> {
    let secrets = games::live_secrets(db, exclusion.place, &exclusion.players).await?;
    let db = &mut BufferedDb::new(db);
    for &id in &secrets {
        let mut game = games::load(db, id).await?;
        game.withhold().map_err(|_| DbError::Unreadable("game"))?;
        conclude(
            db,
            exclusion.world,
            &game,
            exclusion.moderator,
            exclusion.season,
        )
        .await?;
    }
    db.flush().await?;
    Ok(secrets.len())
}
