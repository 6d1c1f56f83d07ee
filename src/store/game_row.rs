//! A whole game as a few columns of one row, and back.
//!
//! Sqlx sends each row from another thread and copies each column, which costs more than the SQL.
//! So lists are packed into one column each.

use std::collections::BTreeMap;

use sqlx::{Row, sqlite::SqliteRow};

use super::puzzle_columns::{self, PuzzleColumns};
use crate::{
    db::{StoreError, from_json, parse, timestamp},
    game::{
        Game, Home, Kind, RACERS_SHOWN, RaceSummary, Racer, Rules, Seat, SecretSource,
        price::GUESSES_SHOWN,
        saved::{Header, History, SavedInput, SavedMove},
        word::Word,
    },
    ids::{ChannelId, GameId, PlaceId, PlayerId, RunId, SeriesId, UserId},
};

/// How many [`columns`] there are.
pub const COLUMN_COUNT: usize = 4;
/// For [`columns`], when a race is read for nobody in particular.
pub const NO_RACER: &str = "NULL";
const UNREADABLE: StoreError = StoreError::Unreadable("game");

/// The columns that hold game `g`, for [`decode`]: its header, its moves, the names that its
/// board shows, and its field if it is a race.
///
/// Of a race they hold the moves of one player, whose id is the SQL expression `racer`. Nothing in
/// them grows with the number of racers.
pub fn columns(racer: &str) -> String {
    let name_of = |player: &str| {
        format!("(SELECT name FROM members WHERE place = g.place AND player = {player})")
    };
    let seat = |player: &str| {
        let name = name_of(player);
        format!("{player}, (SELECT user_id FROM players WHERE id = {player}), {name}")
    };
    let puzzle = puzzle_columns::NAMES;
    let starter = seat("g.starter");
    let opponent = seat("g.opponent");
    let mover_name = name_of("v.player");
    let racer_row = format!(
        "json_array(r.arrival, r.player, r.tries, r.last_try_at, {})",
        name_of("r.player")
    );
    // A shared game may have a thousand moves, and plain text is cheaper to make than JSON.
    let moves = "group_concat(
        concat_ws(' ', number, player, played_at, kind = 'hint', is_free, value), ' ')";
    format!(
        "iif(g.id IS NULL, NULL, json_array(g.id, g.place, g.channel, g.run, g.number, g.kind,
            g.mode, g.language, g.is_set, g.max_tries, g.note, g.started_at, g.ending,
            json_array({puzzle}), {starter}, {opponent})),
        iif(g.mode = 'race',
            (SELECT {moves} FROM moves INDEXED BY moves_of_racer
                WHERE game = g.id AND player = {racer} AND in_race),
            (SELECT {moves} FROM moves WHERE game = g.id)),
        iif(g.mode = 'race', NULL,
            (SELECT json_group_array(json_array(v.player, {mover_name})) FROM moves v
            WHERE v.game = g.id AND v.player <> g.starter AND v.number > iif(g.kind = 'prix',
                (SELECT max(number) FROM moves WHERE game = g.id) - {GUESSES_SHOWN}, 0))),
        iif(g.mode = 'race',
            (SELECT json_array((SELECT max(arrival) FROM racers WHERE game = g.id), v.number,
                json((SELECT {racer_row} FROM racers r WHERE game = g.id AND player = v.player)),
                json((SELECT json_group_array({racer_row}) FROM racers r
                    INDEXED BY racers_by_arrival WHERE game = g.id AND arrival <= {RACERS_SHOWN})))
            FROM moves v WHERE v.game = g.id ORDER BY v.number DESC LIMIT 1),
            NULL)"
    )
}

/// The items of the first column, in order.
#[derive(serde::Deserialize)]
struct HeaderRow<'a> {
    id: GameId,
    place: Option<PlaceId>,
    channel: Option<i64>,
    run: Option<RunId>,
    number: u32,
    kind: &'a str,
    mode: &'a str,
    language: String,
    is_set: u8,
    max_tries: Option<u32>,
    note: Option<String>,
    started_at: i64,
    ending: Option<&'a str>,
    puzzle: PuzzleColumns,
    starter: PlayerId,
    starter_user: Option<i64>,
    starter_name: Option<String>,
    opponent: Option<PlayerId>,
    opponent_user: Option<i64>,
    opponent_name: Option<String>,
}

/// The items of the last column, in order.
#[derive(serde::Deserialize)]
struct RaceRow {
    racer_count: u32,
    move_count: u32,
    latest: RacerRow,
    first: Vec<RacerRow>,
}

#[derive(serde::Deserialize)]
struct RacerRow {
    arrival: u32,
    player: PlayerId,
    tries: u32,
    last_try_at: i64,
    name: Option<String>,
}

