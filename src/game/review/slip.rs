//! Why a guess could not have been the word.

use super::arrangements::agrees;
use crate::game::{play::feedback::Feedback, words::word::Word};

/// How a guess goes against something that was already known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// An earlier guess scored `placed`, so the word has just so many of its letters where it had
    /// them. This guess has the letters of `kept` there, which are more or fewer.
    Score {
        earlier: Word,
        placed: usize,
        kept: Vec<u8>,
    },
    /// A hint put this letter at this position, counted from 0, and the guess has another there.
    Hint { position: usize, letter: u8 },
}

impl Slip {
    /// What the first of the earlier moves that rules a guess out has against it.
    pub(super) fn find(guess: &Word, earlier: &[Feedback]) -> Option<Self> {
        match earlier.iter().find(|told| !agrees(guess, told))? {
            Feedback::Word {
                guess: earlier,
                placed,
            } => {
                let pairs = earlier.letters().iter().zip(guess.letters());
                let kept = pairs
                    .filter(|(then, now)| then == now)
                    .map(|(&letter, _)| letter);
                Some(Self::Score {
                    earlier: earlier.clone(),
                    placed: *placed,
                    kept: kept.collect(),
                })
            }
            &Feedback::Hint { position, letter } => Some(Self::Hint { position, letter }),
            Feedback::Price { .. } => None,
        }
    }
}
