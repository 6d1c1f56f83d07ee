//! The languages of the people around a puzzle, which say what is a slur there.

use std::fmt;

use super::table::Lexicon;

/// The languages of those who have set or played a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Audience {
    first: Option<Lexicon>,
    /// One bit for each language.
    bits: u64,
}

impl Audience {
    /// Every language.
    pub const EVERYONE: Self = Self {
        first: None,
        bits: u64::MAX,
    };

    /// Reads codes that are parted by spaces, as an audience is displayed.
    pub fn read(codes: &str) -> Self {
        let languages = codes.split(' ').filter_map(|code| code.parse().ok());
        languages.fold(Self::default(), Self::with)
    }

    /// The same audience, with the speakers of a language too.
    pub fn with(self, language: Lexicon) -> Self {
        Self {
            first: self.first.or(Some(language)),
            bits: self.bits | bit(language),
        }
    }

    /// The language that came first, which is that of the puzzle's author or of its pack.
    pub fn first(self) -> Option<Lexicon> {
        self.first
    }

    /// Its languages, from the first.
    pub fn languages(self) -> impl Iterator<Item = Lexicon> {
        let all = self.first.unwrap_or(Lexicon::English).and_others();
        all.filter(move |&language| self.bits & bit(language) != 0)
    }
}

fn bit(language: Lexicon) -> u64 {
    1 << language as u32
}

impl fmt::Display for Audience {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let codes = Vec::from_iter(self.languages().map(|it| it.into_str()));
        f.write_str(&codes.join(" "))
    }
}
