//! Counts and draws the orders of some letters that agree with the feedback, without listing them.
//!
//! The search fills the positions from the left. Two partial orders that have used the same letters, and
//! match each guess in as many places, have the same completions, so each such state is counted once.

use std::collections::HashMap;

use rand::{Rng, RngExt};

use super::{Play, word::Word};

/// The most guesses that fit in a state's key. A game has 20 at most.
const MAX_GUESSES: usize = 29;

/// The orders of some letters that would have given the same feedback to some plays.
pub struct Arrangements {
    /// The letters, sorted. A set of them is a bit mask over these indexes.
    letters: Vec<u8>,
    /// For each position, the letter that a hint fixed there.
    fixed: Vec<Option<u8>>,
    /// Each guess, with its number of well-placed letters.
    guesses: Vec<(Word, usize)>,
    counted: HashMap<u128, u64>,
}

#[derive(Clone, Copy)]
struct State {
    /// The letters already placed.
    used: u16,
    /// For each guess, four bits: the matches that it still needs.
    needed: u128,
}

impl Arrangements {
    /// The orders of `letters`, ten at most, that agree with every play.
    pub fn new<'a>(letters: &Word, plays: impl IntoIterator<Item = &'a Play>) -> Self {
        let letters = letters.sorted().letters().to_vec();
        let mut fixed = vec![None; letters.len()];
        let mut guesses = Vec::new();
        for play in plays {
            match play {
                Play::Word { guess, placed } if guesses.len() < MAX_GUESSES => guesses.push((guess.clone(), *placed)),
                Play::Hint { position, letter } => fixed[*position] = Some(*letter),
                Play::Word { .. } | Play::Price { .. } => {}
            }
        }
        Self { letters, fixed, guesses, counted: HashMap::new() }
    }

    /// Exactly how many there are.
    pub fn count(&mut self) -> u64 {
        self.completions(self.start())
    }

    /// One of them, each with the same chance.
    pub fn draw(&mut self, rng: &mut impl Rng) -> Option<Word> {
        let total = Some(self.count()).filter(|&total| total > 0)?;
        let mut rank = rng.random_range(0..total);
        let mut state = self.start();
        let mut order = Vec::new();
        while order.len() < self.letters.len() {
            let (index, next) = (0..self.letters.len()).find_map(|index| {
                let next = self.place(state, index)?;
                match rank.checked_sub(self.completions(next)) {
                    Some(further) => rank = further,
                    None => return Some((index, next)),
                }
                None
            })?;
            order.push(self.letters[index]);
            state = next;
        }
        Some(Word::from_letters(&order))
    }

    fn start(&self) -> State {
        let needed = self.guesses.iter().rev().fold(0, |needed, (_, placed)| needed << 4 | *placed as u128);
        State { used: 0, needed }
    }

    fn completions(&mut self, state: State) -> u64 {
        if state.used.count_ones() as usize == self.letters.len() {
            return 1;
        }
        let key = state.needed << 12 | u128::from(state.used);
        if let Some(&known) = self.counted.get(&key) {
            return known;
        }
        let mut total = 0;
        for index in 0..self.letters.len() {
            if let Some(next) = self.place(state, index) {
                total += self.completions(next);
            }
        }
        self.counted.insert(key, total);
        total
    }

    /// The state after putting a letter in the next position, unless that cannot agree with the feedback.
    fn place(&self, state: State, index: usize) -> Option<State> {
        let is_used = |index: usize| state.used >> index & 1 == 1;
        let letter = self.letters[index];
        let position = state.used.count_ones() as usize;
        // Equal letters are taken in order, so that swapping two does not count as another arrangement.
        let skips_its_twin = index > 0 && self.letters[index - 1] == letter && !is_used(index - 1);
        if is_used(index) || skips_its_twin || self.fixed[position].is_some_and(|fixed| fixed != letter) {
            return None;
        }
        let positions_left = (self.letters.len() - position - 1) as u128;
        let mut needed = state.needed;
        for (number, (guess, _)) in self.guesses.iter().enumerate() {
            let matches = u128::from(guess.letters().get(position) == Some(&letter));
            if (needed >> (4 * number) & 15).checked_sub(matches)? > positions_left {
                return None;
            }
            needed -= matches << (4 * number);
        }
        Some(State { used: state.used | 1 << index, needed })
    }
}

/// Whether `order`, had it been the word, would have given a play its feedback.
pub fn agrees(order: &Word, play: &Play) -> bool {
    match play {
        Play::Word { guess, placed } => order.well_placed(guess) == *placed,
        Play::Hint { position, letter } => order.letters().get(*position) == Some(letter),
        Play::Price { .. } => true,
    }
}

/// Plays uniformly random orders that agree with the feedback, until one wins. It sees only what `score` says.
pub fn solve(letters: &Word, score: impl Fn(Word) -> Play, rng: &mut impl Rng) -> Vec<Play> {
    let mut line: Vec<Play> = Vec::new();
    while !line.last().is_some_and(Play::wins) {
        let Some(guess) = Arrangements::new(letters, &line).draw(rng) else { break };
        line.push(score(guess));
    }
    line
}
