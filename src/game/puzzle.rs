//! What there is to find in each game.

use super::{anagram::Anagram, kind::Kind, price::Lot, secret::Secret, word::Spelled};

/// What there is to find.
#[derive(Clone, Debug)]
pub enum Puzzle {
    /// A word.
    Anagram(Anagram),
    /// A price.
    Prix(Lot),
}

/// A puzzle's solution.
#[derive(Clone, Copy)]
pub enum Answer<'a> {
    /// The word.
    Word(&'a Spelled),
    /// The price.
    Price(u32),
}

impl Puzzle {
    /// Which game it belongs to.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Anagram(_) => Kind::Anagram,
            Self::Prix(_) => Kind::Prix,
        }
    }

    /// Its solution, still hidden.
    pub fn answer(&self) -> Secret<Answer<'_>> {
        Secret::new(match self {
            Self::Anagram(anagram) => Answer::Word(anagram.spelled()),
            Self::Prix(lot) => Answer::Price(lot.price()),
        })
    }
}
