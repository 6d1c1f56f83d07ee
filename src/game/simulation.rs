//! The computer plays the price game, through the real rules, and theory says what to expect.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{
    Attempt, Feedback, Game, Mode, Move, MoveContext, Puzzle, Rules, Seat,
    price::{Lot, PriceRange},
};
use crate::ids::{GameId, PlayerId};

/// The most games in one simulation.
pub const MAX_GAMES: u32 = 100_000;
/// The most guesses that one simulation may expect to make, over all its strategies.
pub const GUESS_BUDGET: u32 = 3_000_000;
/// How many games are listed one by one.
pub const LISTED: usize = 50;

/// How the computer picks its next guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// The middle of the possible range.
    Bisect,
    /// Any price of the possible range.
    Random,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: [Self; 2] = [Self::Bisect, Self::Random];

    /// Its name in commands.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bisect => "bisect",
            Self::Random => "random",
        }
    }

    /// The next guess. A strategy is given the range that the feedback leaves, and nothing else.
    fn pick(self, span: PriceRange, rng: &mut impl Rng) -> u32 {
        match self {
            Self::Bisect => span.middle(),
            Self::Random => rng.random_range(span.low..=span.high),
        }
    }
}

/// What to simulate. The same plan always gives the same result.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// How many games.
    pub games: u32,
    /// The highest price.
    pub upto: u32,
    /// The tries in each game, if limited.
    pub max_tries: Option<u32>,
    /// The seed of the prices and of the random guesses.
    pub seed: u64,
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

/// One simulated game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SimulatedGame {
    /// The price that was drawn.
    pub price: u32,
    /// The tries spent.
    pub tries: u32,
    /// Whether the price was found.
    pub won: bool,
}

/// What one strategy did.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    /// The strategy.
    pub strategy: Strategy,
    /// The first game, guess by guess.
    pub first_game: Vec<Feedback>,
    /// The first [`LISTED`] games.
    pub listed: Vec<SimulatedGame>,
    /// How many games were won on each try.
    pub wins_by_tries: BTreeMap<u32, u32>,
    /// How many were lost.
    pub lost: u32,
    /// What this sample gave.
    pub sample: Summary,
    /// What is to be expected, exactly.
    pub theory: Summary,
}

impl Plan {
    /// The most games that these strategies may play within [`GUESS_BUDGET`].
    pub fn affordable_games(&self, strategies: &[Strategy]) -> u32 {
        let limit = self.max_tries.map_or(f64::MAX, f64::from);
        // Close upper bounds on the means, which take no time to compute.
        let tries = |strategy: &Strategy| match strategy {
            Strategy::Bisect => f64::from(self.upto.ilog2() + 1),
            Strategy::Random => 2.0 * f64::from(self.upto).ln(),
        };
        let guesses: f64 = strategies
            .iter()
            .map(|strategy| tries(strategy).min(limit))
            .sum();
        (f64::from(GUESS_BUDGET) / guesses) as u32
    }

    /// Plays the games. Every strategy meets the same prices.
    pub fn run(&self, strategy: Strategy) -> Trial {
        let mut prices = ChaCha8Rng::seed_from_u64(self.seed);
        let mut picks = ChaCha8Rng::seed_from_u64(!self.seed);
        let (mut first_game, mut listed, mut wins_by_tries) =
            (Vec::new(), Vec::new(), BTreeMap::new());
        let (mut lost, mut worst, mut total) = (0, 0, 0.0);
        for _ in 0..self.games {
            let lot = Lot::draw(self.upto, &mut prices);
            let price = lot.secret.0;
            let game = self.play(lot, strategy, &mut picks);
            let played = SimulatedGame {
                price,
                tries: game.tries_used(None),
                won: game.winner().is_some(),
            };
            if listed.is_empty() {
                first_game = game.moves.into_iter().map(|spent| spent.play).collect();
            }
            if listed.len() < LISTED {
                listed.push(played);
            }
            *if played.won {
                wins_by_tries.entry(played.tries).or_default()
            } else {
                &mut lost
            } += 1;
            worst = worst.max(played.tries);
            total += f64::from(played.tries);
        }
        let games = f64::from(self.games);
        let sample = Summary {
            mean: total / games,
            worst,
            won: f64::from(self.games - lost) / games,
        };
        let theory = theory(strategy, self.upto, self.max_tries);
        Trial {
            strategy,
            first_game,
            listed,
            wins_by_tries,
            lost,
            sample,
            theory,
        }
    }

    /// Plays one game to its end.
    pub(super) fn play(&self, lot: Lot, strategy: Strategy, rng: &mut impl Rng) -> Game {
        let (player, now) = (PlayerId(0), Timestamp::UNIX_EPOCH);
        let referee = MoveContext {
            player: Some(player),
            now,
            cooldown: SignedDuration::ZERO,
            is_alone: true,
        };
        let mut span = PriceRange::all(lot.upto);
        let rules = Rules {
            puzzle: Puzzle::Prix(lot),
            mode: Mode::Together,
            max_tries: self.max_tries,
            starter: Seat { player, user: None },
            is_set: false,
            opponent: None,
            note: None,
            language: String::new(),
        };
        let mut game = Game::new(GameId(0), 1, rules, now);
        while let Ok(play) = game.judge(
            &Attempt::Price(strategy.pick(span, rng).into()),
            &referee,
            rng,
        ) {
            span = span.after(&play);
            game.moves.push(Move {
                player,
                play,
                at: now,
            });
        }
        game
    }
}

/// A strategy's exact expectation over uniformly drawn prices.
pub fn theory(strategy: Strategy, upto: u32, max_tries: Option<u32>) -> Summary {
    let prices = f64::from(upto);
    let (found_by_try, longest) = match (strategy, max_tries) {
        (Strategy::Bisect, _) => (found_by_bisection(upto), upto.ilog2() + 1),
        (Strategy::Random, Some(max)) => (found_at_random(upto, max), upto),
        (Strategy::Random, None) => {
            // The mean depth of a node in a random binary search tree.
            let harmonic: f64 = (1..=upto).map(|n| 1.0 / f64::from(n)).sum();
            return Summary {
                mean: 2.0 * (1.0 + 1.0 / prices) * harmonic - 3.0,
                worst: upto,
                won: 1.0,
            };
        }
    };
    let worst = max_tries.map_or(longest, |max| max.min(longest));
    let (found, spent) = (1..=worst)
        .zip(found_by_try)
        .fold((0.0, 0.0), |(found, spent), (tries, count)| {
            (found + count, spent + count * f64::from(tries))
        });
    Summary {
        mean: (spent + (prices - found) * f64::from(worst)) / prices,
        worst,
        won: found / prices,
    }
}

/// How many prices bisection finds on each try: 1, 2, 4 and so on, then the rest.
fn found_by_bisection(upto: u32) -> Vec<f64> {
    (0..=upto.ilog2())
        .map(|depth| f64::from((1 << depth).min(upto + 1 - (1 << depth))))
        .collect()
}

/// How many prices random guessing finds on each try, on average.
///
/// With `n` prices, the first guess leaves two sides whose sizes are each uniform below `n`. So the
/// prices found on try `k` are twice the mean, over the sizes below `n`, of those found on try `k -
/// 1`.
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
