//! Ranked lists. Each player takes two short lines, since a table would not fit a phone.

use std::ops::Range;

use super::{escape, localizer::Localizer, markdown::small};
use crate::{game::standings::leaderboard::Ranking, ids::PlayerId, text::tr};

const MEDALS: [&str; 3] = ["🥇 ", "🥈 ", "🥉 "];
/// The most players on a podium, which ties can fill past its three steps.
const PODIUM_LINES: usize = 5;
/// Stands between a page and its reader's own line, when that is on another page.
const GAP: &str = "⋯";

/// Ranked players. A line is worded only when it is shown, since a server may have thousands.
pub struct RankedList {
    /// The rank and the id of each player, in order.
    rows: Vec<(usize, PlayerId)>,
    wording: Box<Wording>,
}

/// Words the player at an index of a list.
type Wording = dyn Fn(Localizer, usize) -> String + Send + Sync;

impl RankedList {
    /// A ranking, with what finds the player of a row and what words a row of some rank.
    pub fn new<T: Send + Sync + 'static>(
        ranking: Ranking<T>,
        player: fn(&T) -> PlayerId,
        wording: impl Fn(Localizer, usize, &T) -> String + Send + Sync + 'static,
    ) -> Self {
        let rows = ranking.iter().map(|(rank, row)| (*rank, player(row)));
        Self {
            rows: rows.collect(),
            wording: Box::new(move |localizer, index| {
                let (rank, row) = &ranking[index];
                wording(localizer, *rank, row)
            }),
        }
    }

    /// How many players are ranked.
    pub fn count(&self) -> usize {
        self.rows.len()
    }

    /// The lines of those who have a medal. There are none if nobody is ranked.
    pub fn podium(&self, localizer: Localizer) -> Vec<String> {
        let medallists = self.rows.partition_point(|&(rank, _)| rank <= MEDALS.len());
        let shown = 0..medallists.min(PODIUM_LINES);
        let lines = shown.map(|index| (self.wording)(localizer, index));
        localizer.and_more(lines.collect(), medallists)
    }

    /// The lines of a page, with its reader's own even when that is on another. The page is given as
    /// indexes, which may go past the end of the list.
    pub fn page(
        &self,
        localizer: Localizer,
        shown: Range<usize>,
        reader: Option<PlayerId>,
    ) -> Vec<String> {
        if self.rows.is_empty() {
            return vec![tr!(localizer, "leaderboard-empty")];
        }
        let own = self.rows.iter().position(|&(_, it)| Some(it) == reader);
        let entry = |index| (self.wording)(localizer, index);
        let mut lines = Vec::new();
        if let Some(own) = own.filter(|&own| own < shown.start) {
            lines.push(entry(own));
        }
        if !lines.is_empty() || shown.start >= self.count() {
            lines.push(GAP.to_owned());
        }
        lines.extend((shown.start..shown.end.min(self.count())).map(entry));
        if let Some(own) = own.filter(|&own| own >= shown.end) {
            lines.extend([GAP.to_owned(), entry(own)]);
        }
        lines
    }
}

/// The medal of a rank, with a space after it. Past the third there is none.
pub fn medal(rank: usize) -> &'static str {
    MEDALS.get(rank - 1).unwrap_or(&"")
}

/// The lines of one player. The rank is in a code span, because as a list number, markdown would renumber ties.
pub fn entry(rank: usize, name: &str, headline: &str, details: &[String]) -> String {
    entry_with(medal(rank), rank, name, headline, details)
}

/// The same lines with this medal, which is empty for a player whose rank earns them none.
pub fn entry_with(
    medal: &str,
    rank: usize,
    name: &str,
    headline: &str,
    details: &[String],
) -> String {
    let mut lines = vec![format!(
        "`{rank}.` {medal}**{}** · {headline}",
        escape::name(name)
    )];
    lines.extend(details.iter().map(|detail| small(detail)));
    lines.join("\n")
}
