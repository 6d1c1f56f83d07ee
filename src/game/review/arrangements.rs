//! Counts and draws the orders of some letters that agree with the feedback, without listing them.
//!
//! The search fills the positions from the left. Two partial orders that have used the same
//! letters, and match each guess in as many places, have the same completions, so each such state
//! is counted once.

use foldhash::HashMap;
use rand::{Rng, RngExt};

use crate::game::{play::moves::Feedback, words::word::Word};

/// A small number for each guess, side by side, so that one subtraction serves them all.
type Lanes = u128;
/// Some of the sorted letters, as a bit for each one's index.
type LetterSet = usize;

const LANE_BITS: usize = 5;
/// Enough for a [`LetterSet`], since a word has ten letters at most.
const LETTER_SET_BITS: usize = 12;
/// The most guesses that fit in [`Lanes`] beside a set of letters. Only free ones take a game past it.
const MAX_GUESSES: usize = 23;
/// The top bit of each lane. A subtraction clears it where that lane would go below zero.
const TOP_BITS: Lanes = ((1 << (LANE_BITS * MAX_GUESSES)) - 1) / 0b11111 * 0b10000;
/// With this few letters left, trying their orders is quicker than caching the count.
const UNCACHED_LETTERS: u32 = 3;

/// The orders of some letters that would have given the same feedback to some tries.
pub struct Arrangements {
    /// The letters, sorted.
    letters: Vec<char>,
    /// For each set of letters already placed, the ways to go on.
    branches: Vec<Vec<Branch>>,
    /// Each guess's well-placed letters.
    placed: Lanes,
    /// The completions of the states met so far.
    counted: HashMap<u128, u64>,
}

/// One letter in the next position.
#[derive(Clone, Copy)]
struct Branch {
    index: usize,
    /// 1 for each guess that has this letter there.
    matches: Lanes,
    /// The most matches that each guess could still get afterwards.
    within_reach: Lanes,
}

#[derive(Clone, Copy)]
struct State {
    /// The letters already placed.
    used: LetterSet,
    /// The matches that each guess still needs.
    needed: Lanes,
}

impl Arrangements {
    /// The orders of `letters`, ten at most, that agree with the feedback. It reads [`MAX_GUESSES`]
    /// guesses at most.
    pub fn new(letters: &Word, tries: &[Feedback]) -> Self {
        let letters = Vec::from_iter(letters.sorted().letters());
        let mut hinted = vec![None; letters.len()];
        let mut matches = vec![vec![0; letters.len()]; letters.len()];
        let mut all_placed = 0;
        let mut lane = 0;
        for feedback in tries {
            match feedback {
                Feedback::Word { guess, placed } if lane < MAX_GUESSES => {
                    let one: Lanes = 1 << (LANE_BITS * lane);
                    for (row, guessed) in matches.iter_mut().zip(guess.letters()) {
                        for (cell, letter) in row.iter_mut().zip(&letters) {
                            if *letter == guessed {
                                *cell |= one;
                            }
                        }
                    }
                    all_placed += one * *placed as Lanes;
                    lane += 1;
                }
                Feedback::Hint { position, letter } => hinted[*position] = Some(*letter),
                Feedback::Word { .. } | Feedback::Spelled { .. } | Feedback::Price { .. } => {}
            }
        }
        Self {
            branches: branches(&letters, &hinted, &matches),
            letters,
            placed: all_placed,
            counted: HashMap::default(),
        }
    }

    /// Exactly how many there are.
    pub fn count(&mut self) -> u64 {
        let start = self.start();
        completions(&self.branches, &mut self.counted, start)
    }

    /// Draws one arrangement, each with the same chance.
    pub fn draw(&mut self, rng: &mut impl Rng) -> Option<Word> {
        let total = self.count();
        (total > 0).then(|| self.nth(rng.random_range(0..total)))
    }

    /// Lists every arrangement.
    fn list(&mut self) -> Vec<Word> {
        (0..self.count()).map(|rank| self.nth(rank)).collect()
    }

    /// The arrangement of a given rank, which must be below the count of arrangements.
    fn nth(&mut self, mut rank: u64) -> Word {
        let mut state = self.start();
        let mut order = Vec::new();
        while order.len() < self.letters.len() {
            for (branch, next) in state.onward(&self.branches) {
                let orders_this_way = completions(&self.branches, &mut self.counted, next);
                if rank < orders_this_way {
                    order.push(self.letters[branch.index]);
                    state = next;
                    break;
                }
                rank -= orders_this_way;
            }
        }
        Word::from_letters(&order)
    }

    fn start(&self) -> State {
        State {
            used: 0,
            needed: self.placed,
        }
    }
}

