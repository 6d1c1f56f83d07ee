//! The computer plays the price game through the real rules, beside what theory expects of it.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng};
use strum::{IntoStaticStr, VariantArray};

use super::lot::{Lot, PriceRange};
use crate::game::{
    play::{
        judge::MoveContext,
        moves::{Attempt, Feedback},
        puzzle::Puzzle,
        rules::{Home, MOST_TRIES, Mode, Rules, Seat, Team},
        state::{Game, GameHeader},
    },
    secret::SecretSource,
    words::lists::WordLists,
};
use crate::ids::{ChannelId, GameId, PlaceId, PlayerId};

/// The games played when the member does not choose.
pub const DEFAULT_GAMES: u32 = 20;
/// The most games in one simulation.
pub const MAX_GAMES: u32 = 100_000;
/// The most guesses that one simulation may expect to make, over all its strategies.
const GUESS_BUDGET: u32 = 3_000_000;
/// How many games are listed one by one.
const GAMES_LISTED: usize = 50;
const COMPUTER: PlayerId = PlayerId(0);

/// What to simulate. The same plan always gives the same result.
#[derive(Clone, Copy, Debug)]
pub struct SimulationPlan {
    /// How many games to play.
    pub games: u32,
    /// The highest price.
    pub upto: u32,
    /// The tries in each game, if limited.
    pub max_tries: Option<u32>,
    /// The seed of the prices and of the random guesses.
    pub seed: u64,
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
pub struct StrategyResult {
    /// The strategy that played.
    pub strategy: Strategy,
    /// The first game, guess by guess.
    pub first_game: Vec<Feedback>,
    /// The first few games.
    pub listed: Vec<SimulatedGame>,
    /// How many games were won on each try.
    pub wins_by_tries: BTreeMap<u32, u32>,
    /// How many games were lost.
    pub lost: u32,
    /// What the simulated games came to.
    pub sample: TriesSummary,
    /// What is to be expected, exactly.
    pub theory: TriesSummary,
}

impl SimulationPlan {
    /// The most games that these strategies may play within the budget.
    pub fn affordable_games(&self, strategies: &[Strategy]) -> u32 {
        let limit = self.max_tries.map_or(f64::MAX, f64::from);
        let mut guesses_per_game = 0.0;
        for strategy in strategies {
            // These are close upper bounds on the means, which take no time to compute.
            let tries = match strategy {
                Strategy::Bisect => f64::from(worst_of_bisection(self.upto)),
                Strategy::Random => 2.0 * f64::from(self.upto).ln(),
            };
            guesses_per_game += tries.min(limit);
        }
        (f64::from(GUESS_BUDGET) / guesses_per_game) as u32
    }

    /// Plays the games. Every strategy meets the same prices.
    pub fn run(&self, strategy: Strategy) -> StrategyResult {
        let mut prices = ChaCha8Rng::seed_from_u64(self.seed);
        let mut picks = ChaCha8Rng::seed_from_u64(!self.seed);
        let mut first_game = Vec::new();
        let mut games = Vec::new();
        for _ in 0..self.games {
            let lot = Lot::draw(self.upto, &mut prices);
            let price = lot.price();
            let game = self.play(lot, strategy, &mut picks);
            if games.is_empty() {
                first_game = game.feedback_of(Team::Channel).cloned().collect();
            }
            games.push(SimulatedGame {
                price,
                tries: game.move_count(),
                won: game.win().is_some(),
            });
        }

        let mut wins_by_tries = BTreeMap::new();
        for game in games.iter().filter(|game| game.won) {
            *wins_by_tries.entry(game.tries).or_default() += 1;
        }
        let lost = self.games - wins_by_tries.values().sum::<u32>();
        let tries = games.iter().map(|game| game.tries);
        let sample = TriesSummary {
            mean: tries.clone().map(f64::from).sum::<f64>() / f64::from(self.games),
            worst: tries.max().unwrap_or(0),
            won: f64::from(self.games - lost) / f64::from(self.games),
        };
        games.truncate(GAMES_LISTED);
        StrategyResult {
            strategy,
            first_game,
            listed: games,
            wins_by_tries,
            lost,
            sample,
            theory: expected_summary(strategy, self.upto, self.max_tries),
        }
    }

    /// Plays one game to its end. The strategy sees only the range that the feedback leaves.
    pub(in crate::game) fn play(&self, lot: Lot, strategy: Strategy, rng: &mut impl Rng) -> Game {
        let context = MoveContext {
            player: Some(COMPUTER),
            now: Timestamp::UNIX_EPOCH,
            cooldown: SignedDuration::ZERO,
            is_alone: true,
            words: &WordLists::EMPTY,
        };
        let mut range = PriceRange::all(lot.upto);
        let mut game = self.new_game(lot);
        loop {
            let guess = match strategy {
                Strategy::Bisect => range.middle(),
                Strategy::Random => rng.random_range(range.low..=range.high),
            };
            // The only foul that a price within the range can meet is that the game is over.
            let Ok(legal) = game.judge(Attempt::Price(guess.into()), &context, rng) else {
                return game;
            };
            range = range.after(&legal.feedback);
            game.play(legal, COMPUTER);
        }
    }

    /// A simulated game is never stored, so its ids mean nothing.
    fn new_game(&self, lot: Lot) -> Game {
        let rules = Rules {
            puzzle: Puzzle::Prix(lot),
            mode: Mode::Together,
            max_tries: self.max_tries,
            starter: Seat {
                player: COMPUTER,
                user: None,
            },
            source: SecretSource::Drawn,
            theme: None,
            opponent: None,
            note: None,
            is_spelling: false,
            is_easy: false,
            language: String::new(),
        };
        Game::new(GameHeader {
            id: GameId(0),
            home: Home::Channel(PlaceId(0), ChannelId(0)),
            number: 1,
            rules,
            started_at: Timestamp::UNIX_EPOCH,
        })
    }
}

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
pub struct TriesSummary {
    /// Mean tries per game.
    pub mean: f64,
    /// The most tries in one game.
    pub worst: u32,
    /// The share of games won, from 0 to 1.
    pub won: f64,
}

/// A strategy's expectation over uniformly drawn prices.
pub fn expected_summary(strategy: Strategy, upto: u32, max_tries: Option<u32>) -> TriesSummary {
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
    TriesSummary {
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
fn random_with_no_max(upto: u32) -> TriesSummary {
    let harmonic: f64 = (1..=upto).map(|n| 1.0 / f64::from(n)).sum();
    TriesSummary {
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
