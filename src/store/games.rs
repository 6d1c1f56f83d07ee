//! Games and their moves. Feedback is never stored: the rules compute it again from the guesses.

use jiff::Timestamp;
use sqlx::{Row, sqlite::SqliteRow};

use super::{Db, StoreError, from_json, timestamp};
use crate::{
    game::{
        Feedback, Game, Mode, Move, Outcome, Puzzle, Rules, Seat, Secret, Stop,
        anagram::{Anagram, Lexicon},
        price::Lot,
        word::{Spelled, Word},
    },
    ids::{ChannelId, GameId, PlaceId, PlayerId, RunId, UserId},
};

/// Two columns that hold the whole of game `g`, for [`decode`].
///
/// They are JSON because sqlx sends each row from another thread and copies each column.
macro_rules! game_columns {
    () => {
        "json_array(g.id, g.number, g.mode, g.language, g.is_set, g.max_tries, g.note, g.spelling, g.shuffled,
            g.word_language, g.asked_length, g.price, g.upto, g.started_at, g.ending,
            g.starter, (SELECT user_id FROM players WHERE id = g.starter),
            (SELECT name FROM members WHERE place = g.place AND player = g.starter),
            g.opponent, (SELECT user_id FROM players WHERE id = g.opponent),
            (SELECT name FROM members WHERE place = g.place AND player = g.opponent)),
        (SELECT json_group_array(json_array(v.number, v.player, v.kind, v.value, v.at,
                (SELECT name FROM members WHERE place = g.place AND player = v.player)))
            FROM moves v WHERE v.game = g.id)"
    };
}
pub(super) use game_columns;

/// The first of [`game_columns`], in order.
#[derive(serde::Deserialize)]
struct GameRow<'a> {
    id: GameId,
    number: u32,
    mode: &'a str,
    language: String,
    is_set: u8,
    max_tries: Option<u32>,
    note: Option<String>,
    spelling: Option<String>,
    shuffled: Option<&'a str>,
    word_language: Option<&'a str>,
    asked_length: Option<usize>,
    price: Option<u32>,
    upto: Option<u32>,
    started_at: i64,
    ending: Option<&'a str>,
    starter: PlayerId,
    starter_user: Option<i64>,
    starter_name: Option<String>,
    opponent: Option<PlayerId>,
    opponent_user: Option<i64>,
    opponent_name: Option<String>,
}

/// An item of the second, in order.
#[derive(serde::Deserialize)]
struct MoveRow<'a> {
    number: u32,
    player: PlayerId,
    kind: &'a str,
    value: &'a str,
    at: i64,
    name: Option<String>,
}

/// Where a game is played.
#[derive(Clone, Copy, Debug)]
pub enum Home {
    /// In a channel.
    Channel(PlaceId, ChannelId),
    /// In a member's daily puzzle.
    Run(RunId),
}

/// Stores a new game.
///
/// Its id is at least the time, so that after a backup is restored, a button of a lost game finds
/// no other.
#[expect(clippy::disallowed_methods, reason = "the secret is being stored")]
pub async fn insert(
    db: &mut Db,
    home: Home,
    number: u32,
    rules: Rules,
    now: Timestamp,
) -> Result<Game, StoreError> {
    let sql = "INSERT INTO games (id, started_at, kind, mode, place, channel, run, number, language, starter, opponent,
            is_set, max_tries, note, spelling, shuffled, word_language, asked_length, price, upto)
        VALUES (max(?1, coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'games'), 0) + 1),
            ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19)";
    let (place, channel, run) = match home {
        Home::Channel(place, channel) => (Some(place.0), Some(channel.0.cast_signed()), None),
        Home::Run(run) => (None, None, Some(run.0)),
    };
    let (anagram, lot) = match &rules.puzzle {
        Puzzle::Anagram(anagram) => (Some(anagram), None),
        Puzzle::Prix(lot) => (None, Some(lot)),
    };
    let inserted = sqlx::query(sql)
        .bind(now.as_millisecond())
        .bind(rules.puzzle.kind().name())
        .bind(rules.mode.name())
        .bind(place)
        .bind(channel)
        .bind(run)
        .bind(number)
        .bind(&rules.language)
        .bind(rules.starter.player.0)
        .bind(rules.opponent.map(|opponent| opponent.player.0))
        .bind(rules.is_set)
        .bind(rules.max_tries)
        .bind(&rules.note)
        .bind(anagram.map(|anagram| &anagram.secret.expose().spelling))
        .bind(anagram.map(|anagram| anagram.shuffled.as_str()))
        .bind(anagram.map(|anagram| anagram.lexicon.code()))
        .bind(anagram.and_then(|anagram| u32::try_from(anagram.asked_length?).ok()))
        .bind(lot.map(|lot| *lot.secret.expose()))
        .bind(lot.map(|lot| lot.upto))
        .execute(db)
        .await?;
    Ok(Game::new(
        GameId(inserted.last_insert_rowid()),
        number,
        rules,
        now,
    ))
}

