//! The lines of a leaderboard. Each player takes two short ones, since a table would not fit a phone.

use std::ops::Range;

use strum::VariantArray;

use super::{escape, localizer::Localizer, markdown::small};
use crate::{
    game::{
        Kind,
        daily_standings::DailyStanding,
        matches::standings::{MatchStanding, PlayerPoints},
        ranking::Ranking,
        standings::{Standing, Tally},
    },
    ids::PlayerId,
    text::{decimal, tr},
};

const MEDALS: [&str; 3] = ["🥇 ", "🥈 ", "🥉 "];
/// The most players on a podium, which ties can fill past its three steps.
const PODIUM_LINES: usize = 5;
/// Stands between a page and its reader's own line, when that is on another page.
const GAP: &str = "⋯";
/// Stands for a round that a member did not play.
const ABSENT: &str = "–";

/// One list of ranked players.
pub enum List {
    /// By wins, in one game or in all.
    Wins(Ranking<Standing>),
    /// By tries, in this game.
    Tries(Kind, Ranking<Standing>),
    /// In the daily puzzle.
    Daily(Ranking<DailyStanding>),
    /// In matches.
    Matches(Ranking<MatchStanding>),
    /// In one match, after so many rounds.
    Points {
        ranking: Ranking<PlayerPoints>,
        rounds: u32,
    },
}

impl List {
    pub(super) fn players(&self) -> Vec<PlayerId> {
        match self {
            Self::Wins(rows) | Self::Tries(_, rows) => {
                rows.iter().map(|(_, row)| row.player).collect()
            }
            Self::Daily(rows) => rows.iter().map(|(_, row)| row.player).collect(),
            Self::Matches(rows) => rows.iter().map(|(_, row)| row.player).collect(),
            Self::Points { ranking, .. } => ranking.iter().map(|(_, row)| row.player).collect(),
        }
    }

    /// The lines of those who have a medal. There are none if nobody is ranked.
    pub(super) fn podium(&self, localizer: Localizer) -> Vec<String> {
        let medallists = self.ranks().partition_point(|&rank| rank <= MEDALS.len());
        let shown = medallists.min(PODIUM_LINES);
        let entry = |index| match self {
            // A streak is as of today, and a podium is of the past.
            Self::Daily(rows) => by_words(localizer, &rows[index], "podium-daily-detail"),
            _ => self.entry(localizer, index),
        };
        localizer.and_more((0..shown).map(entry).collect(), medallists)
    }

    fn ranks(&self) -> Vec<usize> {
        fn of<T>(ranking: &Ranking<T>) -> Vec<usize> {
            ranking.iter().map(|(rank, _)| *rank).collect()
        }
        match self {
            Self::Wins(rows) | Self::Tries(_, rows) => of(rows),
            Self::Daily(rows) => of(rows),
            Self::Matches(rows) => of(rows),
            Self::Points { ranking, .. } => of(ranking),
        }
    }

    /// The part that a page shows, given as indexes that may go past its end.
    pub(super) fn lines(
        &self,
        localizer: Localizer,
        shown: Range<usize>,
        reader: Option<PlayerId>,
    ) -> Vec<String> {
        let players = self.players();
        if players.is_empty() {
            return vec![tr!(localizer, "leaderboard-empty")];
        }
        let own = players.iter().position(|&player| Some(player) == reader);
        let entry = |index| self.entry(localizer, index);
        let mut lines = Vec::new();
        if let Some(own) = own.filter(|&own| own < shown.start) {
            lines.push(entry(own));
        }
        if !lines.is_empty() || shown.start >= players.len() {
            lines.push(GAP.to_owned());
        }
        lines.extend((shown.start..shown.end.min(players.len())).map(entry));
        if let Some(own) = own.filter(|&own| own >= shown.end) {
            lines.extend([GAP.to_owned(), entry(own)]);
        }
        lines
    }

    /// The lines of the player at an index.
    fn entry(&self, localizer: Localizer, index: usize) -> String {
        match self {
            Self::Wins(rows) => {
                let (rank, standing) = &rows[index];
                by_wins(localizer, *rank, standing)
            }
            Self::Tries(kind, rows) => {
                let (rank, standing) = &rows[index];
                by_tries(localizer, *rank, standing, *kind)
            }
            Self::Daily(rows) => by_words(localizer, &rows[index], "leaderboard-daily-detail"),
            Self::Matches(rows) => {
                let (rank, MatchStanding { name, tally, .. }) = &rows[index];
                let headline = tr!(
                    localizer,
                    "leaderboard-matches",
                    wins = tally.wins,
                    played = tally.played
                );
                entry(
                    *rank,
                    name,
                    &headline,
                    &[tr!(localizer, "points", count = tally.points)],
                )
            }
            Self::Points { ranking, rounds } => {
                let (rank, points) = &ranking[index];
                by_round(localizer, *rank, points, *rounds)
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

/// `detail` is the key of the small line under the name.
fn by_words(
    localizer: Localizer,
    (rank, standing): &(usize, DailyStanding),
    detail: &str,
) -> String {
    let headline = tr!(localizer, "leaderboard-words", solved = standing.solved);
    let detail = tr!(
        localizer,
        detail,
        tries = localizer.tries(Kind::Anagram, standing.tries),
        time = localizer.duration(standing.seconds),
        streak = standing.streak
    );
    entry(*rank, &standing.name, &headline, &[detail])
}

fn by_round(localizer: Localizer, rank: usize, points: &PlayerPoints, rounds: u32) -> String {
    let in_round = |number| {
        points
            .by_round
            .get(&number)
            .map_or(ABSENT.to_owned(), u32::to_string)
    };
    let each: Vec<String> = (1..=rounds).map(in_round).collect();
    let total = tr!(localizer, "points", count = points.total());
    let name = escape::name(&points.name);
    format!(
        "`{rank}.` **{name}** · {total}\n{}",
        small(&each.join(" · "))
    )
}

fn wins(localizer: Localizer, tally: Tally) -> String {
    tr!(
        localizer,
        "leaderboard-wins",
        wins = tally.wins,
        played = tally.played
    )
}

/// The medal of a rank, with a space after it. Past the third there is none.
pub(super) fn medal(rank: usize) -> &'static str {
    MEDALS.get(rank - 1).unwrap_or(&"")
}

/// The rank is in a code span, because as a list number, markdown would renumber ties.
pub(super) fn entry(rank: usize, name: &str, headline: &str, details: &[String]) -> String {
    let medal = medal(rank);
    let mut lines = vec![format!(
        "`{rank}.` {medal}**{}** · {headline}",
        escape::name(name)
    )];
    lines.extend(details.iter().map(|detail| small(detail)));
    lines.join("\n")
}
