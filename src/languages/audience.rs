//! The languages of the people around a puzzle, which say what is a slur there.

use std::fmt;

use super::table::Lexicon;

/// The languages of those who have set or played a puzzle. Each has one bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Audience(u64);

impl Audience {
    /// Every language.
    pub const EVERYONE: Self = Self(u64::MAX);

    /// Reads codes that are parted by spaces, as an audience is displayed.
    pub fn read(codes: &str) -> Self {
        let languages = codes.split(' ').filter_map(|code| code.parse().ok());
        languages.fold(Self::default(), Self::with)
    }

    /// The same audience, with the speakers of a language too.
    pub fn with(self, language: Lexicon) -> Self {
        Self(self.0 | 1 << language as u32)
    }

    /// Its languages.
    pub fn languages(self) -> impl Iterator<Item = Lexicon> + Clone {
        let all = Lexicon::ALL.iter().copied();
        all.filter(move |&language| self.with(language) == self)
    }
}

impl fmt::Display for Audience {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let codes = Vec::from_iter(self.languages().map(|it| it.into_str()));
        f.write_str(&codes.join(" "))
    }
}
