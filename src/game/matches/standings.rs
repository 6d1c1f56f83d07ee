//! Points added up: within one match, and over a community's matches.

use std::collections::BTreeMap;

use super::state::{Ending, Match};
use crate::{
    game::standings::leaderboard::{Ranking, rank},
    ids::PlayerId,
};

/// The fewest rounds in a match that counts on the leaderboard.
pub const COUNTED_ROUNDS: u32 = 5;
/// The fewest members who must have scored in it.
const COUNTED_SCORERS: usize = 2;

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
    /// Those that they won, alone or in a tie.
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
