//! What a player asks to spend a try on.

use super::{foul::Foul, number::read_number, puzzle::Puzzle, word::Word};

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

/// A guess, read for each kind of game.
///
/// A form's id does not say which kind its game is. Reading the text for all of them lets it be
/// parsed before the game is loaded.
#[derive(Clone, Debug)]
pub struct Guess {
    word: Result<Word, Foul>,
    phrase: Result<Word, Foul>,
    price: Result<i64, Foul>,
}

impl Guess {
    /// Reads what a player typed.
    pub fn read(text: &str) -> Self {
        Self {
            word: Word::read(text).map_err(Foul::NotAWord),
            phrase: Word::read_ignoring_marks(text).map_err(Foul::NotAWord),
            price: read_number(text).map_err(Foul::NotAPrice),
        }
    }

    /// A guess that came as a number.
    pub fn price(price: i64) -> Self {
        Self {
            word: Err(Foul::OtherGame),
            phrase: Err(Foul::OtherGame),
            price: Ok(price),
        }
    }

    /// What it means for a puzzle.
    pub fn attempt(&self, puzzle: &Puzzle) -> Result<Attempt, Foul> {
        match puzzle {
            Puzzle::Anagram(anagram) if anagram.layout().is_plain() => {
                self.word.clone().map(Attempt::Word)
            }
            Puzzle::Anagram(_) => self.phrase.clone().map(Attempt::Word),
            Puzzle::Prix(_) | Puzzle::RealLot(_) => self.price.map(Attempt::Price),
        }
    }
}
