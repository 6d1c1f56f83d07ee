//! The price game's own rules: drawing a price, and answering a guess.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use crate::game::{play::feedback::Feedback, secret::Secret};

/// The highest price when the starter does not choose.
pub const DEFAULT_UPTO: u32 = 1000;
/// The highest prices that a starter may choose.
pub const UPTO: RangeInclusive<u32> = 10..=1_000_000;
/// The limits on tries that a starter may choose.
pub const TRIES: RangeInclusive<u32> = 1..=100;
/// How many of the latest guesses a board lists. The range sums up the older ones.
pub const GUESSES_SHOWN: usize = 5;

/// A price to find between 1 and `upto`.
#[derive(Clone, Debug)]
pub struct Lot {
    /// The price.
    pub secret: Secret<u32>,
    /// The highest price possible.
    pub upto: u32,
}

impl Lot {
    /// A price drawn uniformly.
    pub fn draw(upto: u32, rng: &mut impl Rng) -> Self {
        let secret = Secret::new(rng.random_range(1..=upto));
        Self { secret, upto }
    }

    #[expect(
        clippy::disallowed_methods,
        reason = "the rules compare guesses with the price"
    )]
    pub(in super::super) fn price(&self) -> u32 {
        *self.secret.expose()
    }

    /// A guess with its feedback.
    pub(in super::super) fn score(&self, guess: u32) -> Feedback {
        let versus = guess.cmp(&self.price());
        Feedback::Price { guess, versus }
    }
}

/// The best possible chance of winning, when `tries` are too few to be sure.
///
/// Each try tells three cases apart, one of them a win, so `n` tries reach `2^n - 1` prices.
pub fn best_odds(upto: u32, tries: u32) -> Option<f64> {
    let reachable = 2u32.checked_pow(tries)? - 1;
    (reachable < upto).then(|| f64::from(reachable) / f64::from(upto))
}
