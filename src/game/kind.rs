//! The two games.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

/// A kind of game. Its name is that of its command, which buttons and the database also use.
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
