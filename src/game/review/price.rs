//! Reviewing a price game in tries, so that it adds up: tries = par + cost of the choices + luck.

use super::advice::Advice;
use crate::game::{
    play::moves::{Feedback, Move},
    prices::lot::{Lot, PriceRange},
};

/// A cost under this would be shown as 0.00, so it earns no advice.
const NEGLIGIBLE_COST: f64 = 0.005;
/// Luck under this many tries, either way, is not worth a comment.
const NOTABLE_LUCK: f64 = 0.5;

/// One guess in the review of a price game.
#[derive(Clone, Debug)]
pub struct PriceStep {
    /// The guess and its feedback.
    pub feedback: Feedback,
    /// The price guessed.
    pub guess: u32,
    /// The prices that were possible before the guess.
    pub before: PriceRange,
    /// The prices that are possible after the guess.
    pub after: PriceRange,
}

impl PriceStep {
    /// Whether the guess was outside the range already known.
    pub fn is_wasted(&self) -> bool {
        !self.before.contains(self.guess)
    }

    /// The tries that the guess adds on average, against the best guess. This takes no account of
    /// where the price turned out to be.
    pub fn cost(&self) -> f64 {
        if self.is_wasted() {
            return 1.0;
        }
        let prices = self.before.size();
        let below = self.guess - self.before.low;
        let above = self.before.high - self.guess;
        // In whole numbers, a guess that is as good as the middle costs exactly 0.
        let with_this_guess = prices + total_tries(below) + total_tries(above);
        f64::from(with_this_guess - total_tries(prices)) / f64::from(prices)
    }

    /// Whether the guess cost so little that it counts as a best guess.
    pub fn is_sound(&self) -> bool {
        self.cost() < NEGLIGIBLE_COST
    }
}

/// The tries that the best play takes to find each of so many prices, added up. It finds one price
/// on its first try, two on its second, four on its third, and so on.
fn total_tries(prices: u32) -> u32 {
    let worst = u32::BITS - prices.leading_zeros();
    (prices + 1) * worst + 1 - (1 << worst)
}

/// The mean tries of the best play on a range.
fn mean_tries(range: PriceRange) -> f64 {
    f64::from(total_tries(range.size())) / f64::from(range.size())
}

/// The review of a price game.
#[derive(Clone, Debug)]
pub struct PriceReview {
    /// The mean tries of the best play on this game's range.
    pub par: f64,
    /// Each guess. There is at least one.
    pub steps: Vec<PriceStep>,
    /// The prices that bisection has left at the start and after each of its tries.
    pub bisection: Vec<u32>,
}

impl PriceReview {
    pub(in crate::game) fn new(lot: &Lot, moves: &[Move]) -> Self {
        let mut before = PriceRange::all(lot.upto);
        let par = mean_tries(before);
        let mut steps = Vec::new();
        for Move { feedback, .. } in moves {
            if let Feedback::Price { guess, .. } = *feedback {
                let after = before.after(feedback);
                steps.push(PriceStep {
                    feedback: feedback.clone(),
                    guess,
                    before,
                    after,
                });
                before = after;
            }
        }
        Self {
            par,
            steps,
            bisection: bisect(lot),
        }
    }

    /// The cost of all the guesses.
    pub fn cost(&self) -> f64 {
        self.steps.iter().map(PriceStep::cost).sum()
    }

    /// If the price was not found, the mean tries that the best play would still have needed.
    pub fn tries_still_needed(&self) -> Option<f64> {
        let last = self.steps.last()?;
        (!last.feedback.wins()).then(|| mean_tries(last.after))
    }

    /// The tries that the game took, or would have taken.
    pub fn total(&self) -> f64 {
        self.steps.len() as f64 + self.tries_still_needed().unwrap_or(0.0)
    }

    /// The tries that `par` and the choices do not explain. Good luck is below zero.
    pub fn luck(&self) -> f64 {
        self.total() - self.par - self.cost()
    }

    /// Whether the team's luck, good or bad, is worth a comment.
    pub fn has_notable_luck(&self) -> bool {
        self.luck().abs() >= NOTABLE_LUCK
    }

    /// What to do about the costliest guess, or the first of several that cost as much.
    pub fn advice(&self) -> Advice {
        let unsound = (1..).zip(&self.steps).filter(|(_, step)| !step.is_sound());
        match unsound.min_by(|(_, a), (_, b)| b.cost().total_cmp(&a.cost())) {
            Some((at, step)) if step.is_wasted() => Advice::StayInRange {
                at,
                range: step.before,
            },
            Some((at, step)) => Advice::AimForTheMiddle {
                at,
                best: step.before.middle(),
            },
            None => Advice::KeepHalving,
        }
    }
}

/// The prices that bisection has left at the start and after each of its tries.
fn bisect(lot: &Lot) -> Vec<u32> {
    let mut range = PriceRange::all(lot.upto);
    let mut sizes = vec![range.size()];
    loop {
        let feedback = lot.score(range.middle());
        range = range.after(&feedback);
        sizes.push(range.size());
        if feedback.wins() {
            return sizes;
        }
    }
}
