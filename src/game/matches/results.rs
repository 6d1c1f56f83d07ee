//! What a match is worth once it is over, and how those results add up to a leaderboard.

use super::{
    standings::PlayerPoints,
    state::{Ending, Match},
};
use crate::{
    game::{
        standings::leaderboard::{Ranking, rank},
        themes::theme::Theme,
    },
    ids::PlayerId,
};

/// How many rounds must have closed for a match to count on the leaderboard.
pub const COUNTED_ROUNDS: u32 = 5;
/// How many rounds a host may skip and still earn something. One round may well be spoilt, but a host who
/// skips several could be choosing those that count.
const FREE_SKIPS: u32 = 1;

/// Why a match does not count on the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncounted {
    /// It had fewer than [`COUNTED_ROUNDS`].
    TooShort,
    /// Its pack may be one that its starter knows by heart, and no moderator opened it.
    Pack,
    /// There was nobody to beat.
    Alone,
}

/// One player's result in a match that is over.
#[derive(Clone, Copy, Debug)]
pub struct MatchResult {
    /// Our id for them.
    pub player: PlayerId,
    /// Their rank, which those who tie share.
    pub rank: usize,
    /// Their points in all.
    pub points: u32,
    /// How many players have fewer points.
    pub beaten: usize,
    /// Whether they won.
    pub won: bool,
    /// Whether this result counts on the leaderboard.
    pub counts: bool,
}

impl Match {
    /// Why it does not count on the leaderboard, if it ends now with so many players.
    pub fn uncounted(&self, players: usize) -> Option<Uncounted> {
        let is_on_a_pack = matches!(self.header.settings.theme, Some(Theme::Pack(_)));
        if self.progress.closed_rounds < COUNTED_ROUNDS {
            Some(Uncounted::TooShort)
        } else if is_on_a_pack && !self.header.is_moderated {
            Some(Uncounted::Pack)
        } else {
            (players < 2).then_some(Uncounted::Alone)
        }
    }

    /// Whether it went on for long enough to have a winner.
    pub fn is_decided(&self) -> bool {
        self.ending() == Some(Ending::Finished) || self.progress.closed_rounds >= COUNTED_ROUNDS
    }

    /// Whether a line of its final ranking has won. Those who tie for first all have, unless they have no
    /// point or have forfeited it.
    pub fn is_won_by(&self, (rank, points): &(usize, PlayerPoints)) -> bool {
        *rank == 1 && points.total() > 0 && self.is_decided() && !self.is_forfeited_by(points)
    }

    /// Whether this player earns nothing from it, having stopped it or skipped several of its rounds.
    pub fn is_forfeited_by(&self, points: &PlayerPoints) -> bool {
        self.progress.stopper == Some(points.player) || points.skips > FREE_SKIPS
    }

    /// Its winners, who in a match with teams are the players of the winning team.
    pub fn champions(&self, ranking: &Ranking<PlayerPoints>) -> Vec<PlayerId> {
        let teams = self.winning_teams(ranking);
        let has_won =
            |line @ (_, it): &&(usize, PlayerPoints)| match self.header.settings.team_count {
                None => self.is_won_by(line),
                Some(_) => {
                    !self.is_forfeited_by(it) && teams.iter().any(|team| Some(team.team) == it.team)
                }
            };
        ranking
            .iter()
            .filter(has_won)
            .map(|(_, it)| it.player)
            .collect()
    }

    /// Each player's result, given its final ranking.
    pub fn results(&self, ranking: &Ranking<PlayerPoints>) -> Vec<MatchResult> {
        let counts = self.uncounted(ranking.len()).is_none();
        let result = |line @ (rank, it): &(usize, PlayerPoints)| MatchResult {
            player: it.player,
            rank: *rank,
            points: it.total(),
            beaten: ranking.len() - ranking.partition_point(|(other, _)| other <= rank),
            won: self.is_won_by(line),
            counts: counts && !self.is_forfeited_by(it),
        };
        ranking.iter().map(result).collect()
    }
}

/// One member's totals over the matches that count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
pub struct MatchTally {
    /// Matches in which they played or brought a round.
    pub played: u32,
    /// The players who had fewer points than they did, summed over those matches.
    pub beaten: u32,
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

/// Ranks those who have a point by players beaten, then by matches won.
pub fn by_matches(mut standings: Vec<MatchStanding>) -> Ranking<MatchStanding> {
    standings.retain(|standing| standing.tally.points > 0);
    let merit = |standing: &MatchStanding| (standing.tally.beaten, standing.tally.wins);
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
