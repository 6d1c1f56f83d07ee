//! Ranked lists. Each player takes two short lines, since a table would not fit a phone.

use std::ops::Range;

use super::{chart::Podium, escape, localizer::Localizer, markdown::small};
use crate::{game::standings::leaderboard::Ranking, ids::PlayerId, text::tr};

const MEDALS: [&str; 3] = ["🥇 ", "🥈 ", "🥉 "];
/// The most players on a podium, which ties can fill past its three steps.
const PODIUM_LINES: usize = 5;
/// Stands between a page and its reader's own line, when that is on another page.
const GAP: &str = "⋯";
/// Ends the reader's own line, since two members may have the same name.
const OWN_MARK: &str = " 👈";

/// What a list says of one player.
pub struct RankedEntry {
    /// The player's name, not yet escaped.
    pub name: String,
    /// What stands beside the name.
    pub headline: String,
    /// What a podium's step says, if the headline is too long for that.
    pub short_score: Option<String>,
    /// The lines in small print under the name.
    pub details: Vec<String>,
    /// Whether a rank among the first three earns the player a medal.
    pub has_medal: bool,
}

impl RankedEntry {
    /// The entry of a player who may have a medal.
    pub fn new(name: &str, headline: String, details: Vec<String>) -> Self {
        Self {
            name: name.to_owned(),
            headline,
            short_score: None,
            details,
            has_medal: true,
        }
    }

    /// Its first line. The rank is in a code span, because as a list number, markdown would renumber ties.
    pub fn line(&self, rank: usize) -> String {
        let medal = if self.has_medal { medal(rank) } else { "" };
        let name = escape::name(&self.name);
        format!("`{rank}.` {medal}**{name}** · {}", self.headline)
    }
}

/// Ranked players. A line is worded only when it is shown, since a server may have thousands.
pub struct RankedList {
    /// The rank and the id of each player, in order.
    rows: Vec<(usize, PlayerId)>,
    wording: Box<Wording>,
}

/// Words the player at an index of a list.
type Wording = dyn Fn(Localizer, usize) -> RankedEntry + Send + Sync;

impl RankedList {
    /// A ranking, with what finds the player of a row and what words a row.
    pub fn new<T: Send + Sync + 'static>(
        ranking: Ranking<T>,
        player: fn(&T) -> PlayerId,
        wording: impl Fn(Localizer, &T) -> RankedEntry + Send + Sync + 'static,
    ) -> Self {
        let rows = ranking.iter().map(|(rank, row)| (*rank, player(row)));
        Self {
            rows: rows.collect(),
            wording: Box::new(move |localizer, index| wording(localizer, &ranking[index].1)),
        }
    }

    /// How many players are ranked.
    pub fn count(&self) -> usize {
        self.rows.len()
    }

    /// Whether a member is ranked.
    pub fn has(&self, player: Option<PlayerId>) -> bool {
        self.rows.iter().any(|&(_, it)| Some(it) == player)
    }

    /// The lines of those who have a medal. There are none if nobody is ranked.
    pub fn podium(&self, localizer: Localizer) -> Vec<String> {
        let medallists = self.rows.partition_point(|&(rank, _)| rank <= MEDALS.len());
        let shown = 0..medallists.min(PODIUM_LINES);
        let lines = shown.map(|index| self.lines(localizer, index, None).join("\n"));
        localizer.and_more(lines.collect(), medallists)
    }

    /// The podium for a picture, unless nobody is ranked.
    pub fn to_podium(&self, localizer: Localizer, title: String) -> Option<Podium> {
        Podium::new(localizer, title, &self.rows, |index| {
            let entry = (self.wording)(localizer, index);
            (entry.name, entry.short_score.unwrap_or(entry.headline))
        })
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
        self.around(shown, reader, |index| {
            self.lines(localizer, index, reader).join("\n")
        })
    }

    /// One line for each of the first three, one for the reader if they are further down, and how many others
    /// there are.
    pub fn top(&self, localizer: Localizer, reader: Option<PlayerId>) -> Vec<String> {
        let first_line = |index| self.lines(localizer, index, reader).remove(0);
        let mut lines = self.around(0..MEDALS.len(), reader, first_line);
        let others = self.count() - lines.iter().filter(|line| *line != GAP).count();
        if others > 0 {
            lines.push(small(&tr!(localizer, "board-more-racers", count = others)));
        }
        lines
    }

    /// The line of the player at an index, then their details.
    fn lines(&self, localizer: Localizer, index: usize, reader: Option<PlayerId>) -> Vec<String> {
        let (rank, player) = self.rows[index];
        let entry = (self.wording)(localizer, index);
        let mark = if Some(player) == reader { OWN_MARK } else { "" };
        let mut lines = vec![entry.line(rank) + mark];
        lines.extend(entry.details.iter().map(|detail| small(detail)));
        lines
    }

    /// The entries at some indexes, and the reader's own before or after them.
    fn around(
        &self,
        shown: Range<usize>,
        reader: Option<PlayerId>,
        entry: impl Fn(usize) -> String,
    ) -> Vec<String> {
        let own = self.rows.iter().position(|&(_, it)| Some(it) == reader);
        let mut lines = Vec::new();
        if let Some(own) = own.filter(|&own| own < shown.start) {
            lines.push(entry(own));
        }
        if !lines.is_empty() || shown.start >= self.count() {
            lines.push(GAP.to_owned());
        }
        lines.extend((shown.start..shown.end.min(self.count())).map(&entry));
        if let Some(own) = own.filter(|&own| own >= shown.end) {
            lines.extend((own > shown.end).then(|| GAP.to_owned()));
            lines.push(entry(own));
        }
        lines
    }
}

/// The medal of a rank, with a space after it. Past the third there is none.
pub fn medal(rank: usize) -> &'static str {
    MEDALS.get(rank - 1).unwrap_or(&"")
}
