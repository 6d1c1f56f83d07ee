//! Storing games and their moves.

use jiff::Timestamp;
use strum::IntoStaticStr;

use super::{
    game_row,
    puzzle_columns::{self, PuzzleColumns},
    races,
};
use crate::{
    db::{Db, StoreError, from_json},
    game::{Feedback, Game, Home, Outcome, Rules, Secret, saved::Header},
    ids::{ChannelId, GameId, PlaceId, PlayerId, SeriesId},
};

/// What `moves.kind` holds.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
enum MoveKind {
    /// Its value is the word or the price.
    Guess,
    /// Its value is the position that was revealed, from 0.
    Hint,
}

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
) -> Result<Game, StoreError> {
    let sql = format!(
        "INSERT INTO games (id, started_at, kind, mode, place, channel, run, number, language,
            starter, opponent, is_set, max_tries, note, {})
        VALUES (max(?, coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'games'), 0) + 1),
            ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, {})",
        puzzle_columns::NAMES,
        puzzle_columns::PARAMETERS
    );
    let (place, channel, run) = match home {
        Home::Channel(place, channel) => (Some(place.0), Some(channel.0.cast_signed()), None),
        Home::Series(SeriesId::Daily(run)) => (None, None, Some(run.0)),
    };
    let query = sqlx::query(sqlx::AssertSqlSafe(sql))
        .bind(now.as_millisecond())
        .bind(now.as_millisecond())
        .bind(rules.puzzle.kind().into_str())
        .bind(rules.mode.into_str())
        .bind(place)
        .bind(channel)
        .bind(run)
        .bind(number)
        .bind(&rules.language)
        .bind(rules.starter.player.0)
        .bind(rules.opponent.map(|opponent| opponent.player.0))
        .bind(rules.setter().is_some())
        .bind(rules.max_tries)
        .bind(&rules.note);
    let puzzle = PuzzleColumns::of(&rules.puzzle, rules.theme.as_ref());
    let inserted = puzzle.bind(query).execute(db).await?;
    Ok(Game::new(Header {
        id: GameId(inserted.last_insert_rowid()),
        home,
        number,
        rules,
        started_at: now,
    }))
}

/// Stores the move that a player has just played in a game.
pub async fn save_last_move(db: &mut Db, game: &Game, player: PlayerId) -> Result<(), StoreError> {
    let mut moves = game.moves_of(game.team_of(Some(player))).rev();
    let spent = moves.next().ok_or(StoreError::Unreadable("move"))?;
    let is_first = moves.all(|earlier| earlier.player != spent.player);
    let (kind, value) = match &spent.feedback {
        Feedback::Word { guess, .. } => (MoveKind::Guess, guess.as_str().to_owned()),
        Feedback::Price { guess, .. } => (MoveKind::Guess, guess.to_string()),
        Feedback::Hint { position, .. } => (MoveKind::Hint, position.to_string()),
    };
    let sql = "INSERT INTO moves (game, number, player, kind, value, played_at, in_race, is_free,
            is_first)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
    sqlx::query(sql)
        .bind(game.id().0)
        .bind(game.move_count())
        .bind(spent.player.0)
        .bind(kind.into_str())
        .bind(value)
        .bind(spent.at.as_millisecond())
        .bind(game.is_race())
        .bind(spent.is_free)
        .bind(is_first)
        .execute(&mut *db)
        .await?;
    if game.is_race() {
        races::save_racer(db, game, spent).await?;
    }
    Ok(())
}

/// Stores how a game ended. If its setter has erased their data, their clue was kept only until
/// now.
pub async fn end(
    db: &mut Db,
    game: GameId,
    outcome: Outcome,
    now: Timestamp,
) -> Result<(), StoreError> {
    let sql = "UPDATE games SET ended_at = ?, ending = ? WHERE id = ?";
    sqlx::query(sql)
        .bind(now.as_millisecond())
        .bind(outcome.into_str())
        .bind(game.0)
        .execute(db)
        .await?;
    Ok(())
}

/// The live games of a place or of one of its channels.
pub async fn under_way(
    db: &mut Db,
    place: PlaceId,
    channel: Option<ChannelId>,
) -> Result<Vec<Game>, StoreError> {
    let sql = format!(
        "SELECT {} FROM games g INDEXED BY one_live_game
        WHERE g.place = ?1 AND g.ended_at IS NULL AND (?2 IS NULL OR g.channel = ?2)",
        game_row::columns(game_row::NO_RACER)
    );
    let rows = sqlx::query(sqlx::AssertSqlSafe(sql))
        .bind(place.0)
        .bind(channel.map(|channel| channel.0.cast_signed()))
        .fetch_all(db)
        .await?;
    game_row::decode_all(&rows)
}

/// The words of a channel's last anagrams.
pub async fn recent_words(
    db: &mut Db,
    place: PlaceId,
    channel: ChannelId,
    count: u32,
) -> Result<Vec<Secret<String>>, StoreError> {
    let sql = "SELECT json_group_array(spelling) FROM (
        SELECT spelling FROM games WHERE place = +? AND channel = +? AND kind = 'anagram'
        ORDER BY number DESC LIMIT +?)";
    let json: String = sqlx::query_scalar(sql)
        .bind(place.0)
        .bind(channel.0.cast_signed())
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
) -> Result<Vec<GameId>, StoreError> {
    let sql = "SELECT id FROM games WHERE is_set AND ended_at IS NULL AND place = ?
        AND starter IN (SELECT value FROM json_each(?))";
    let ids = sqlx::query_scalar(sql)
        .bind(place.0)
        .bind(serde_json::Value::from_iter(setter.iter().map(|player| player.0)).to_string())
        .fetch_all(db)
        .await?;
    Ok(ids.into_iter().map(GameId).collect())
}
