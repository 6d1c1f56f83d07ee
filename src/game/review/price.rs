//! Reviewing a price game in tries, so that it adds up: tries = par + cost of the choices + luck.

use std::collections::BTreeSet;

use super::advice::Advice;
use crate::game::{
    play::moves::{Feedback, Move},
    prices::lot::{Lot, PriceRange},
};

/// A cost under this would be shown as 0.00, so it earns no advice.
const NEGLIGIBLE_COST: f64 = 0.005;
/// Luck under this many tries, either way, is not worth a comment.
const NOTABLE_LUCK: f64 = 0.5;
/// One stride may be repeated by chance, so counting takes this many repeats.
const LEAST_REPEATED_STRIDES: usize = 2;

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
    let worst = worst_tries(prices);
    (prices + 1) * worst + 1 - (1 << worst)
}

/// The most tries that the best play takes among so many prices.
fn worst_tries(prices: u32) -> u32 {
    u32::BITS - prices.leading_zeros()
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
    /// The same game, played by bisection.
    pub bisection: Vec<PriceStep>,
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

    /// What to do about a habit of counting, or else about the first of the costliest guesses.
    pub fn advice(&self) -> Advice {
        if let Some((example, first)) = self.counting().zip(self.steps.first()) {
            return Advice::StopCounting {
                example,
                halving: self.bisection.iter().map(|step| step.guess).collect(),
                worst: worst_tries(first.before.size()),
            };
        }
        let unsound = (1..).zip(&self.steps).filter(|(_, step)| !step.is_sound());
        match unsound.min_by(|(_, a), (_, b)| b.cost().total_cmp(&a.cost())) {
            Some((at, step)) if step.is_wasted() => Advice::StayInRange {
                at,
                range: step.before,
            },
            Some((_, step)) if step.feedback.wins() => Advice::LongShot {
                best: step.before.middle(),
            },
            Some((at, step)) => Advice::AimForTheMiddle {
                at,
                best: step.before.middle(),
            },
            None => Advice::KeepHalving,
        }
    }

    /// The first three guesses that go by equal strides, as `10, 20, 30` do, if half of the game does.
    fn counting(&self) -> Option<[u32; 3]> {
        let mut repeats = Vec::new();
        let mut counted = BTreeSet::new();
        for (index, [first, second, third]) in self.steps.array_windows().enumerate() {
            let is_evenly_spaced = first.guess + third.guess == 2 * second.guess;
            // Good play also takes equal strides, once few prices are left.
            if is_evenly_spaced && !second.is_sound() && !third.is_sound() {
                repeats.push([first.guess, second.guess, third.guess]);
                counted.extend(index..index + 3);
            }
        }
        let is_a_habit =
            repeats.len() >= LEAST_REPEATED_STRIDES && 2 * counted.len() >= self.steps.len();
        repeats.first().copied().filter(|_| is_a_habit)
    }
}

/// The guesses of bisection, up to the one that wins.
fn bisect(lot: &Lot) -> Vec<PriceStep> {
    let mut before = PriceRange::all(lot.upto);
    let mut steps = Vec::new();
    loop {
        let guess = before.middle();
        let feedback = lot.score(guess);
        let (wins, after) = (feedback.wins(), before.after(&feedback));
        steps.push(PriceStep {
            feedback,
            guess,
            before,
            after,
        });
        if wins {
            return steps;
        }
        before = after;
    }
}
