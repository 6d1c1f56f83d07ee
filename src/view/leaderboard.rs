//! A page of standings. Each player takes two short lines, since a table would not fit a phone.

use std::ops::Range;

use strum::VariantArray;

use super::{daily, escape, localizer::Localizer, markdown::small};
use crate::{
    chat::{Action, Button, Message, Tone, Visibility},
    game::{
        Kind,
        daily_standings::DailyStanding,
        leaderboard::{LeaderboardQuery, Period, Sort},
        ranking::Ranking,
        standings::{RATED_WINS, Standing, Tally},
    },
    ids::{PlayerId, UserId},
    text::{decimal, tr},
};

const PAGE: usize = 10;
const MEDALS: [&str; 3] = ["🥇 ", "🥈 ", "🥉 "];
/// Stands between a page and its reader's own line, when that is on another page.
const GAP: &str = "⋯";

/// The ranked players of a leaderboard.
pub enum Rows {
    /// Of one game or of all.
    Games(Ranking<Standing>),
    /// Of the daily puzzle.
    Daily(Ranking<DailyStanding>),
}

/// A leaderboard, and who is reading it.
pub struct Leaderboard {
    /// What was asked for.
    pub query: LeaderboardQuery,
    /// The ranked players.
    pub rows: Rows,
    /// The community's current season.
    pub current_season: u32,
    /// Whether the community is a server.
    pub is_server: bool,
    /// The reader's account, to which the buttons belong.
    pub owner: UserId,
    /// The reader as a player.
    pub reader: Option<PlayerId>,
}

impl Rows {
    fn players(&self) -> Vec<PlayerId> {
        match self {
            Self::Games(rows) => rows.iter().map(|(_, row)| row.player).collect(),
            Self::Daily(rows) => rows.iter().map(|(_, row)| row.player).collect(),
        }
    }

    fn line(&self, localizer: Localizer, index: usize, sort: Sort) -> String {
        match self {
            Self::Games(rows) => {
                let (rank, standing) = &rows[index];
                game_line(localizer, *rank, standing, sort)
            }
            Self::Daily(rows) => {
                let (rank, standing) = &rows[index];
                daily_line(localizer, *rank, standing)
            }
        }
    }

    fn rule(&self, localizer: Localizer, sort: Sort) -> String {
        match (self, sort) {
            (Self::Daily(_), _) => tr!(localizer, "leaderboard-rule-daily"),
            (Self::Games(_), Sort::Wins) => tr!(localizer, "leaderboard-rule-wins"),
            (Self::Games(_), Sort::Tries) => {
                tr!(localizer, "leaderboard-rule-tries", wins = RATED_WINS)
            }
        }
    }
}

/// One page, with the reader's own line even when it is on another.
pub fn page(localizer: Localizer, leaderboard: &Leaderboard, visibility: Visibility) -> Message {
    let query = leaderboard.query;
    let players = leaderboard.rows.players();
    let pages = players.len().div_ceil(PAGE).max(1);
    let page = query.page.min(pages - 1);
    let shown = page * PAGE..players.len().min((page + 1) * PAGE);
    let own = players
        .iter()
        .position(|&player| Some(player) == leaderboard.reader);

    let mut lines = player_lines(localizer, leaderboard, shown, own);
    if players.is_empty() {
        lines.push(tr!(localizer, "leaderboard-empty"));
    }
    lines.push(String::new());
    lines.push(small(&leaderboard.rows.rule(localizer, query.sort)));
    if pages > 1 {
        let position = tr!(
            localizer,
            "leaderboard-page",
            page = page + 1,
            pages = pages
        );
        lines.push(small(&position));
    }

    let scope = if !leaderboard.is_server {
        "conversation"
    } else if query.is_for_one_channel() {
        "channel"
    } else {
        "server"
    };
    let season = query.season.unwrap_or(leaderboard.current_season);
    let subject = tr!(
        localizer,
        "leaderboard-subject",
        subject = query.subject_name()
    );
    let title = format!("{subject} · {}", period(localizer, query.period, season));
    Message::new(
        visibility,
        tr!(localizer, "leaderboard-heading", scope = scope),
    )
    .card(Tone::Neutral, title, lines.join("\n"))
    .buttons(buttons(localizer, leaderboard, page, pages))
}