impl State {
    /// The next states that give no guess too many matches, and leave none unable to get enough.
    fn onward(self, branches: &[Vec<Branch>]) -> impl Iterator<Item = (&Branch, Self)> {
        branches[self.used].iter().filter_map(move |branch| {
            if !covers(self.needed, branch.matches) {
                return None;
            }
            let next = Self {
                used: with_letter(self.used, branch.index),
                needed: self.needed - branch.matches,
            };
            covers(branch.within_reach, next.needed).then_some((branch, next))
        })
    }
}

/// Whether every lane of `more` is at least that of `less`.
fn covers(more: Lanes, less: Lanes) -> bool {
    ((more | TOP_BITS) - less) & TOP_BITS == TOP_BITS
}

fn with_letter(set: LetterSet, index: usize) -> LetterSet {
    set | 1 << index
}

/// The indexes of the letters that may come next.
///
/// Equal letters are taken in order, so that swapping two does not count as another arrangement.
fn available(letters: &[char], used: LetterSet) -> impl Iterator<Item = usize> {
    let is_used = move |index: usize| with_letter(used, index) == used;
    let waits_for_its_twin = move |index: usize| {
        index > 0 && letters[index - 1] == letters[index] && !is_used(index - 1)
    };
    (0..letters.len()).filter(move |&index| !is_used(index) && !waits_for_its_twin(index))
}

/// The ways to go on from each set of letters. `matches[position][index]` is for that letter in
/// that position.
fn branches(letters: &[char], hinted: &[Option<char>], matches: &[Vec<Lanes>]) -> Vec<Vec<Branch>> {
    let sets: LetterSet = 1 << letters.len();
    let mut within_reach: Vec<Lanes> = vec![0; sets];
    for (used, reach) in within_reach.iter_mut().enumerate() {
        let position = used.count_ones() as usize;
        for row in &matches[position..] {
            *reach += available(letters, used).fold(0, |any, index| any | row[index]);
        }
    }

    let mut branches = vec![Vec::new(); sets];
    for (used, onward) in branches.iter_mut().enumerate() {
        let position = used.count_ones() as usize;
        for index in available(letters, used) {
            if hinted[position].is_none_or(|hint| hint == letters[index]) {
                onward.push(Branch {
                    index,
                    matches: matches[position][index],
                    within_reach: within_reach[with_letter(used, index)],
                });
            }
        }
    }
    branches
}

fn completions(branches: &[Vec<Branch>], counted: &mut HashMap<u128, u64>, state: State) -> u64 {
    let every_letter: LetterSet = branches.len() - 1;
    let letters_left = (every_letter - state.used).count_ones();
    if letters_left == 0 {
        return 1;
    }
    let is_worth_keeping = letters_left > UNCACHED_LETTERS;
    let key = state.needed << LETTER_SET_BITS | state.used as u128;
    if is_worth_keeping && let Some(&known) = counted.get(&key) {
        return known;
    }
    let mut total = 0;
    for (_, next) in state.onward(branches) {
        total += completions(branches, counted, next);
    }
    if is_worth_keeping {
        counted.insert(key, total);
    }
    total
}

/// Whether `order`, had it been the word, would have given this feedback.
pub fn agrees(order: &Word, feedback: &Feedback) -> bool {
    match feedback {
        Feedback::Word { guess, placed } => order.well_placed(guess) == *placed,
        Feedback::Hint { position, letter } => order.letters().nth(*position) == Some(*letter),
        Feedback::Spelled { .. } | Feedback::Price { .. } => true,
    }
}

/// How many arrangements are left after each move.
pub fn counts(letters: &Word, moves: &[Feedback]) -> Vec<u64> {
    let (early, late) = moves.split_at(moves.len().min(MAX_GUESSES));
    let mut counts = Vec::new();
    let mut left = u64::MAX;
    for played in 1..=early.len() {
        // The word itself always agrees, so once one is left there is nothing more to count.
        if left > 1 {
            left = Arrangements::new(letters, &early[..played]).count();
        }
        counts.push(left);
    }
    if late.is_empty() {
        return counts;
    }
    // After so many guesses, the orders that are left are few enough to list.
    let mut orders = Arrangements::new(letters, early).list();
    for feedback in late {
        orders.retain(|order| agrees(order, feedback));
        counts.push(orders.len() as u64);
    }
    counts
}

/// Plays uniformly random orders that agree with the feedback, until one wins. It sees only what
/// `score` says.
///
/// Returns the tries played, and the arrangements left after each.
pub fn solve(
    letters: &Word,
    score: impl Fn(Word) -> Feedback,
    rng: &mut impl Rng,
) -> (Vec<Feedback>, Vec<u64>) {
    let mut tries = Vec::new();
    let mut counts = Vec::new();
    let mut possible = Arrangements::new(letters, &tries);
    while !tries.last().is_some_and(Feedback::wins) {
        let Some(guess) = possible.draw(rng) else {
            break;
        };
        tries.push(score(guess));
        possible = Arrangements::new(letters, &tries);
        counts.push(possible.count());
    }
    (tries, counts)
}
