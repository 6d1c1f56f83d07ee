//! What a round's answers are worth, and how those points add up to a ranking and to standings.

use std::collections::BTreeMap;

use super::{
    round::{Effort, Entry, Round, RoundField, RoundOutcome},
    state::{Ending, Match},
};
use crate::{
    game::{
        prices::money::Money,
        standings::leaderboard::{Ranking, rank},
    },
    ids::PlayerId,
};

/// The points for finding a word, for coming close to a price, or for bringing a secret for which
/// someone gets them.
pub const POINTS: u32 = 5;
/// What the first three finders, or the three closest estimates, get besides.
pub const BONUSES: [u32; 3] = [3, 2, 1];
/// How far from the price an estimate may be and score [`POINTS`], in percent.
pub const CLOSE_ENOUGH: u64 = 10;
/// The fewest rounds in a match that counts on the leaderboard.
pub const COUNTED_ROUNDS: u32 = 5;
/// The fewest members who must have scored in it.
const COUNTED_SCORERS: usize = 2;

/// What one finder or one estimate has scored.
#[derive(Debug)]
pub struct Award<'a> {
    /// Whose it is.
    pub entry: &'a Entry,
    /// Their estimate, if the round was a lot.
    pub estimate: Option<Money>,
    /// Their place among the finders or the closest, from 1.
    pub place: usize,
    /// Their points, bonus included.
    pub points: u32,
}

/// The points of whoever found a word in this place, from 1.
pub fn word_points(place: usize) -> u32 {
    POINTS + bonus(place)
}

impl Round {
    /// The finders from the first, or the estimates from the closest. There are none until the round
    /// is scored, which keeps the estimates sealed.
    pub fn awards<'a>(&self, field: &'a RoundField) -> Vec<Award<'a>> {
        if self.outcome() != Some(RoundOutcome::Scored) {
            return Vec::new();
        }
        if let Some(price) = self.revealed_price() {
            return estimate_awards(price, field);
        }
        let award = |(place, entry)| Award {
            entry,
            estimate: None,
            place,
            points: word_points(place),
        };
        (1..).zip(field.arrivals()).map(award).collect()
    }

    /// The points of whoever brought its secret, given its awards.
    pub fn bringers_points(&self, awards: &[Award]) -> u32 {
        // A bonus alone is less than this.
        if awards.iter().any(|award| award.points >= POINTS) {
            POINTS
        } else {
            0
        }
    }

    /// All the points that it gives, its bringers' included.
    pub fn points(&self, field: &RoundField) -> Vec<(PlayerId, u32)> {
        let awards = self.awards(field);
        let mut points: Vec<_> = awards
            .iter()
            .map(|it| (it.entry.player, it.points))
            .collect();
        for bringer in self.secret.bringers() {
            points.push((bringer.player, self.bringers_points(&awards)));
        }
        points
    }
}

#[expect(
    clippy::disallowed_methods,
    reason = "the round has closed, so its estimates are unsealed"
)]
fn estimate_awards(price: Money, field: &RoundField) -> Vec<Award<'_>> {
    let mut estimates = Vec::new();
    for entry in field.arrivals() {
        if let Effort::Estimated(cents) = &entry.effort {
            estimates.push((entry, *cents.expose()));
        }
    }
    let distance = |cents: u64| cents.abs_diff(price.cents);
    let closest_first = rank(estimates, |(_, a), (_, b)| distance(*a).cmp(&distance(*b)));
    let award = |(place, (entry, cents))| {
        let is_close = distance(cents) * 100 <= price.cents * CLOSE_ENOUGH;
        Award {
            entry,
            estimate: Some(Money { cents, ..price }),
            place,
            points: bonus(place) + if is_close { POINTS } else { 0 },
        }
    };
    closest_first.into_iter().map(award).collect()
}

fn bonus(place: usize) -> u32 {
    BONUSES.get(place - 1).copied().unwrap_or(0)
}

/// One member's points in one match.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct PlayerPoints {
    /// Our id for them.
    pub player: PlayerId,
    /// Their display name.
    pub name: String,
    /// Their points in each round that they played or brought, by its number.
    pub by_round: BTreeMap<u32, u32>,
}

impl PlayerPoints {
    /// Their points in all.
    pub fn total(&self) -> u32 {
        self.by_round.values().sum()
    }
}

/// Where one member stands in a match that is under way. A word counts as soon as it is found.
#[derive(Clone, Copy, Debug)]
pub struct OwnScore {
    /// Their points so far.
    pub points: u32,
    /// Their rank, once anyone has scored.
    pub rank: Option<u32>,
    /// How many members have played.
    pub players: u32,
}

/// Ranks the players of a match by their points.
pub fn by_points(players: Vec<PlayerPoints>) -> Ranking<PlayerPoints> {
    rank(players, |a, b| b.total().cmp(&a.total()))
}

/// Whether a line of that ranking leads it. Those who tie all do, and nobody does with no point.
pub fn is_winner((rank, points): &(usize, PlayerPoints)) -> bool {
    *rank == 1 && points.total() > 0
}

impl Match {
    /// Whether it counts on the leaderboard, given its final ranking.
    pub fn counts(&self, ranking: &Ranking<PlayerPoints>) -> bool {
        let scorers = ranking.iter().filter(|(_, it)| it.total() > 0).count();
        self.ending() == Some(Ending::Finished)
            && self.header.settings.rounds >= COUNTED_ROUNDS
            && scorers >= COUNTED_SCORERS
    }
}

/// One member's totals over the matches that count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
pub struct MatchTally {
    /// Matches in which they played or brought a round.
    pub played: u32,
    /// The matches that they won, alone or in a tie.
    pub wins: u32,
    /// Their points in all of them.
    pub points: u32,
}

/// A member's line on the leaderboard of matches.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct MatchStanding {
    /// Our id for them.
    pub player: PlayerId,
    /// Their display name.
    pub name: String,
    /// Their totals.
    pub tally: MatchTally,
}

/// Ranks those who have a point by matches won, then by points.
pub fn by_matches(mut standings: Vec<MatchStanding>) -> Ranking<MatchStanding> {
    standings.retain(|standing| standing.tally.points > 0);
    let merit = |standing: &MatchStanding| (standing.tally.wins, standing.tally.points);
    rank(standings, |a, b| merit(b).cmp(&merit(a)))
}

/// One member's history in matches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchRecord {
    /// Their totals in those that count.
    pub tally: MatchTally,
    /// Their most points in one of those.
    pub best: u32,
    /// The matches that do not count.
    pub uncounted: u32,
}
