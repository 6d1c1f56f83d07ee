//! A whole game as one row, and back.
//!
//! Sqlx sends each row from another thread, which costs more than the SQL. So each of a game's lists is
//! packed into one column.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::Deserialize;
use sqlx::{AssertSqlSafe, FromRow, Row, sqlite::SqliteRow};

use super::puzzle_columns::{self, PuzzleColumns};
use crate::{
    db::{DbError, Statement, Time, from_json},
    game::{
        Game, Home, Kind, Mode, Outcome, RACERS_SHOWN, RaceSummary, Racer, Rules, RunKind, Seat,
        SecretSource,
        play::{
            puzzle::{SavedInput, SavedMove},
            state::{GameHeader, GameHistory},
        },
        prices::lot::GUESSES_SHOWN,
        words::word::Word,
    },
    ids::{ChannelId, GameId, PlaceId, PlayerId, RunId, UserId},
};

const UNREADABLE: DbError = DbError::Unreadable("game");
/// The fields of racer `r` in a JSON object, for [`RacerRow`].
pub const RACER_FIELDS: &str =
    "'arrival', r.arrival, 'player', r.player, 'tries', r.tries, 'last_try_at', r.last_try_at";

/// The columns that hold game `g`, for [`decode`].
///
/// Of a race they hold the moves of one player, whose id is the SQL expression `racer`. Nothing in
/// them grows with the number of racers.
pub fn columns(racer: &str) -> String {
    let name_of = |player: &str| {
        format!("(SELECT name FROM members WHERE place = g.place AND player = {player})")
    };
    let seat = |seat: &str| {
        let name = name_of(&format!("g.{seat}"));
        format!(
            "g.{seat}, (SELECT user_id FROM players WHERE id = g.{seat}) AS {seat}_user,
            {name} AS {seat}_name"
        )
    };
    let puzzle = puzzle_columns::NAMES;
    let starter = seat("starter");
    let opponent = seat("opponent");
    let mover_name = name_of("v.player");
    let racer_row = format!(
        "json_object({RACER_FIELDS}, 'name', {})",
        name_of("r.player")
    );
    // A shared game may have a thousand moves, and plain text is cheaper to make than JSON.
    let moves = "group_concat(
        concat_ws(' ', number, player, played_at, kind = 'hint', is_free, value), ' ')";
    format!(
        "g.id, g.place, g.channel, g.run, g.quiz_run, g.number, g.kind, g.mode, g.language, g.is_set,
        g.max_tries, g.note, g.is_spelling, g.is_easy, g.started_at, g.ending, {puzzle}, {starter}, {opponent},
        iif(g.mode = 'race',
            (SELECT {moves} FROM moves INDEXED BY moves_of_racer
                WHERE game = g.id AND player = {racer} AND in_race),
            (SELECT {moves} FROM moves WHERE game = g.id)) AS moves,
        iif(g.mode = 'race', NULL,
            (SELECT json_group_object(v.player, {mover_name}) FROM moves v
                WHERE v.game = g.id AND v.player <> g.starter AND v.number > iif(g.kind = 'prix',
                    (SELECT max(number) FROM moves WHERE game = g.id) - {GUESSES_SHOWN}, 0)))
            AS mover_names,
        iif(g.mode = 'race',
            (SELECT json_object(
                'racer_count', (SELECT max(arrival) FROM racers WHERE game = g.id),
                'move_count', v.number,
                'latest', json((SELECT {racer_row} FROM racers r
                    WHERE game = g.id AND player = v.player)),
                'first', json((SELECT json_group_array({racer_row}) FROM racers r
                    INDEXED BY racers_by_arrival WHERE game = g.id AND arrival <= {RACERS_SHOWN})))
            FROM moves v WHERE v.game = g.id ORDER BY v.number DESC LIMIT 1),
            NULL) AS race"
    )
}

#[derive(FromRow)]
struct GameRow<'a> {
    id: GameId,
    place: Option<PlaceId>,
    channel: Option<ChannelId>,
    run: Option<RunId>,
    quiz_run: Option<RunId>,
    number: u32,
    kind: Kind,
    mode: Mode,
    language: String,
    is_set: bool,
    max_tries: Option<u32>,
    note: Option<String>,
    is_spelling: bool,
    is_easy: bool,
    started_at: Time,
    ending: Option<Outcome>,
    #[sqlx(flatten)]
    puzzle: PuzzleColumns,
    starter: PlayerId,
    starter_user: Option<UserId>,
    starter_name: Option<String>,
    opponent: Option<PlayerId>,
    opponent_user: Option<UserId>,
    opponent_name: Option<String>,
    moves: Option<&'a str>,
    mover_names: Option<&'a str>,
    race: Option<&'a str>,
}

#[derive(Deserialize)]
struct RaceRow {
    racer_count: u32,
    move_count: u32,
    latest: RacerRow,
    first: Vec<RacerRow>,
}

