//! Reviewing an anagram: what each move left possible, and which guesses could not be the word.

use rand::Rng;

use super::{
    advice::Advice,
    arrangements::{Arrangements, agrees, counts, solve},
};
use crate::game::{
    play::moves::{Feedback, Move, with_try_numbers},
    words::{anagram::Anagram, word::Word},
};

/// One guess or hint in the review of an anagram.
#[derive(Clone, Debug)]
pub struct WordStep {
    /// The number of the move's try, from 1. A free move has none.
    pub number: Option<u32>,
    /// The move and its feedback.
    pub feedback: Feedback,
    /// The arrangements that agree with all the feedback so far.
    pub arrangements: u64,
    /// The dictionary words that agree with all the feedback so far.
    pub words: Vec<Word>,
    /// Why the guess could not have been the word, if it cost a try and could not.
    pub slip: Option<Slip>,
}

/// The review of an anagram.
#[derive(Clone, Debug)]
pub struct WordReview {
    /// The arrangements before any feedback.
    pub arrangements: u64,
    /// How many dictionary words the letters make.
    pub words: usize,
    /// Each guess and hint.
    pub steps: Vec<WordStep>,
    /// The arrangements left after each try of one sample game, by a robot that knows no words.
    pub robot: Vec<u64>,
    has_tried_a_word: bool,
}

impl WordReview {
    /// Reviews a team's moves. `words` are those that the letters make, or none if they are secret.
    pub(in crate::game) fn new(
        anagram: &Anagram,
        moves: &[Move],
        words: &[Word],
        rng: &mut impl Rng,
    ) -> Self {
        let letters = &anagram.shuffled;
        let (_, robot) = solve(letters, |guess| anagram.score(guess), rng);
        let is_a_word = |played: &Move| match &played.feedback {
            Feedback::Word { guess, .. } => words.contains(guess),
            _ => false,
        };
        Self {
            arrangements: Arrangements::new(letters, &[]).count(),
            words: words.len(),
            steps: weigh(letters, moves, words),
            robot,
            has_tried_a_word: moves.iter().any(is_a_word),
        }
    }

    /// The arrangements left after each try. What a free move told shows with the next one.
    pub fn left_after_each_try(&self) -> Vec<u64> {
        let paid = self.steps.iter().filter(|step| step.number.is_some());
        paid.map(|step| step.arrangements).collect()
    }

    /// What to do about the first slip, or else about the first try that could have been spared.
    pub fn advice(&self) -> Advice {
        let mut slips = self.steps.iter().filter(|step| step.slip.is_some());
        if let Some(at) = slips.find_map(|step| step.number) {
            return Advice::CheckEarlierAnswers { at };
        }
        let is_won = self.steps.last().is_some_and(|last| last.feedback.wins());
        for [step, next] in self.steps.array_windows() {
            let Some(at) = next.number.filter(|_| !next.feedback.wins()) else {
                continue;
            };
            // Words are counted only when the answer is among them, so the last one left is the answer.
            match (self.words, step.words.len()) {
                (1, _) => return Advice::LookForTheOnlyWord,
                (_, 1) => return Advice::LookForTheWord { at },
                // A guess that is still possible always rules itself out, so this is a hint.
                _ if next.arrangements == step.arrangements => {
                    return Advice::HintToldNothing { at };
                }
                _ => {}
            }
        }
        if is_won && self.left_after_each_try().len() == 1 {
            Advice::FirstTry
        } else if is_won || self.words == 0 || self.has_tried_a_word {
            Advice::KeepChecking
        } else {
            Advice::TryRealWords
        }
    }
}

/// For each move, why it was a try spent on something that could not be the word. A free guess
/// wastes nothing, so it is never a slip.
pub(super) fn slips(moves: &[Move]) -> Vec<Option<Slip>> {
    let mut told = Vec::new();
    let mut slips = Vec::new();
    for played in moves {
        slips.push(match &played.feedback {
            // A guess that cost no try is never called a mistake.
            Feedback::Word { guess, .. } if !played.is_free => Slip::find(guess, &told),
            _ => None,
        });
        told.push(played.feedback.clone());
    }
    slips
}

fn weigh(letters: &Word, moves: &[Move], words: &[Word]) -> Vec<WordStep> {
    let told: Vec<Feedback> = moves.iter().map(|played| played.feedback.clone()).collect();
    let findings = counts(letters, &told).into_iter().zip(slips(moves));
    let mut words = words.to_vec();
    let mut steps = Vec::new();
    for ((number, played), (arrangements, slip)) in with_try_numbers(moves).zip(findings) {
        words.retain(|word| agrees(word, &played.feedback));
        steps.push(WordStep {
            number,
            feedback: played.feedback.clone(),
            arrangements,
            words: words.clone(),
            slip,
        });
    }
    steps
}

/// How a guess goes against something that was already known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// An earlier guess scored `placed`, so the word has just so many of its letters where it had
    /// them. This guess has the letters of `kept` there, which are more or fewer.
    Score {
        earlier: Word,
        placed: usize,
        kept: Vec<char>,
    },
    /// A hint put this letter at this position, counted from 0, and the guess has another there.
    Hint { position: usize, letter: char },
}

impl Slip {
    /// How a guess contradicts the first of the earlier moves that rules it out.
    fn find(guess: &Word, earlier: &[Feedback]) -> Option<Self> {
        match earlier.iter().find(|told| !agrees(guess, told))? {
            Feedback::Word {
                guess: earlier,
                placed,
            } => {
                let pairs = earlier.letters().zip(guess.letters());
                let kept = pairs.filter_map(|(then, now)| (then == now).then_some(now));
                Some(Self::Score {
                    earlier: earlier.clone(),
                    placed: *placed,
                    kept: kept.collect(),
                })
            }
            &Feedback::Hint { position, letter } => Some(Self::Hint { position, letter }),
            Feedback::Spelled { .. } | Feedback::Price { .. } => None,
        }
    }
}
