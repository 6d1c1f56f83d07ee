//! Counts and draws the orders of some letters that agree with the feedback, without listing them.
//!
//! The search fills the positions from the left. Two partial orders that have used the same
//! letters, and match each guess in as many places, have the same completions, so each such state
//! is counted once.

use foldhash::HashMap;
use rand::{Rng, RngExt};

use super::{Feedback, word::Word};

/// A small number for each guess, five bits apiece, so that one subtraction serves them all.
type Lanes = u128;

/// The most guesses that fit in [`Lanes`] beside a set of letters. A game has 20 at most.
const MAX_GUESSES: usize = 23;
/// The top bit of each lane. A subtraction clears it where that lane would go below zero.
const GUARDS: Lanes = ((1 << (5 * MAX_GUESSES)) - 1) / 0b11111 * 0b10000;

/// The orders of some letters that would have given the same feedback to some plays.
pub struct Arrangements {
    /// The letters, sorted. A set of them is a bit mask over these indexes.
    letters: Vec<u8>,
    /// For each set of letters already placed, the ways to go on.
    branches: Vec<Vec<Branch>>,
    /// Each guess's well-placed letters.
    feedback: Lanes,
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
    used: usize,
    /// The matches that each guess still needs.
    needed: Lanes,
}

impl Arrangements {
    /// The orders of `letters`, ten at most, that agree with every play.
    pub fn new(letters: &Word, plays: &[Feedback]) -> Self {
        let letters = letters.sorted().letters().to_vec();
        let mut hinted = vec![None; letters.len()];
        let mut matches = vec![vec![0; letters.len()]; letters.len()];
        let (mut feedback, mut lane) = (0, 0);
        for play in plays {
            match play {
                Feedback::Word { guess, placed } if lane < MAX_GUESSES => {
                    for (row, guessed) in matches.iter_mut().zip(guess.letters()) {
                        let cells = row
                            .iter_mut()
                            .zip(&letters)
                            .filter(|(_, letter)| *letter == guessed);
                        cells.for_each(|(cell, _)| *cell |= 1 << (5 * lane));
                    }
                    feedback |= (*placed as Lanes) << (5 * lane);
                    lane += 1;
                }
                Feedback::Hint { position, letter } => hinted[*position] = Some(*letter),
                Feedback::Word { .. } | Feedback::Price { .. } => {}
            }
        }
        Self {
            branches: branches(&letters, &hinted, &matches),
            letters,
            feedback,
            counted: HashMap::default(),
        }
    }

    /// Exactly how many there are.
    pub fn count(&mut self) -> u64 {
        completions(
            &self.branches,
            &mut self.counted,
            State {
                used: 0,
                needed: self.feedback,
            },
        )
    }

    /// One of them, each with the same chance.
    pub fn draw(&mut self, rng: &mut impl Rng) -> Option<Word> {
        let total = Some(self.count()).filter(|&total| total > 0)?;
        let mut rank = rng.random_range(0..total);
        let mut state = State {
            used: 0,
            needed: self.feedback,
        };
        let mut order = Vec::new();
        while order.len() < self.letters.len() {
            for (branch, next) in state.onward(&self.branches) {
                let Some(further) =
                    rank.checked_sub(completions(&self.branches, &mut self.counted, next))
                else {
                    order.push(self.letters[branch.index]);
                    state = next;
                    break;
                };
                rank = further;
            }
        }
        Some(Word::from_letters(&order))
    }
}

impl State {
    /// The next states that give no guess too many matches, and leave none unable to get enough.
    fn onward(self, branches: &[Vec<Branch>]) -> impl Iterator<Item = (&Branch, Self)> {
        let covers = |more: Lanes, less: Lanes| ((more | GUARDS) - less) & GUARDS == GUARDS;
        branches[self.used]
            .iter()
            .filter(move |branch| covers(self.needed, branch.matches))
            .filter_map(move |branch| {
                let next = Self {
                    used: self.used | 1 << branch.index,
                    needed: self.needed - branch.matches,
                };
                covers(branch.within_reach, next.needed).then_some((branch, next))
            })
    }
}

/// `matches[position][index]` is for that letter in that position.
fn branches(letters: &[u8], hinted: &[Option<u8>], matches: &[Vec<Lanes>]) -> Vec<Vec<Branch>> {
    // Equal letters are taken in order, so that swapping two does not count as another arrangement.
    let available = |used: usize| {
        let is_used = move |index: usize| used >> index & 1 == 1;
        let is_next_twin = move |index: usize| {
            index == 0 || letters[index - 1] != letters[index] || is_used(index - 1)
        };
        (0..letters.len()).filter(move |&index| !is_used(index) && is_next_twin(index))
    };
    let position = |used: usize| used.count_ones() as usize;
    let reach = |used| {
        matches[position(used)..]
            .iter()
            .map(|row| available(used).fold(0, |any, i| any | row[i]))
            .sum()
    };
    let within_reach: Vec<Lanes> = (0..1 << letters.len()).map(reach).collect();
    let from = |used: usize| {
        let allowed = available(used)
            .filter(|&index| hinted[position(used)].is_none_or(|hint| hint == letters[index]));
        let branch = |index| Branch {
            index,
            matches: matches[position(used)][index],
            within_reach: within_reach[used | 1 << index],
        };
        allowed.map(branch).collect()
    };
    (0..1 << letters.len()).map(from).collect()
}

fn completions(branches: &[Vec<Branch>], counted: &mut HashMap<u128, u64>, state: State) -> u64 {
    /// With this few letters left, trying them is quicker than remembering.
    const NOT_WORTH_KEEPING: u32 = 3;
    let letters_left = (branches.len() - 1 - state.used).count_ones();
    if letters_left == 0 {
        return 1;
    }
    let key = (letters_left > NOT_WORTH_KEEPING).then_some(state.needed << 12 | state.used as u128);
    if let Some(&known) = key.and_then(|key| counted.get(&key)) {
        return known;
    }
    let total = state
        .onward(branches)
        .map(|(_, next)| completions(branches, counted, next))
        .sum();
    counted.extend(key.map(|key| (key, total)));
    total
}

/// Whether `order`, had it been the word, would have given a play its feedback.
pub fn agrees(order: &Word, play: &Feedback) -> bool {
    match play {
        Feedback::Word { guess, placed } => order.well_placed(guess) == *placed,
        Feedback::Hint { position, letter } => order.letters().get(*position) == Some(letter),
        Feedback::Price { .. } => true,
    }
}

/// How many arrangements are left after each play.
pub fn counts(letters: &Word, plays: &[Feedback]) -> Vec<u64> {
    // The word itself always agrees, so once one is left there is nothing more to count.
    let mut left = u64::MAX;
    let count = |played| {
        if left > 1 {
            left = Arrangements::new(letters, &plays[..played]).count();
        }
        left
    };
    (1..=plays.len()).map(count).collect()
}

/// Plays uniformly random orders that agree with the feedback, until one wins. It sees only what
/// `score` says.
///
/// Returns its plays, and the arrangements left after each.
pub fn solve(
    letters: &Word,
    score: impl Fn(Word) -> Feedback,
    rng: &mut impl Rng,
) -> (Vec<Feedback>, Vec<u64>) {
    let (mut line, mut counts): (Vec<Feedback>, _) = (Vec::new(), Vec::new());
    let mut possible = Arrangements::new(letters, &line);
    while !line.last().is_some_and(Feedback::wins) {
        let Some(guess) = possible.draw(rng) else {
            break;
        };
        line.push(score(guess));
        possible = Arrangements::new(letters, &line);
        counts.push(possible.count());
    }
    (line, counts)
}
