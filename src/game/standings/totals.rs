//! One player's totals over their finished games.

use std::collections::BTreeMap;

use crate::game::play::rules::Outcome;

/// A player's totals in one kind of game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
pub struct Tally {
    /// Games in which the player spent at least one try.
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
    pub fn tries_per_win(&self) -> Option<f64> {
        self.per_win(self.all_tries)
    }

    fn per_win(&self, tries: u32) -> Option<f64> {
        (self.wins > 0).then(|| f64::from(tries) / f64::from(self.wins))
    }

    pub(super) fn add_game(&mut self, won: bool, tries: u32) {
        *self = self.plus(Self {
            played: 1,
            wins: u32::from(won),
            winning_tries: if won { tries } else { 0 },
            all_tries: tries,
            best: won.then_some(tries),
        });
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            played: self.played + other.played,
            wins: self.wins + other.wins,
            winning_tries: self.winning_tries + other.winning_tries,
            all_tries: self.all_tries + other.all_tries,
            best: self.best.into_iter().chain(other.best).min(),
        }
    }
}

/// One member's history in one kind of game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerRecord {
    /// The member's totals in the games that count.
    pub tally: Tally,
    /// How many wins took each number of tries.
    pub wins_by_tries: BTreeMap<u32, u32>,
    /// The member's current streak of wins.
    pub streak: u32,
    /// The member's longest streak of wins.
    pub best_streak: u32,
    /// Games played that do not count.
    pub uncounted: u32,
    /// How many secrets the member has set that were guessed at.
    pub secrets_set: u32,
    /// How many of the member's secrets nobody found.
    pub secrets_unsolved: u32,
}

/// A member's part in one finished game.
#[derive(Clone, Copy, Debug)]
pub struct PastResult {
    /// Whether the member found the answer.
    pub won: bool,
    /// The tries that the member's team spent.
    pub tries: u32,
    /// Whether the member was alone in their team.
    pub is_solo: bool,
    /// Whether the game is on the leaderboards.
    pub counts: bool,
}

impl PlayerRecord {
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
        } else if result.is_solo {
            self.streak = 0;
        }
    }

    /// Adds some secrets of theirs that were guessed at, and that all ended the same way. One that
    /// they stopped themselves counts for nobody, so it has not held out.
    pub fn add_secrets(&mut self, outcome: Outcome, counted: bool, count: u32) {
        self.secrets_set += count;
        if outcome == Outcome::Lost || (outcome == Outcome::Stopped && counted) {
            self.secrets_unsolved += count;
        }
    }
}
