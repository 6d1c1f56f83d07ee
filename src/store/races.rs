//! The field of each race, kept in step with its moves.

use super::{
    error::StoreError,
    sql::{Db, from_json, timestamp},
};
use crate::{
    game::{Game, Move, Racer, Team},
    ids::PlayerId,
};

/// Stores where a racer stands after their move.
pub(super) async fn save_racer(db: &mut Db, game: &Game, spent: &Move) -> Result<(), StoreError> {
    // A new racer is the last to have arrived. Any other keeps the place that they had.
    let sql =
        "INSERT INTO racers (game, player, arrival, tries, last_try_at) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (game, player) DO UPDATE
        SET tries = excluded.tries, last_try_at = excluded.last_try_at";
    sqlx::query(sql)
        .bind(game.id().0)
        .bind(spent.player.0)
        .bind(game.racer_count())
        .bind(game.tries_used(Team::Racer(spent.player)))
        .bind(spent.at.as_millisecond())
        .execute(db)
        .await?;
    Ok(())
}

/// Every racer of a game, and none if it is not a race.
pub async fn racers(db: &mut Db, game: &Game) -> Result<Vec<Racer>, StoreError> {
    if !game.is_race() {
        return Ok(Vec::new());
    }
    let sql = "SELECT json_group_array(json_array(player, tries, last_try_at))
        FROM racers WHERE game = +?";
    let json: String = sqlx::query_scalar(sql)
        .bind(game.id().0)
        .fetch_one(db)
        .await?;
    let rows: Vec<(PlayerId, u32, i64)> = from_json(&json, "racer")?;
    let mut racers = Vec::with_capacity(rows.len());
    for (player, tries, last_try_at) in rows {
        racers.push(Racer {
            player,
            tries,
            last_try_at: timestamp(last_try_at)?,
        });
    }
    Ok(racers)
}
