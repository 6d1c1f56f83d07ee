//! What is stored of a pack, which is read again whenever it is played.

use super::{list::reading::Reading, pack::Pack, theme::PackVersion};
use crate::{game::words::lists::WordLists, languages::Lexicon};

/// What is stored of a pack. By default it is what a pack that does not exist has.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct PackSource {
    /// Its text, as it was typed.
    pub text: String,
    /// A moderator's answer to its question.
    pub reading: Option<Reading>,
    /// The language that its text was saved in. One that was saved before packs had a language has none, and
    /// keeps the letters from a to z until it is saved again.
    pub language: Option<Lexicon>,
}

impl PackSource {
    /// What the pack plays.
    pub fn read(&self) -> Pack {
        Pack::read(&self.text, self.reading, self.language)
    }

    /// A text to save, in the language of its words or else of its writer, with what it plays.
    pub fn written(
        text: String,
        reading: Option<Reading>,
        writer: Lexicon,
        words: &WordLists,
    ) -> (Self, Pack) {
        let mut source = Self {
            text,
            reading,
            language: Some(writer),
        };
        let mut pack = source.read();
        let language = words.commonest_language(&pack.entries(), writer);
        // The language decides what is an article, so another one calls for another reading.
        if language != writer {
            source.language = Some(language);
            pack = source.read();
        }
        (source, pack)
    }

    /// The version of its text.
    pub fn version(&self) -> PackVersion {
        PackVersion::of(&self.text)
    }
}
