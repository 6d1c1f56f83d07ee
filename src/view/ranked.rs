//! The lines of a leaderboard. Each player takes two short ones, since a table would not fit a phone.

use strum::VariantArray;

use super::{daily, escape, localizer::Localizer, markdown::small};
use crate::{
    game::{
        Kind,
        daily_standings::DailyStanding,
        ranking::Ranking,
        standings::{Standing, Tally},
    },
    ids::PlayerId,
    text::{decimal, tr},
};

const MEDALS: [&str; 3] = ["🥇 ", "🥈 ", "🥉 "];

/// One list of ranked players.
pub enum List {
    /// By wins, in one game or in all.
    Wins(Ranking<Standing>),
    /// By tries, in this game.
    Tries(Kind, Ranking<Standing>),
    /// In the daily puzzle.
    Daily(Ranking<DailyStanding>),
}

impl List {
    pub(super) fn players(&self) -> Vec<PlayerId> {
        match self {
            Self::Wins(rows) | Self::Tries(_, rows) => {
                rows.iter().map(|(_, row)| row.player).collect()
            }
            Self::Daily(rows) => rows.iter().map(|(_, row)| row.player).collect(),
        }
    }

    /// The lines of the player at an index.
    pub(super) fn entry(&self, localizer: Localizer, index: usize) -> String {
        match self {
            Self::Wins(rows) => {
                let (rank, standing) = &rows[index];
                by_wins(localizer, *rank, standing)
            }
            Self::Tries(kind, rows) => {
                let (rank, standing) = &rows[index];
                by_tries(localizer, *rank, standing, *kind)
            }
            Self::Daily(rows) => {
                let (rank, standing) = &rows[index];
                let headline = tr!(localizer, "leaderboard-words", solved = standing.solved);
                let detail = daily::standing_detail(localizer, standing);
                entry(*rank, &standing.name, &headline, &[detail])
            }
        }
    }
}

fn by_wins(localizer: Localizer, rank: usize, standing: &Standing) -> String {
    let mut details = Vec::new();
    for &kind in Kind::VARIANTS {
        let tally = standing.tally(kind);
        if let (Some(mean), Some(best)) = (tally.average(), tally.best) {
            details.push(tr!(
                localizer,
                "leaderboard-tries",
                game = localizer.game_name(kind),
                kind = kind.into_str(),
                mean = decimal(mean, 1),
                best = best
            ));
        }
    }
    entry(
        rank,
        &standing.name,
        &wins(localizer, standing.total()),
        &details,
    )
}

fn by_tries(localizer: Localizer, rank: usize, standing: &Standing, kind: Kind) -> String {
    let tally = standing.tally(kind);
    let cost = decimal(tally.cost().unwrap_or_default(), 2);
    let headline = tr!(
        localizer,
        "leaderboard-cost",
        cost = cost,
        kind = kind.into_str()
    );
    entry(rank, &standing.name, &headline, &[wins(localizer, tally)])
}

fn wins(localizer: Localizer, tally: Tally) -> String {
    tr!(
        localizer,
        "leaderboard-wins",
        wins = tally.wins,
        played = tally.played
    )
}

/// The rank is in a code span, because as a list number, markdown would renumber ties.
fn entry(rank: usize, name: &str, headline: &str, details: &[String]) -> String {
    let medal = MEDALS.get(rank - 1).unwrap_or(&"");
    let mut lines = vec![format!(
        "`{rank}.` {medal}**{}** · {headline}",
        escape::name(name)
    )];
    lines.extend(details.iter().map(|detail| small(detail)));
    lines.join("\n")
}
