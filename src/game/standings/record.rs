//! One member's history in one kind of game.

use std::collections::BTreeMap;

use super::totals::Tally;
use crate::game::play::rules::Outcome;

/// One member's history in one kind of game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Their totals in the games that count.
    pub tally: Tally,
    /// How many wins took each number of tries.
    pub wins_by_tries: BTreeMap<u32, u32>,
    /// Their current run of wins.
    pub streak: u32,
    /// Their longest run of wins.
    pub best_streak: u32,
    /// Games played that do not count.
    pub uncounted: u32,
    /// Secrets of theirs that were guessed at.
    pub set: u32,
    /// Those that nobody found.
    pub held: u32,
}

/// A member's part in one finished game.
#[derive(Clone, Copy, Debug)]
pub struct PastResult {
    /// Whether they found the answer.
    pub won: bool,
    /// Their team's tries.
    pub tries: u32,
    /// Whether those tries were theirs alone.
    pub own: bool,
    /// Whether the game is on the leaderboards.
    pub counts: bool,
}

impl Record {
    /// Adds the next game in order of time. Helping in a shared game breaks no streak.
    pub fn add_result(&mut self, result: PastResult) {
        if !result.counts {
            self.uncounted += 1;
            return;
        }
        self.tally.add_game(result.won, result.tries);
        if result.won {
            *self.wins_by_tries.entry(result.tries).or_default() += 1;
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        } else if result.own {
            self.streak = 0;
        }
    }

    /// Adds some secrets of theirs that were guessed at, and that all ended the same way. One that
    /// they stopped themselves counts for nobody, so it has not held out.
    pub fn add_secrets(&mut self, outcome: Outcome, counted: bool, count: u32) {
        self.set += count;
        if outcome == Outcome::Lost || (outcome == Outcome::Stopped && counted) {
            self.held += count;
        }
    }
}
