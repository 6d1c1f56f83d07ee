//! Storing games, their moves, and the field of each race.

use jiff::Timestamp;
use serde_json::Value;
use sqlx::{AssertSqlSafe, Row};

use super::{
    game_row::{self, RACER_FIELDS, RacerRow},
    puzzle_columns::{self, PARAMETERS, PuzzleColumns},
};
use crate::{
    db::{Account, BufferedDb, Db, DbError, GivenRow, Time, from_json},
    game::{
        Feedback, Game, Home, Move, Racer, Rules, RunKind, Secret, Team, play::state::GameHeader,
    },
    ids::{ChannelId, GameId, PlaceId, PlayerId, RunId},
};

/// Stores a new game.
///
/// Its id is at least the time, so that after a backup is restored, a button of a lost game finds
/// no other.
pub async fn insert(
    db: &mut Db,
    home: Home,
    number: u32,
    rules: Rules,
    now: Timestamp,
) -> Result<Game, DbError> {
    let sql = format!(
        "INSERT INTO games (id, started_at, kind, mode, place, channel, run, number, language,
            starter, opponent, is_set, max_tries, note, quiz_run, is_spelling, is_easy, {})
        VALUES (max(?, coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'games'), 0) + 1),
            ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, {})",
        puzzle_columns::NAMES,
        PARAMETERS
    );
    let (place, channel, run, quiz_run) = match home {
        Home::Channel(place, channel) => (Some(place), Some(channel), None, None),
        Home::Run(RunKind::Daily, run) => (None, None, Some(run), None),
        Home::Run(RunKind::Quiz, run) => (None, None, None, Some(run)),
    };
    let query = sqlx::query(sqlx::AssertSqlSafe(sql))
        .bind(Time(now))
        .bind(Time(now))
        .bind(rules.puzzle.kind())
        .bind(rules.mode)
        .bind(place)
        .bind(channel)
        .bind(run)
        .bind(number)
        .bind(&rules.language)
        .bind(rules.starter.player)
        .bind(rules.opponent.map(|opponent| opponent.player))
        .bind(rules.setter().is_some())
        .bind(rules.max_tries)
        .bind(&rules.note)
        .bind(quiz_run)
        .bind(rules.is_spelling)
        .bind(rules.is_easy);
    let puzzle = PuzzleColumns::of(&rules.puzzle, rules.theme.as_ref());
    let inserted = puzzle.bind(query).execute(db).await?;
    Ok(Game::new(GameHeader {
        id: GameId(inserted.last_insert_rowid()),
        home,
        number,
        rules,
        started_at: now,
    }))
}

/// Stores the move that a player has just played in a game.
pub fn save_last_move(
    db: &mut BufferedDb<'_>,
    game: &Game,
    player: PlayerId,
) -> Result<(), DbError> {
    let mut moves = game.moves_of(game.team_of(Some(player))).rev();
    let spent = moves.next().ok_or(DbError::Unreadable("move"))?;
    let is_first = moves.all(|earlier| earlier.player != spent.player);
    // The value of a hint is the position that it revealed, from 0.
    let (kind, value) = match &spent.feedback {
        Feedback::Word { guess, .. } => ("guess", guess.as_str().to_owned()),
        Feedback::Spelled { guess, .. } => ("guess", guess.clone()),
        Feedback::Price { guess, .. } => ("guess", guess.to_string()),
        Feedback::Hint { position, .. } => ("hint", position.to_string()),
    };
    let sql = "INSERT INTO moves (game, number, player, kind, value, played_at, in_race, is_free,
            is_first)
        SELECT game, number, player, kind, value, played_at, in_race, is_free, is_first FROM given";
    let row = GivenRow::default()
        .with("game", game.id())
        .with("number", game.move_count())
        .with("player", spent.player)
        .with("kind", kind)
        .with("value", value)
        .with("played_at", Time(spent.at))
        .with("in_race", game.is_race())
        .with("is_free", spent.is_free)
        .with("is_first", is_first);
    db.write_later(sql, row);
    if game.is_race() {
        save_racer(db, game, spent);
    }
    Ok(())
}

/// Stores the languages that a game is played in.
pub fn save_audience(db: &mut BufferedDb<'_>, game: &Game) {
    let sql = "UPDATE games SET audience = given.audience FROM given WHERE games.id = given.game";
    let row = GivenRow::default()
        .with("game", game.id())
        .with("audience", game.rules().puzzle.audience());
    db.write_later(sql, row);
}

/// Stores how a game ended.
pub fn save_end(db: &mut BufferedDb<'_>, game: &Game, now: Timestamp) {
    let sql = "UPDATE games SET ended_at = given.ended_at, ending = given.ending
        FROM given WHERE games.id = given.game";
    let row = GivenRow::default()
        .with("game", game.id())
        .with("ended_at", Time(now))
        .with("ending", game.outcome());
    db.write_later(sql, row);
}

/// The live games of a place or of one of its channels.
pub async fn under_way(
    db: &mut Db,
    place: PlaceId,
    channel: Option<ChannelId>,
) -> Result<Vec<Game>, DbError> {
    let query = game_row::select(
        "INDEXED BY one_live_game
        WHERE g.place = ?1 AND g.ended_at IS NULL AND (?2 IS NULL OR g.channel = ?2)",
    );
    let rows = query.bind(place).bind(channel).fetch_all(db).await?;
    rows.iter().map(game_row::decode).collect()
}