/// Stores a move and adds it to the game.
pub async fn add_move(db: &mut Db, game: &mut Game, spent: Move) -> Result<(), StoreError> {
    let (kind, value) = match &spent.play {
        Feedback::Word { guess, .. } => ("guess", guess.as_str().to_owned()),
        Feedback::Price { guess, .. } => ("guess", guess.to_string()),
        Feedback::Hint { position, .. } => ("hint", position.to_string()),
    };
    sqlx::query(
        "INSERT INTO moves (game, number, player, kind, value, at) VALUES (?, ?, ?, ?, ?, ?)",
    )
    .bind(game.id.0)
    .bind(game.moves.len() as i64 + 1)
    .bind(spent.player.0)
    .bind(kind)
    .bind(value)
    .bind(spent.at.as_millisecond())
    .execute(db)
    .await?;
    game.moves.push(spent);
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
    let ending = match outcome {
        Outcome::Won { .. } => "won",
        Outcome::Lost => "lost",
        Outcome::Stopped(Stop::Open) => "stopped",
        Outcome::Stopped(Stop::Withheld) => "withheld",
    };
    let sql = "UPDATE games SET ended_at = ?, ending = ?,
            note = iif((SELECT user_id FROM players WHERE id = starter) IS NULL, NULL, note)
        WHERE id = ?";
    sqlx::query(sql)
        .bind(now.as_millisecond())
        .bind(ending)
        .bind(game.0)
        .execute(db)
        .await?;
    Ok(())
}

/// The live games in which someone has played, of a place or of one of its channels.
pub async fn under_way(
    db: &mut Db,
    place: PlaceId,
    channel: Option<ChannelId>,
) -> Result<Vec<Game>, StoreError> {
    let sql = concat!(
        "SELECT ",
        game_columns!(),
        " FROM games g INDEXED BY one_live_game
        WHERE g.place = ?1 AND g.ended_at IS NULL AND (?2 IS NULL OR g.channel = ?2)
            AND EXISTS (SELECT 1 FROM moves WHERE game = g.id)"
    );
    let rows = sqlx::query(sql)
        .bind(place.0)
        .bind(channel.map(|channel| channel.0.cast_signed()))
        .fetch_all(db)
        .await?;
    rows.iter().map(decode).collect()
}

/// The words of a channel's last fifty anagrams. The smallest pool has over a hundred.
pub async fn recent_words(
    db: &mut Db,
    place: PlaceId,
    channel: ChannelId,
) -> Result<Vec<String>, StoreError> {
    let sql = "SELECT spelling FROM games WHERE place = ? AND channel = ? AND kind = 'anagram'
        ORDER BY number DESC LIMIT 50";
    Ok(sqlx::query_scalar(sql)
        .bind(place.0)
        .bind(channel.0.cast_signed())
        .fetch_all(db)
        .await?)
}

/// Builds a game from a row that starts with [`game_columns`].
pub(super) fn decode(row: &SqliteRow) -> Result<Game, StoreError> {
    const UNREADABLE: StoreError = StoreError::Unreadable("game");
    let stored: GameRow = from_json(row.try_get(0)?, "game")?;
    let mut moves: Vec<MoveRow> = from_json(row.try_get(1)?, "move")?;
    moves.sort_unstable_by_key(|spent| spent.number);

    let seat = |player, user: Option<i64>| Seat {
        player,
        user: user.map(|user| UserId(user.cast_unsigned())),
    };
    let rules = Rules {
        puzzle: decode_puzzle(&stored).ok_or(UNREADABLE)?,
        mode: Mode::named(stored.mode).ok_or(UNREADABLE)?,
        max_tries: stored.max_tries,
        starter: seat(stored.starter, stored.starter_user),
        is_set: stored.is_set != 0,
        opponent: stored
            .opponent
            .map(|opponent| seat(opponent, stored.opponent_user)),
        note: stored.note,
        language: stored.language,
    };
    let mut game = Game::new(
        stored.id,
        stored.number,
        rules,
        timestamp(stored.started_at)?,
    );
    game.stop = match stored.ending {
        Some("stopped") => Some(Stop::Open),
        Some("withheld") => Some(Stop::Withheld),
        _ => None,
    };
    game.names
        .extend(stored.starter_name.map(|name| (stored.starter, name)));
    game.names.extend(stored.opponent.zip(stored.opponent_name));
    for spent in moves {
        let play = decode_play(&game.rules.puzzle, &spent).ok_or(UNREADABLE)?;
        game.moves.push(Move {
            player: spent.player,
            play,
            at: timestamp(spent.at)?,
        });
        game.names
            .extend(spent.name.map(|name| (spent.player, name)));
    }
    Ok(game)
}

fn decode_puzzle(stored: &GameRow) -> Option<Puzzle> {
    Some(match stored.price {
        Some(price) => Puzzle::Prix(Lot {
            secret: Secret::new(price),
            upto: stored.upto?,
        }),
        None => Puzzle::Anagram(Anagram {
            secret: Secret::new(Spelled::read(stored.spelling.as_deref()?).ok()?),
            shuffled: Word::read(stored.shuffled?).ok()?,
            lexicon: Lexicon::of(stored.word_language?),
            asked_length: stored.asked_length,
        }),
    })
}

fn decode_play(puzzle: &Puzzle, spent: &MoveRow) -> Option<Feedback> {
    match (puzzle, spent.kind) {
        (Puzzle::Anagram(anagram), "hint") => anagram.hint_at(spent.value.parse().ok()?),
        (Puzzle::Anagram(anagram), _) => Some(anagram.score(Word::read(spent.value).ok()?)),
        (Puzzle::Prix(lot), _) => Some(lot.score(spent.value.parse().ok()?)),
    }
}