/// `shown` and `own` are indexes into the ranking.
fn player_lines(
    localizer: Localizer,
    leaderboard: &Leaderboard,
    shown: Range<usize>,
    own: Option<usize>,
) -> Vec<String> {
    let line = |index| {
        leaderboard
            .rows
            .line(localizer, index, leaderboard.query.sort)
    };
    let mut lines = Vec::new();
    if let Some(own) = own.filter(|&own| own < shown.start) {
        lines.extend([line(own), GAP.to_owned()]);
    }
    lines.extend(shown.clone().map(line));
    if let Some(own) = own.filter(|&own| own >= shown.end) {
        lines.extend([GAP.to_owned(), line(own)]);
    }
    lines
}

fn period(localizer: Localizer, period: Period, season: u32) -> String {
    tr!(
        localizer,
        "leaderboard-period",
        period = period.into_str(),
        season = season
    )
}

fn buttons(
    localizer: Localizer,
    leaderboard: &Leaderboard,
    page: usize,
    pages: usize,
) -> Vec<Button> {
    let query = leaderboard.query;
    let button = |label, season, page| Button {
        tone: Tone::Neutral,
        label,
        action: Action::Page(
            LeaderboardQuery {
                season,
                page,
                ..query
            },
            leaderboard.owner,
        ),
    };
    let mut buttons = Vec::new();
    if page > 0 {
        let label = tr!(localizer, "button-previous");
        buttons.push(button(label, query.season, page - 1));
    }
    if page + 1 < pages {
        let label = tr!(localizer, "button-next");
        buttons.push(button(label, query.season, page + 1));
    }
    if let Some(shown) = query.shown_season(leaderboard.current_season) {
        for season in [shown.saturating_sub(1), shown.saturating_add(1)] {
            if (1..=leaderboard.current_season).contains(&season) {
                let label = period(localizer, Period::Season, season);
                buttons.push(button(label, Some(season), 0));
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
    let entry = |headline: &str| entry(rank, total.wins > 0, &standing.name, headline);
    let mut lines = match (sort, total.cost()) {
        (Sort::Tries, Some(cost)) => {
            let cost = tr!(localizer, "leaderboard-cost", cost = decimal(cost, 2));
            vec![entry(&cost), small(&wins)]
        }
        _ => vec![entry(&wins)],
    };
    for (&kind, tally) in Kind::VARIANTS.iter().zip(&standing.tallies) {
        if let Some(detail) = tally_detail(localizer, kind, tally, sort) {
            lines.push(small(&detail));
        }
    }
    lines.join("\n")
}

/// A player's tries in one game, if they have won at it.
fn tally_detail(localizer: Localizer, kind: Kind, tally: &Tally, sort: Sort) -> Option<String> {
    let mean = match sort {
        Sort::Wins => tally.average()?,
        Sort::Tries => tally.cost()?,
    };
    Some(tr!(
        localizer,
        "leaderboard-tries",
        game = localizer.game_name(kind),
        kind = kind.into_str(),
        mean = decimal(mean, 1),
        best = tally.best?
    ))
}

fn daily_line(localizer: Localizer, rank: usize, standing: &DailyStanding) -> String {
    let headline = tr!(localizer, "leaderboard-words", solved = standing.solved);
    let entry = entry(rank, standing.solved > 0, &standing.name, &headline);
    let detail = daily::standing_detail(localizer, standing);
    format!("{entry}\n{}", small(&detail))
}

/// The rank is in a code span, because as a list number, markdown would renumber ties.
fn entry(rank: usize, has_scored: bool, name: &str, headline: &str) -> String {
    let medal = match MEDALS.get(rank - 1) {
        Some(medal) if has_scored => medal,
        _ => "",
    };
    format!("`{rank}.` {medal}**{}** · {headline}", escape::name(name))
}
