//! What a player asks to spend a try on.

use super::{foul::Foul, kind::Kind, number::read_number, word::Word};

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
    price: Result<i64, Foul>,
}

impl Guess {
    /// Reads what a player typed.
    pub fn read(text: &str) -> Self {
        Self {
            word: Word::read(text).map_err(Foul::NotAWord),
            price: read_number(text).map_err(Foul::NotAPrice),
        }
    }

    /// A guess that came as a number.
    pub fn price(price: i64) -> Self {
        Self {
            word: Err(Foul::OtherGame),
            price: Ok(price),
        }
    }

    /// What it means in one kind of game.
    pub fn attempt(&self, kind: Kind) -> Result<Attempt, Foul> {
        match kind {
            Kind::Anagram => self.word.clone().map(Attempt::Word),
            Kind::Prix => self.price.map(Attempt::Price),
        }
    }
}
