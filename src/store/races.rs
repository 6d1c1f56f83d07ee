//! The field of each race, kept in step with its moves.

use sqlx::{AssertSqlSafe, Row};

use super::game_row::{self, RACER_FIELDS, RacerRow};
use crate::{
    db::{Db, StoreError, Time, from_json},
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
        .bind(game.id())
        .bind(spent.player)
        .bind(game.racer_count())
        .bind(game.tries_used(Team::Racer(spent.player)))
        .bind(Time(spent.at))
        .execute(db)
        .await?;
    Ok(())
}

/// Every racer of a game, and none if it is not a race.
pub async fn racers(db: &mut Db, game: &Game) -> Result<Vec<Racer>, StoreError> {
    if !game.is_race() {
        return Ok(Vec::new());
    }
    let sql = format!(
        "SELECT json_group_array(json_object({RACER_FIELDS})) FROM racers r WHERE game = +?"
    );
    let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(game.id());
    let json: String = query.fetch_one(db).await?;
    let rows: Vec<RacerRow> = from_json(&json, "racer")?;
    Ok(rows.iter().map(RacerRow::racer).collect())
}

/// A race as each of some racers has it: the winner, then the first to have joined.
pub async fn as_each_racer(
    db: &mut Db,
    race: &Game,
    count: u32,
) -> Result<Vec<(PlayerId, Game)>, StoreError> {
    let sql = format!(
        "SELECT {}, x.player,
            (SELECT name FROM members WHERE place = g.place AND player = x.player) AS name
        FROM games g CROSS JOIN (
            SELECT player, iif(player IS ?2, 0, arrival) AS line FROM racers WHERE game = ?1
            ORDER BY line LIMIT ?3
        ) x WHERE g.id = ?1 ORDER BY x.line",
        game_row::columns("x.player")
    );
    let rows = sqlx::query(AssertSqlSafe(sql))
        .bind(race.id())
        .bind(race.win().map(|win| win.player))
        .bind(count)
        .fetch_all(db)
        .await?;
    let mut racers = Vec::new();
    for row in &rows {
        let mut game = game_row::decode(row)?;
        let player = row.try_get("player")?;
        if let Some(name) = row.try_get("name")? {
            game.set_name(player, name);
        }
        racers.push((player, game));
    }
    Ok(racers)
}