/// A racer in a list.
#[derive(Deserialize)]
pub struct RacerRow {
    arrival: u32,
    player: PlayerId,
    tries: u32,
    last_try_at: Time,
    name: Option<String>,
}

impl RacerRow {
    /// The racer, less their name.
    pub fn racer(&self) -> Racer {
        Racer {
            player: self.player,
            tries: self.tries,
            last_try_at: self.last_try_at.0,
        }
    }
}

/// The game of a row that has [`columns`].
pub fn decode(row: &SqliteRow) -> Result<Game, DbError> {
    let row = GameRow::from_row(row)?;
    let history = decode_history(&row)?;
    let header = decode_header(row).ok_or(UNREADABLE)?;
    Game::restore(header, history).ok_or(UNREADABLE)
}

/// The same as [`decode`], for a row whose join may have found no game.
pub fn decode_if_any(row: &SqliteRow) -> Result<Option<Game>, DbError> {
    let id: Option<GameId> = row.try_get("id")?;
    id.map(|_| decode(row)).transpose()
}

fn decode_header(row: GameRow) -> Option<GameHeader> {
    let home = match (row.run, row.quiz_run) {
        (Some(run), _) => Home::Run(RunKind::Daily, run),
        (_, Some(run)) => Home::Run(RunKind::Quiz, run),
        (None, None) => Home::Channel(row.place?, row.channel?),
    };
    let source = if row.is_set {
        SecretSource::Member
    } else {
        SecretSource::Drawn
    };
    let seat = |player, user| Seat { player, user };
    let (puzzle, theme) = row.puzzle.decode(row.kind)?;
    let rules = Rules {
        puzzle,
        mode: row.mode,
        max_tries: row.max_tries,
        starter: seat(row.starter, row.starter_user),
        source,
        theme,
        opponent: row.opponent.map(|player| seat(player, row.opponent_user)),
        note: row.note,
        is_spelling: row.is_spelling,
        is_easy: row.is_easy,
        language: row.language,
    };
    Some(GameHeader {
        id: row.id,
        home,
        number: row.number,
        rules,
        started_at: row.started_at.0,
    })
}

fn decode_history(row: &GameRow) -> Result<GameHistory, DbError> {
    let mut names: BTreeMap<PlayerId, Option<String>> =
        from_json(row.mover_names.unwrap_or("{}"), "name")?;
    names.insert(row.starter, row.starter_name.clone());
    names.extend(row.opponent.map(|it| (it, row.opponent_name.clone())));
    let mut race = RaceSummary::default();
    if let Some(json) = row.race {
        let mut field: RaceRow = from_json(json, "race")?;
        field.first.sort_unstable_by_key(|racer| racer.arrival);
        race = RaceSummary {
            racer_count: field.racer_count,
            move_count: field.move_count,
            latest: Some(field.latest.racer()),
            first: field.first.iter().map(RacerRow::racer).collect(),
        };
        let racers = field.first.into_iter().chain([field.latest]);
        names.extend(racers.map(|racer| (racer.player, racer.name)));
    }
    let moves = decode_moves(row);
    let known = |(player, name): (_, Option<_>)| Some((player, name?));
    Ok(GameHistory {
        outcome: row.ending,
        moves: moves.ok_or(DbError::Unreadable("move"))?,
        names: names.into_iter().filter_map(known).collect(),
        race,
    })
}

/// A value is only letters or digits, so spaces can part every field of every move.
fn decode_moves(row: &GameRow) -> Option<Vec<SavedMove>> {
    let text = row.moves.unwrap_or_default();
    // No move takes fewer bytes than this, so the list never has to grow.
    const SHORTEST_MOVE: usize = 24;
    let mut moves = Vec::with_capacity(text.len().div_ceil(SHORTEST_MOVE));
    let mut fields = text.split_ascii_whitespace();
    while let Some(number) = fields.next() {
        let number = number.parse().ok()?;
        let player = fields.next()?.parse().ok()?;
        let at = Timestamp::from_millisecond(fields.next()?.parse().ok()?).ok()?;
        let is_hint = fields.next()? == "1";
        let is_free = fields.next()? == "1";
        let value = fields.next()?;
        let input = match row.kind {
            _ if is_hint => SavedInput::Hint(value.parse().ok()?),
            _ if row.is_spelling => SavedInput::Spelled(value.to_owned()),
            Kind::Anagram => SavedInput::Word(Word::restore(value)?),
            Kind::Prix => SavedInput::Price(value.parse().ok()?),
        };
        moves.push(SavedMove {
            number,
            player,
            input,
            is_free,
            at,
        });
    }
    // SQLite does not promise the order of an aggregate, and asking it for one is slow.
    moves.sort_unstable_by_key(|saved| saved.number);
    Some(moves)
}

/// The query for the games `g` that some clauses pick. A race is read with no racer's moves.
pub fn select(clauses: &str) -> Statement {
    let sql = format!("SELECT {} FROM games g {clauses}", columns("NULL"));
    sqlx::query(AssertSqlSafe(sql))
}
