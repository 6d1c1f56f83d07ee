//! Players' totals, and the two ways to rank them.

use std::ops::Range;

use jiff::Timestamp;
use strum::EnumCount;

use super::ranking::{Ranking, rank};
use crate::{
    game::{kind::Kind, play::state::Game},
    ids::PlayerId,
};

/// The wins needed to be ranked by tries.
pub const RATED_WINS: u32 = 5;

/// A player's totals in one kind of game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
pub struct Tally {
    /// Games with at least one try of theirs.
    pub played: u32,
    /// Games won.
    pub wins: u32,
    /// The tries of the games won.
    pub winning_tries: u32,
    /// The tries of all the games.
    pub all_tries: u32,
    /// The fewest tries in a win.
    pub best: Option<u32>,
}

impl Tally {
    /// Mean tries per game won.
    pub fn average(&self) -> Option<f64> {
        self.per_win(self.winning_tries)
    }

    /// All the tries spent, per win.
    pub fn cost(&self) -> Option<f64> {
        self.per_win(self.all_tries)
    }

    fn per_win(&self, tries: u32) -> Option<f64> {
        (self.wins > 0).then(|| f64::from(tries) / f64::from(self.wins))
    }

    pub(super) fn add_game(&mut self, won: bool, tries: u32) {
        self.played += 1;
        self.all_tries += tries;
        if won {
            self.wins += 1;
            self.winning_tries += tries;
            self.best = fewest(self.best, Some(tries));
        }
    }
}

fn fewest(a: Option<u32>, b: Option<u32>) -> Option<u32> {
    [a, b].into_iter().flatten().min()
}

/// A player's line on a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct Standing {
    /// The player.
    pub player: PlayerId,
    /// Their display name.
    pub name: String,
    /// Their totals in each game, in the order of [`Kind`]'s variants.
    pub tallies: [Tally; Kind::COUNT],
}

impl Standing {
    /// Their totals in one game.
    pub fn tally(&self, kind: Kind) -> Tally {
        self.tallies[kind as usize]
    }

    /// Their totals over all the games.
    pub fn total(&self) -> Tally {
        let mut total = Tally::default();
        for tally in &self.tallies {
            total.played += tally.played;
            total.wins += tally.wins;
            total.winning_tries += tally.winning_tries;
            total.all_tries += tally.all_tries;
            total.best = fewest(total.best, tally.best);
        }
        total
    }
}

/// Ranks those who have a win by their wins, then by fewer tries in those wins.
pub fn by_wins(mut standings: Vec<Standing>) -> Ranking<Standing> {
    standings.retain(|standing| standing.total().wins > 0);
    rank(standings, |a, b| {
        let (a, b) = (a.total(), b.total());
        let more_wins = b.wins.cmp(&a.wins);
        more_wins.then(a.winning_tries.cmp(&b.winning_tries))
    })
}

/// Ranks those with enough wins in one game by all their tries per win. Each game is ranked apart,
/// since a word takes far fewer tries than a price.
pub fn by_tries(standings: &[Standing], kind: Kind) -> Ranking<Standing> {
    let has_enough_wins = |standing: &&Standing| standing.tally(kind).wins >= RATED_WINS;
    let qualified = standings.iter().filter(has_enough_wins).cloned();
    rank(qualified.collect(), |a, b| {
        let (a, b) = (a.tally(kind), b.tally(kind));
        // The ratios are cross-multiplied, so that equal ones tie exactly.
        let a_cost = u64::from(a.all_tries) * u64::from(b.wins);
        let b_cost = u64::from(b.all_tries) * u64::from(a.wins);
        a_cost.cmp(&b_cost)
    })
}

/// Adds a live game to its player's totals as a loss, if it is abandoned and its last guess was made
/// in a period.
pub fn charge_abandoned(
    standings: &mut [Standing],
    game: &Game,
    period: &Range<Timestamp>,
    now: Timestamp,
) {
    if period.contains(&game.last_activity())
        && let Some(score) = game.abandoned_score(now)
        && let Some(standing) = standings.iter_mut().find(|it| it.player == score.player)
    {
        standing.tallies[game.kind() as usize].add_game(false, score.tries);
    }
}
