//! What a player asks to spend a try on.

use super::puzzle::Puzzle;
use crate::game::{foul::Foul, prices::number::read_number, words::word::Word};

/// What a player wants to spend a try on. Once judged, it gets its feedback or a foul.
#[derive(Clone, Debug)]
pub enum Attempt {
    /// An order of the letters.
    Word(Word),
    /// A price, not yet known to be in range.
    Price(i64),
    /// A hint.
    Hint,
}

/// A guess as it came. A form's id does not say which kind its game is, so its text is read only
/// once that game is loaded.
#[derive(Clone, Debug)]
pub enum Guess {
    /// Some text, from a form or an option.
    Typed(String),
    /// A number, from an option.
    Price(i64),
}

impl Guess {
    /// What it means for a puzzle.
    pub fn attempt(&self, puzzle: &Puzzle) -> Result<Attempt, Foul> {
        match (self, puzzle.anagram()) {
            (Self::Typed(text), Some(anagram)) => anagram
                .read_guess(text)
                .map(Attempt::Word)
                .map_err(Foul::Letters),
            (Self::Typed(text), None) => {
                if let Some(lot) = puzzle.real_lot() {
                    lot.check_currency(text).map_err(Foul::OtherCurrency)?;
                }
                read_number(text)
                    .map(Attempt::Price)
                    .map_err(Foul::NotAPrice)
            }
            (Self::Price(price), None) => Ok(Attempt::Price(*price)),
            (Self::Price(_), Some(_)) => Err(Foul::OtherGame),
        }
    }
}