/// The display names that a row holds.
#[derive(Default)]
struct Names(BTreeMap<PlayerId, String>);

impl Names {
    fn add(&mut self, player: PlayerId, name: Option<String>) {
        if let Some(name) = name {
            self.0.insert(player, name);
        }
    }
}

/// The game of a row that starts with [`columns`], if it has one.
pub fn decode(row: &SqliteRow) -> Result<Option<Game>, StoreError> {
    let Some(header) = row.try_get(0)? else {
        return Ok(None);
    };
    let mut stored: HeaderRow = from_json(header, "game")?;
    let kind: Kind = parse(stored.kind, "game")?;
    let mut history = History::default();
    let mut names = Names::default();

    names.add(stored.starter, stored.starter_name.take());
    if let Some(opponent) = stored.opponent {
        names.add(opponent, stored.opponent_name.take());
    }
    if let Some(ending) = stored.ending {
        history.outcome = Some(parse(ending, "game")?);
    }
    if let Some(moves) = row.try_get(1)? {
        history.moves = decode_moves(moves, kind).ok_or(StoreError::Unreadable("move"))?;
    }
    if let Some(movers) = row.try_get(2)? {
        let movers: Vec<(PlayerId, Option<String>)> = from_json(movers, "name")?;
        for (player, name) in movers {
            names.add(player, name);
        }
    }
    if let Some(race) = row.try_get(3)? {
        history.race = decode_race(from_json(race, "race")?, &mut names)?;
    }
    history.names = names.0;

    let header = decode_header(stored, kind).ok_or(UNREADABLE)?;
    Ok(Some(Game::restore(header, history).ok_or(UNREADABLE)?))
}

/// The games of rows that each start with [`columns`].
pub fn decode_all(rows: &[SqliteRow]) -> Result<Vec<Game>, StoreError> {
    rows.iter()
        .map(|row| decode(row)?.ok_or(UNREADABLE))
        .collect()
}

/// A player, with the account that their row holds unless they have erased it.
fn seat(player: PlayerId, user: Option<i64>) -> Seat {
    Seat {
        player,
        user: user.map(|user| UserId(user.cast_unsigned())),
    }
}

fn decode_header(stored: HeaderRow, kind: Kind) -> Option<Header> {
    let home = match stored.run {
        Some(run) => Home::Series(SeriesId::Daily(run)),
        None => Home::Channel(stored.place?, ChannelId(stored.channel?.cast_unsigned())),
    };
    let source = if stored.is_set == 0 {
        SecretSource::Drawn
    } else {
        SecretSource::Member
    };
    let (puzzle, theme) = stored.puzzle.decode(kind)?;
    let rules = Rules {
        puzzle,
        mode: stored.mode.parse().ok()?,
        max_tries: stored.max_tries,
        starter: seat(stored.starter, stored.starter_user),
        source,
        theme,
        opponent: stored
            .opponent
            .map(|player| seat(player, stored.opponent_user)),
        note: stored.note,
        language: stored.language,
    };
    Some(Header {
        id: stored.id,
        home,
        number: stored.number,
        rules,
        started_at: timestamp(stored.started_at).ok()?,
    })
}

/// A value is only letters or digits, so spaces can part every field of every move.
fn decode_moves(text: &str, kind: Kind) -> Option<Vec<SavedMove>> {
    // No move takes fewer bytes than this, so the list never has to grow.
    const SHORTEST_MOVE: usize = 24;
    let mut moves = Vec::with_capacity(text.len().div_ceil(SHORTEST_MOVE));
    let mut fields = text.split_ascii_whitespace();
    while let Some(number) = fields.next() {
        let number = number.parse().ok()?;
        let player = fields.next()?.parse().ok()?;
        let at = timestamp(fields.next()?.parse().ok()?).ok()?;
        let is_hint = fields.next()? == "1";
        let is_free = fields.next()? == "1";
        let value = fields.next()?;
        let input = match kind {
            _ if is_hint => SavedInput::Hint(value.parse().ok()?),
            Kind::Anagram => SavedInput::Word(Word::read(value).ok()?),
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

fn decode_race(mut stored: RaceRow, names: &mut Names) -> Result<RaceSummary, StoreError> {
    let mut racer = |row: RacerRow| -> Result<Racer, StoreError> {
        names.add(row.player, row.name);
        Ok(Racer {
            player: row.player,
            tries: row.tries,
            last_try_at: timestamp(row.last_try_at)?,
        })
    };
    stored.first.sort_unstable_by_key(|row| row.arrival);
    Ok(RaceSummary {
        racer_count: stored.racer_count,
        move_count: stored.move_count,
        latest: Some(racer(stored.latest)?),
        first: stored
            .first
            .into_iter()
            .map(racer)
            .collect::<Result<_, _>>()?,
    })
}