/// The words of a channel's last anagrams.
pub async fn recent_words(
    db: &mut Db,
    place: PlaceId,
    channel: ChannelId,
    count: u32,
) -> Result<Vec<Secret<String>>, DbError> {
    let sql = "SELECT json_group_array(spelling) FROM (
        SELECT spelling FROM games WHERE place = +? AND channel = +? AND kind = 'anagram'
        ORDER BY number DESC LIMIT +?)";
    let json: String = sqlx::query_scalar(sql)
        .bind(place)
        .bind(channel)
        .bind(count)
        .fetch_one(db)
        .await?;
    let spellings: Vec<String> = from_json(&json, "game")?;
    Ok(spellings.into_iter().map(Secret::new).collect())
}

/// The live games of a place whose secret a member has set, under any of their ids.
pub async fn live_secrets(
    db: &mut Db,
    place: PlaceId,
    setter: &[PlayerId],
) -> Result<Vec<GameId>, DbError> {
    let sql = "SELECT id FROM games WHERE is_set AND ended_at IS NULL AND place = ?
        AND starter IN (SELECT value FROM json_each(?))";
    let ids = Value::from_iter(setter.iter().map(|player| player.0));
    let query = sqlx::query_scalar(sql).bind(place).bind(ids.to_string());
    Ok(query.fetch_all(db).await?)
}

/// Reads a game wherever it is played, for no member in particular.
pub async fn load(db: &mut Db, game: GameId) -> Result<Game, DbError> {
    let query = game_row::select("WHERE g.id = +?").bind(game);
    game_row::decode(&query.fetch_one(db).await?)
}

/// The games of a quiz's run, in order.
pub async fn of_quiz_run(db: &mut Db, run: RunId) -> Result<Vec<Game>, DbError> {
    let query = game_row::select("WHERE g.quiz_run = +? ORDER BY g.number");
    let rows = query.bind(run).fetch_all(db).await?;
    rows.iter().map(game_row::decode).collect()
}

/// Whether an opponent made no move in the last duel to which an account challenged them, anywhere,
/// even if that duel has been erased since.
///
/// It is asked as the next duel starts. That duel then takes the place of what an erasure had kept.
pub async fn was_last_ignored(
    db: &mut BufferedDb<'_>,
    challenger: &Account,
    opponent: &Account,
) -> Result<bool, DbError> {
    // The opponent may have just moved in another channel.
    db.flush().await?;
    let db = &mut **db;
    let kept = sqlx::query("DELETE FROM ignored_challenges WHERE challenger = ? AND opponent = ?")
        .bind(challenger.fingerprint)
        .bind(opponent.fingerprint)
        .execute(&mut *db)
        .await?;
    let sql = "SELECT NOT EXISTS (SELECT 1 FROM moves WHERE game = g.id)
        FROM games g INDEXED BY duels WHERE opponent = ? AND starter = ? ORDER BY id DESC LIMIT 1";
    let was_ignored = sqlx::query_scalar(sql)
        .bind(opponent.player)
        .bind(challenger.player)
        .fetch_optional(db)
        .await?;
    Ok(was_ignored.unwrap_or(kept.rows_affected() > 0))
}

/// Notes that a game is on in a thread, if guesses may be typed in its channel.
pub async fn note_thread(db: &mut Db, thread: ChannelId, parent: ChannelId) -> Result<(), DbError> {
    let sql = "INSERT OR IGNORE INTO chat_threads (thread, channel)
        SELECT ?, channel FROM chat_channels WHERE channel = +?";
    sqlx::query(sql)
        .bind(thread)
        .bind(parent)
        .execute(db)
        .await?;
    Ok(())
}

/// Stores where a racer stands after their move.
fn save_racer(db: &mut BufferedDb<'_>, game: &Game, spent: &Move) {
    // A new racer is the last to have arrived. Any other keeps the place that they had. `WHERE true` tells
    // SQLite that the `ON` is no join's.
    let sql = "INSERT INTO racers (game, player, arrival, tries, last_try_at)
        SELECT game, player, arrival, tries, last_try_at FROM given WHERE true
        ON CONFLICT (game, player) DO UPDATE
        SET tries = excluded.tries, last_try_at = excluded.last_try_at";
    let row = GivenRow::default()
        .with("game", game.id())
        .with("player", spent.player)
        .with("arrival", game.racer_count())
        .with("tries", game.tries_used(Team::Racer(spent.player)))
        .with("last_try_at", Time(spent.at));
    db.write_later(sql, row);
}

/// Every racer of a game, and none if it is not a race.
pub async fn racers(db: &mut BufferedDb<'_>, game: &Game) -> Result<Vec<Racer>, DbError> {
    if !game.is_race() {
        return Ok(Vec::new());
    }
    db.flush().await?;
    let sql = format!(
        "SELECT json_group_array(json_object({RACER_FIELDS})) FROM racers r WHERE game = +?"
    );
    let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(game.id());
    let json: String = query.fetch_one(&mut **db).await?;
    let rows: Vec<RacerRow> = from_json(&json, "racer")?;
    Ok(rows.iter().map(RacerRow::racer).collect())
}

/// A race as each of some racers has it: the winner, then the first to have joined.
pub async fn as_each_racer(
    db: &mut Db,
    race: &Game,
    count: u32,
) -> Result<Vec<(PlayerId, Game)>, DbError> {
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
