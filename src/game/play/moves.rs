//! The stages of a move: the attempt, its feedback, and its record once played.

use std::cmp::Ordering;

use jiff::Timestamp;

use crate::{game::words::word::Word, ids::PlayerId};

/// What a player wants to spend a try on. Once judged, it gets its feedback or a foul.
#[derive(Clone, Debug)]
pub enum Attempt {
    /// An order of the letters.
    Word(Word),
    /// A word in a spelling test, with its accents.
    Spelled(String),
    /// A price, not yet known to be in range.
    Price(i64),
    /// A request for a hint.
    Hint,
}

/// What a try was spent on, with the bot's answer to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// A word, and how many of its letters are well placed.
    Word { guess: Word, placed: usize },
    /// A word with its accents, how many of the answer's letters it has in place, and how it is spelled.
    Spelled {
        guess: String,
        placed: usize,
        spelling: Spelling,
    },
    /// A letter shown at its position, counted from 0.
    Hint { position: usize, letter: char },
    /// A price, and how it compares with the secret one.
    Price { guess: u32, versus: Ordering },
}

/// How a guess compares with the word of a spelling test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// It is the word, accents included.
    Right,
    /// It has the word's letters in order, and other accents.
    WrongAccents,
    /// Its letters differ.
    Wrong,
}

impl Feedback {
    /// Whether the move found the answer.
    pub fn wins(&self) -> bool {
        match self {
            Self::Word { guess, placed } => *placed == guess.len(),
            Self::Spelled { spelling, .. } => *spelling == Spelling::Right,
            Self::Hint { .. } => false,
            Self::Price { versus, .. } => versus.is_eq(),
        }
    }
}

/// A guess or a hint that was played.
#[derive(Clone, Debug)]
pub struct Move {
    /// The player who made the move.
    pub player: PlayerId,
    /// What was played, and what that told the player.
    pub feedback: Feedback,
    /// Whether the move cost no try.
    pub is_free: bool,
    /// The time at which the move was judged.
    pub at: Timestamp,
}

/// Each move after the number of its try, from 1. A free move has none.
pub fn with_try_numbers<'a>(
    moves: impl IntoIterator<Item = &'a Move>,
) -> impl Iterator<Item = (Option<u32>, &'a Move)> {
    let mut tries = 0;
    moves.into_iter().map(move |played| {
        if played.is_free {
            return (None, played);
        }
        tries += 1;
        (Some(tries), played)
    })
}

/// A move that the rules have allowed. Nothing outside them can make one.
#[derive(Debug)]
pub struct LegalMove {
    pub(in crate::game) feedback: Feedback,
    pub(in crate::game) is_free: bool,
    pub(in crate::game) at: Timestamp,
}

impl LegalMove {
    /// The move, once its player has an id.
    pub(in crate::game) fn by(self, player: PlayerId) -> Move {
        Move {
            player,
            feedback: self.feedback,
            is_free: self.is_free,
            at: self.at,
        }
    }
}
