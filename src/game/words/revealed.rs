//! What may be told of a word once its game is over.

use super::{
    anagram::Anagram, lists::WordLists, masking::Censor, spelled::SpelledWord, word::Word,
};
use crate::game::{play::state::Game, secret::SecretSource, themes::theme::Theme};
use crate::languages::Lexicon;

/// A word that everyone may see. Only the rules can make one.
#[derive(Clone, Copy)]
pub struct RevealedWord<'a> {
    pub(in crate::game) anagram: &'a Anagram,
    pub(in crate::game) source: SecretSource,
    pub(in crate::game) theme: Option<&'a Theme>,
}

impl<'a> RevealedWord<'a> {
    /// The word and its spelling.
    pub fn spelled(self) -> &'a SpelledWord {
        self.anagram.spelled()
    }

    /// The language of the word.
    pub fn lexicon(self) -> Lexicon {
        self.anagram.lexicon
    }

    /// The censor of the word, in a message of some language.
    pub fn censor(self, words: &WordLists, reader: Lexicon) -> Censor<'_> {
        self.anagram.censor(words, reader)
    }

    /// The emoji or the flag that the word's theme gives it.
    pub fn emoji(self, words: &WordLists) -> Option<&'static str> {
        let Some(Theme::BuiltIn(theme)) = self.theme else {
            return None;
        };
        let lines = (words.of)(self.lexicon()).theme_lines(&self.spelled().word);
        lines.iter().find(|line| line.theme == *theme)?.emoji
    }

    /// The word as a dictionary lists it. `None` if it is no word, or a slur.
    pub fn headword(self, words: &WordLists) -> Option<String> {
        let spelled = self.spelled();
        if !self.anagram.is_a_word(&spelled.word, words) {
            None
        } else if self.source.is_typed(self.theme) {
            Some(words.usual_spelling(self.lexicon(), spelled))
        } else {
            Some(spelled.spelling.clone())
        }
    }
}

impl Game {
    /// The game's word, once everyone may see it.
    pub fn revealed_word(&self) -> Option<RevealedWord<'_>> {
        let rules = self.rules();
        self.answer()?;
        Some(RevealedWord {
            anagram: rules.puzzle.anagram()?,
            source: rules.source,
            theme: rules.theme.as_ref(),
        })
    }

    /// The other common words with the same letters, once the answer is known.
    pub fn other_words(&self, words: &WordLists) -> Vec<&'static str> {
        match self.revealed_word() {
            Some(word) if word.anagram.may_name_other_words(words) => {
                words.common_anagrams(word.lexicon(), &word.spelled().word)
            }
            _ => Vec::new(),
        }
    }

    /// The words that a review may spell out: the answer and the other common words. A dictionary
    /// has more rude words than any list of slurs can hold, so the rest are only counted.
    pub fn words_to_name(&self, words: &WordLists) -> Vec<Word> {
        let Some(revealed) = self.revealed_word() else {
            return Vec::new();
        };
        let read = |spelling| Word::read(spelling, revealed.lexicon().alphabet()).ok();
        let others = self.other_words(words).into_iter().filter_map(read);
        others.chain([revealed.spelled().word.clone()]).collect()
    }
}
