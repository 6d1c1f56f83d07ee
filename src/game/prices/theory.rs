//! The computer's strategies for the price game, and what to expect of them, exactly.

use strum::{IntoStaticStr, VariantArray};

use crate::game::play::rules::MOST_TRIES;

/// How the computer picks its next guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Strategy {
    /// The middle of the possible range.
    Bisect,
    /// Any price of the possible range.
    Random,
}

/// Mean tries, worst case and share won. A lost game counts for all its tries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// Mean tries per game.
    pub mean: f64,
    /// The most tries in one game.
    pub worst: u32,
    /// The share of games won, from 0 to 1.
    pub won: f64,
}

/// A strategy's expectation over uniformly drawn prices.
pub fn theory(strategy: Strategy, upto: u32, max_tries: Option<u32>) -> Summary {
    let (found_by_try, longest) = match (strategy, max_tries) {
        (Strategy::Bisect, _) => (found_by_bisection(upto), worst_of_bisection(upto)),
        (Strategy::Random, Some(max)) => (found_at_random(upto, max), upto),
        (Strategy::Random, None) => return random_with_no_max(upto),
    };
    let worst = max_tries.map_or(longest, |max| max.min(longest));
    let mut found = 0.0;
    let mut spent = 0.0;
    for (tries, count) in (1..=worst).zip(found_by_try) {
        found += count;
        spent += count * f64::from(tries);
    }
    let prices = f64::from(upto);
    let spent_in_vain = (prices - found) * f64::from(worst);
    Summary {
        mean: (spent + spent_in_vain) / prices,
        worst,
        won: found / prices,
    }
}

/// The most tries that bisection needs.
pub fn worst_of_bisection(upto: u32) -> u32 {
    upto.ilog2() + 1
}

/// The mean is that of a node's depth in a random binary search tree. The chance of reaching
/// [`MOST_TRIES`] is far too small to change any digit of it.
fn random_with_no_max(upto: u32) -> Summary {
    let harmonic: f64 = (1..=upto).map(|n| 1.0 / f64::from(n)).sum();
    Summary {
        mean: 2.0 * (1.0 + 1.0 / f64::from(upto)) * harmonic - 3.0,
        worst: upto.min(MOST_TRIES),
        won: 1.0,
    }
}

/// How many prices bisection finds on each try: 1, 2, 4 and so on, then the rest.
fn found_by_bisection(upto: u32) -> Vec<f64> {
    let found_at = |depth: u32| {
        let full_level = 1 << depth;
        let not_found_yet = upto + 1 - full_level;
        f64::from(u32::min(full_level, not_found_yet))
    };
    (0..=upto.ilog2()).map(found_at).collect()
}

/// How many prices random guessing finds on each try, on average.
///
/// With `n` prices, the first guess leaves two sides whose sizes are each uniform below `n`. So the
/// prices found on try `k` are twice the mean, over the sizes below `n`, of those found on try
/// `k - 1`.
fn found_at_random(upto: u32, tries: u32) -> Vec<f64> {
    let mut found = vec![0.0; tries as usize];
    let mut sums_below = found.clone();
    for size in 1..=upto {
        let weight = 2.0 / f64::from(size);
        let mut carried = 1.0;
        for (found, sum) in found.iter_mut().zip(&mut sums_below) {
            *found = carried;
            carried = *sum * weight;
            *sum += *found;
        }
    }
    found
}
