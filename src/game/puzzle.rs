//! The two games, and what there is to find in each.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use super::{anagram::Anagram, price::Lot, secret::Secret, word::Spelled};

/// Which game. Its name is that of its command, which buttons and the database also use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Kind {
    /// Find a word from its letters.
    Anagram,
    /// Find a price.
    Prix,
}

impl Kind {
    /// Whether a try can be spent on a hint.
    pub fn has_hints(self) -> bool {
        match self {
            Self::Anagram => true,
            Self::Prix => false,
        }
    }
}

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
