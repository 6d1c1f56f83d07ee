//! Weighing a price game: its skill, told apart from its luck.

use super::advice::Advice;
use crate::game::{feedback::Feedback, price::Lot, range::PriceRange};

/// A split under this share of the best one is worth a word of advice.
const LOPSIDED: f64 = 0.85;

/// One price guess, weighed.
#[derive(Clone, Debug)]
pub struct PriceStep {
    /// The guess and its feedback.
    pub feedback: Feedback,
    /// The price guessed.
    pub guess: u32,
    /// The prices possible before it.
    pub before: PriceRange,
    /// The prices possible after it.
    pub after: PriceRange,
}

impl PriceStep {
    /// Whether it was outside the range already known.
    pub fn is_wasted(&self) -> bool {
        !self.before.contains(self.guess)
    }

    /// Whether no other guess could expect to learn more, rounding errors aside.
    pub fn is_best(&self) -> bool {
        self.skill() > 1.0 - 1e-12
    }

    /// What it could expect to learn, as a share of what the middle could: from 0 to 1.
    pub fn skill(&self) -> f64 {
        if self.is_wasted() {
            return 0.0;
        }
        if self.before.size() == 1 {
            return 1.0;
        }
        let best = expected_halvings(self.before, self.before.middle());
        expected_halvings(self.before, self.guess) / best
    }

    /// The halvings of the range that it got, less those that it could expect.
    pub fn luck(&self) -> f64 {
        let shrinkage = f64::from(self.before.size()) / f64::from(self.after.size());
        shrinkage.log2() - expected_halvings(self.before, self.guess)
    }
}

/// The entropy of a guess's feedback in bits, when every price of the range is as likely.
fn expected_halvings(range: PriceRange, guess: u32) -> f64 {
    if !range.contains(guess) {
        return 0.0;
    }
    let below = guess - range.low;
    let above = range.high - guess;
    [below, 1, above]
        .into_iter()
        .filter(|&prices| prices > 0)
        .map(|prices| f64::from(prices) / f64::from(range.size()))
        .map(|share| -share * share.log2())
        .sum()
}

/// A price game, weighed.
#[derive(Clone, Debug)]
pub struct PriceReview {
    /// Each guess. There is at least one.
    pub steps: Vec<PriceStep>,
    /// The prices that bisection has left at the start and after each of its tries.
    pub bisection: Vec<u32>,
}

impl PriceReview {
    pub(in crate::game) fn new(lot: &Lot, tries: &[Feedback]) -> Self {
        let mut before = PriceRange::all(lot.upto);
        let mut steps = Vec::new();
        for feedback in tries {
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
            steps,
            bisection: bisect(lot),
        }
    }

    /// The mean skill of the guesses.
    pub fn skill(&self) -> f64 {
        let total: f64 = self.steps.iter().map(PriceStep::skill).sum();
        total / self.steps.len() as f64
    }

    /// The luck of all the guesses, in halvings. Each is worth about one try.
    pub fn luck(&self) -> f64 {
        self.steps.iter().map(PriceStep::luck).sum()
    }

    /// The tries that bisection needs for this price.
    pub fn bisection_tries(&self) -> usize {
        self.bisection.len() - 1
    }

    /// What to do about the weakest guess.
    pub fn advice(&self) -> Advice {
        let numbered = (1..).zip(&self.steps);
        let weakest = numbered.min_by(|(_, a), (_, b)| a.skill().total_cmp(&b.skill()));
        match weakest {
            Some((at, step)) if step.is_wasted() => Advice::StayInRange {
                at,
                range: step.before,
            },
            Some((at, step)) if step.skill() < LOPSIDED => Advice::AimForTheMiddle {
                at,
                best: step.before.middle(),
            },
            _ => Advice::KeepHalving,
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
