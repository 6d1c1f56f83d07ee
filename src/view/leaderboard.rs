//! A page of standings. Each player takes two short lines, since a table would not fit a phone.

use super::{Localizer, daily, escape, small};
use crate::{
    chat::{
        Action, Button, LeaderboardQuery, Message, Period, Scope, Sort, Subject, Tone, Visibility,
    },
    game::{
        Kind,
        standings::{DailyStanding, RATED_WINS, Ranking, Standing, Tally},
    },
    ids::{PlayerId, UserId},
    text::{decimal, tr},
};

const PAGE: usize = 10;

/// The ranked players of a board.
pub enum Rows {
    /// Of one game or both.
    Games(Ranking<Standing>),
    /// Of the daily puzzle.
    Daily(Ranking<DailyStanding>),
}

/// A board, and who is reading it.
pub struct Reading {
    /// What was asked for.
    pub query: LeaderboardQuery,
    /// The ranked players.
    pub rows: Rows,
    /// The place's current season.
    pub current_season: u32,
    /// Whether the place is a server.
    pub is_server: bool,
    /// The reader's account, to which the buttons belong.
    pub owner: UserId,
    /// The reader as a player.
    pub reader: Option<PlayerId>,
}

/// One page, with the reader's own line even when it is on another.
pub fn page(localizer: Localizer, reading: &Reading, visibility: Visibility) -> Message {
    let query = reading.query;
    let players: Vec<PlayerId> = match &reading.rows {
        Rows::Games(rows) => rows.iter().map(|(_, row)| row.player).collect(),
        Rows::Daily(rows) => rows.iter().map(|(_, row)| row.player).collect(),
    };
    let line = |index: usize| match &reading.rows {
        Rows::Games(rows) => game_line(localizer, rows[index].0, &rows[index].1, query.sort),
        Rows::Daily(rows) => daily_line(localizer, rows[index].0, &rows[index].1),
    };
    let pages = players.len().div_ceil(PAGE).max(1);
    let page = query.page.min(pages - 1);
    let shown = page * PAGE..players.len().min((page + 1) * PAGE);

    let mut lines: Vec<String> = shown.clone().map(line).collect();
    match players
        .iter()
        .position(|&player| Some(player) == reading.reader)
    {
        Some(own) if own < shown.start => lines
            .splice(..0, [line(own), "⋯".to_owned()])
            .for_each(drop),
        Some(own) if own >= shown.end => lines.extend(["⋯".to_owned(), line(own)]),
        _ => {}
    }
    lines.extend(
        players
            .is_empty()
            .then(|| tr!(localizer, "leaderboard-empty")),
    );
    lines.push(String::new());
    lines.push(small(&match (query.subject, query.sort) {
        (Subject::Daily, _) => tr!(localizer, "leaderboard-rule-daily"),
        (_, Sort::Wins) => tr!(localizer, "leaderboard-rule-wins"),
        (_, Sort::Tries) => tr!(localizer, "leaderboard-rule-tries", wins = RATED_WINS),
    }));
    lines.extend((pages > 1).then(|| {
        small(&tr!(
            localizer,
            "leaderboard-page",
            page = page + 1,
            pages = pages
        ))
    }));

    let season = query.season.unwrap_or(reading.current_season);
    let scope = match (reading.is_server, query.scope) {
        (false, _) => "conversation",
        (true, Scope::Server) => "server",
        (true, Scope::Channel) => "channel",
    };
    let period = tr!(
        localizer,
        "leaderboard-period",
        period = query.period.name(),
        season = season
    );
    let title = format!(
        "{} · {period}",
        tr!(
            localizer,
            "leaderboard-subject",
            subject = query.subject.name()
        )
    );
    Message::new(
        visibility,
        tr!(localizer, "leaderboard-heading", scope = scope),
    )
    .card(Tone::Neutral, title, lines.join("\n").trim().to_owned())
    .buttons(buttons(localizer, reading, page, pages))
}

fn buttons(localizer: Localizer, reading: &Reading, page: usize, pages: usize) -> Vec<Button> {
    let query = reading.query;
    let button = |label, query| Button {
        tone: Tone::Neutral,
        label,
        action: Action::Page(query, reading.owner),
    };
    let mut buttons = Vec::new();
    if page > 0 {
        buttons.push(button(
            tr!(localizer, "button-previous"),
            LeaderboardQuery {
                page: page - 1,
                ..query
            },
        ));
    }
    if page + 1 < pages {
        buttons.push(button(
            tr!(localizer, "button-next"),
            LeaderboardQuery {
                page: page + 1,
                ..query
            },
        ));
    }
    if query.period == Period::Season {
        let shown = query.season.unwrap_or(reading.current_season);
        for season in [shown.saturating_sub(1), shown.saturating_add(1)] {
            if (1..=reading.current_season).contains(&season) {
                let label = tr!(
                    localizer,
                    "leaderboard-period",
                    period = Period::Season.name(),
                    season = season
                );
                buttons.push(button(
                    label,
                    LeaderboardQuery {
                        season: Some(season),
                        page: 0,
                        ..query
                    },
                ));
            }
        }
    }
    buttons
}

fn game_line(localizer: Localizer, rank: usize, standing: &Standing, sort: Sort) -> String {
    let total = standing.total();
    let wins = tr!(
        localizer,
        "leaderboard-wins",
        wins = total.wins,
        played = total.played
    );
    let detail = |(kind, tally): (Kind, &Tally)| {
        let mean = decimal(
            if sort == Sort::Wins {
                tally.average()?
            } else {
                tally.cost()?
            },
            1,
        );
        Some(tr!(
            localizer,
            "leaderboard-tries",
            game = localizer.game_name(kind),
            kind = kind.name(),
            mean = mean,
            best = tally.best?
        ))
    };
    let mut details: Vec<String> = Kind::ALL
        .into_iter()
        .zip(&standing.tallies)
        .filter_map(detail)
        .collect();
    let headline = match total.cost().filter(|_| sort == Sort::Tries) {
        Some(cost) => {
            details.insert(0, wins);
            tr!(localizer, "leaderboard-cost", cost = decimal(cost, 2))
        }
        None => wins,
    };
    let has_scored = total.wins > 0;
    [entry(rank, has_scored, &standing.name, &headline)]
        .into_iter()
        .chain(details.iter().map(|detail| small(detail)))
        .collect::<Vec<_>>()
        .join("\n")
}

fn daily_line(localizer: Localizer, rank: usize, standing: &DailyStanding) -> String {
    let (tries, time) = (
        localizer.tries(Kind::Anagram, standing.tries),
        daily::duration(localizer, standing.seconds),
    );
    let detail = tr!(
        localizer,
        "leaderboard-daily-detail",
        tries = tries,
        time = time,
        streak = standing.streak
    );
    let headline = tr!(localizer, "leaderboard-words", solved = standing.solved);
    format!(
        "{}\n{}",
        entry(rank, standing.solved > 0, &standing.name, &headline),
        small(&detail)
    )
}

/// The rank is in a code span: as a list number, markdown would renumber ties.
fn entry(rank: usize, has_scored: bool, name: &str, headline: &str) -> String {
    let medal = ["🥇 ", "🥈 ", "🥉 "]
        .get(rank - 1)
        .filter(|_| has_scored)
        .unwrap_or(&"");
    format!("`{rank}.` {medal}**{}** · {headline}", escape::name(name))
}
