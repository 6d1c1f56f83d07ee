//! The field of each race, kept in step with its moves.

use sqlx::{AssertSqlSafe, Row};

use super::game_row;
use crate::{
    db::{Db, StoreError, from_json, timestamp},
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

/// A race as each of some racers has it: the winner, then the first to have joined.
pub async fn as_each_racer(
    db: &mut Db,
    race: &Game,
    count: u32,
) -> Result<Vec<(PlayerId, Game)>, StoreError> {
    let sql = format!(
        "SELECT {}, x.player, (SELECT name FROM members WHERE place = g.place AND player = x.player)
        FROM games g CROSS JOIN (
            SELECT player, iif(player IS ?2, 0, arrival) AS line FROM racers WHERE game = ?1
            ORDER BY line LIMIT ?3
        ) x WHERE g.id = ?1 ORDER BY x.line",
        game_row::columns("x.player")
    );
    let rows = sqlx::query(AssertSqlSafe(sql))
        .bind(race.id().0)
        .bind(race.win().map(|win| win.player.0))
        .bind(count)
        .fetch_all(db)
        .await?;
    let mut racers = Vec::new();
    for (row, mut game) in rows.iter().zip(game_row::decode_all(&rows)?) {
        let player = PlayerId(row.try_get(game_row::COLUMN_COUNT)?);
        if let Some(name) = row.try_get(game_row::COLUMN_COUNT + 1)? {
            game.set_name(player, name);
        }
        racers.push((player, game));
    }
    Ok(racers)
}
