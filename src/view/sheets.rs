//! The columns and rows of a server's export.
//!
//! Hosts' scripts read these columns, so add new ones at the end and never rename one.

use crate::{
    db::Time,
    game::{Calendar, Kind, standings::Standing, themes::theme::PackName},
    ids::PlayerId,
    store::{
        export::{FinishedGame, Members},
        matches::export::MatchResult,
    },
    ui::sheet::{Dialect, id_cell, inert_cell, text_cell},
};

/// The columns of `standings.csv`.
pub const STANDINGS: &[&str] = &[
    "season",
    "rank",
    "user_id",
    "name",
    "wins",
    "played",
    "anagram_wins",
    "anagram_played",
    "anagram_winning_tries",
    "anagram_best",
    "prix_wins",
    "prix_played",
    "prix_winning_tries",
    "prix_best",
];
/// The columns of `games.csv`.
pub const GAMES: &[&str] = &[
    "channel_id",
    "game",
    "number",
    "mode",
    "started_at",
    "ended_at",
    "ending",
    "answer",
    "setter_id",
    "setter",
    "winner_id",
    "winner",
    "tries",
    "players",
    "counts",
    "theme",
    "item",
    "currency",
];

/// The columns of `matches.csv`.
pub const MATCHES: &[&str] = &[
    "channel_id",
    "match_id",
    "game",
    "theme",
    "rounds",
    "started_at",
    "ended_at",
    "ending",
    "season",
    "rank",
    "user_id",
    "name",
    "points",
    "counts",
];
/// The columns of `packs.csv`.
pub const PACKS: &[&str] = &["pack", "line", "text"];

/// A row of `standings.csv`, for one season or with `None` for all time.
pub fn standing_row(
    season: Option<u32>,
    rank: Option<usize>,
    standing: &Standing,
    members: &Members,
) -> Vec<String> {
    let season = season.map_or("all".to_owned(), |season| season.to_string());
    let total = standing.total();
    let rank = rank.map(|rank| rank.to_string()).unwrap_or_default();
    let mut row = vec![season, rank];
    row.extend(member_cells(Some(standing.player), members));
    row.extend([total.wins.to_string(), total.played.to_string()]);
    for tally in &standing.tallies {
        row.extend([
            tally.wins.to_string(),
            tally.played.to_string(),
            tally.winning_tries.to_string(),
            tally.best.map(|best| best.to_string()).unwrap_or_default(),
        ]);
    }
    row
}

/// A row of `games.csv`.
pub fn game_row(
    game: FinishedGame,
    dialect: Dialect,
    calendar: &Calendar,
    members: &Members,
) -> Vec<String> {
    let answer = game.answer.unwrap_or_default();
    let answer = if game.kind == Kind::Prix.into_str() {
        dialect.number_cell(&answer)
    } else {
        text_cell(&answer)
    };
    let mut row = vec![
        id_cell(game.channel.0),
        game.kind,
        game.number.to_string(),
        game.mode,
        time_cell(game.started_at, calendar),
        time_cell(game.ended_at, calendar),
        game.ending,
        answer,
    ];
    row.extend(member_cells(game.setter, members));
    row.extend(member_cells(game.winner, members));
    row.extend([
        game.tries.to_string(),
        game.players.to_string(),
        u8::from(game.counts).to_string(),
        text_cell(&game.theme.unwrap_or_default()),
        text_cell(&game.item.unwrap_or_default()),
        game.currency.unwrap_or_default(),
    ]);
    row
}

/// A row of `matches.csv`.
pub fn match_row(result: MatchResult, calendar: &Calendar, members: &Members) -> Vec<String> {
    let mut row = vec![
        id_cell(result.channel.0),
        id_cell(result.id.cast_unsigned()),
        result.games,
        text_cell(&result.theme.unwrap_or_default()),
        result.rounds.to_string(),
        time_cell(result.opened_at, calendar),
        time_cell(result.ended_at, calendar),
        result.ending,
        result.season.to_string(),
        result.rank.to_string(),
    ];
    row.extend(member_cells(Some(result.player), members));
    row.extend([
        result.points.to_string(),
        u8::from(result.counts).to_string(),
    ]);
    row
}

/// A row of `packs.csv`. The line is as it was typed, since its tabs may part its cells.
pub fn pack_row(name: &PackName, number: usize, line: &str) -> Vec<String> {
    vec![
        text_cell(name.as_str()),
        number.to_string(),
        inert_cell(line),
    ]
}

fn time_cell(Time(time): Time, calendar: &Calendar) -> String {
    let local = calendar.local_time(time);
    local.strftime("%Y-%m-%d %H:%M:%S").to_string()
}

/// An id and a name. Both are empty for nobody, and for someone who has erased their data.
fn member_cells(player: Option<PlayerId>, members: &Members) -> [String; 2] {
    match player.and_then(|player| members.get(&player)) {
        Some((user, name)) => [id_cell(user.0), text_cell(name)],
        None => Default::default(),
    }
}
