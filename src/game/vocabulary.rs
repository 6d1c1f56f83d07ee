//! What the bot may say about the words of a game.

use super::{
    anagram::Anagram,
    phrase::Layout,
    puzzle::{Answer, Puzzle},
    state::Game,
    theme::Theme,
    word::Word,
    word_lists::{Lexicon, WordLists},
};

/// A word as a dictionary lists it.
pub struct Headword {
    /// The dictionary's language.
    pub lexicon: Lexicon,
    /// The word, with its accents and its capital if it has them.
    pub spelling: String,
}

impl Anagram {
    /// Whether the bot may name the other words that the letters make. If the secret is no word,
    /// its letters may be those of a puzzle that is live elsewhere, which the list would solve.
    pub(super) fn may_name_other_words(&self, words: &WordLists) -> bool {
        self.is_a_dictionary_word(words)
    }

    /// The dictionaries have no marks, so `l'ame` is not their `lame`.
    fn is_a_dictionary_word(&self, words: &WordLists) -> bool {
        self.layout().is_plain() && words.is_playable(self.lexicon, &self.spelled().word)
    }
}

impl Game {
    /// Whether a guess is a word of this game's own dictionary, and fits its board.
    pub fn is_a_word(&self, guess: &Word, words: &WordLists) -> bool {
        self.anagram().is_some_and(|anagram| {
            anagram.layout().is_plain() && words.is_playable(anagram.lexicon, guess)
        })
    }

    /// Whether a guess or an answer must be masked wherever the bot repeats it.
    pub fn is_a_slur(&self, word: &Word, words: &WordLists) -> bool {
        self.anagram()
            .is_some_and(|anagram| words.is_slur(anagram.lexicon, word))
    }

    /// Whether the secret is a word that no dictionary has. The board warns of that.
    pub fn has_unknown_word(&self, words: &WordLists) -> bool {
        self.anagram()
            .is_some_and(|anagram| !words.exists(&anagram.spelled().word))
    }

    /// The other common words with the same letters, once the answer is known.
    pub fn other_words(&self, words: &WordLists) -> Vec<&'static str> {
        match (self.anagram(), self.answer()) {
            (Some(anagram), Some(Answer::Word(secret))) if anagram.may_name_other_words(words) => {
                words.common_anagrams(anagram.lexicon, &secret.word)
            }
            _ => Vec::new(),
        }
    }

    /// The words that a review may spell out: the answer and the other common words. A dictionary
    /// has more rude words than any list of slurs can hold, so the rest are only counted.
    pub fn words_to_name(&self, words: &WordLists) -> Vec<Word> {
        let others = self.other_words(words).into_iter();
        let mut named: Vec<Word> = others.filter_map(|it| Word::read(it).ok()).collect();
        if let Some(Answer::Word(secret)) = self.answer() {
            named.push(secret.word.clone());
        }
        named
    }

    /// The emoji or the flag that a theme gives its word, once that is known.
    pub fn emoji(&self, words: &WordLists) -> Option<&'static str> {
        let (Some(Theme::BuiltIn(theme)), Some(Answer::Word(secret))) =
            (&self.rules().theme, self.answer())
        else {
            return None;
        };
        let lines = (words.of)(self.anagram()?.lexicon).theme_lines(&secret.word);
        lines.iter().find(|line| line.theme == *theme)?.emoji
    }

    /// The answer as a dictionary lists it, once it is known. `None` if it is no word, or a slur.
    pub fn headword(&self, words: &WordLists) -> Option<Headword> {
        let anagram = self.anagram().filter(|it| it.is_a_dictionary_word(words))?;
        let lexicon = anagram.lexicon;
        let Answer::Word(secret) = self.answer()? else {
            return None;
        };
        let spelling = if self.rules().is_typed() {
            words.usual_spelling(lexicon, secret)
        } else {
            secret.spelling.clone()
        };
        Some(Headword { lexicon, spelling })
    }

    /// Its word's marks. A price has none.
    pub fn layout(&self) -> Layout {
        self.anagram().map(Anagram::layout).unwrap_or_default()
    }

    fn anagram(&self) -> Option<&Anagram> {
        match &self.rules().puzzle {
            Puzzle::Anagram(anagram) => Some(anagram),
            Puzzle::Prix(_) | Puzzle::RealLot(_) => None,
        }
    }
}
