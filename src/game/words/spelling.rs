//! A word as a spelling test. Its accents count, and for a while its clue is all that there is to go on.

use jiff::Timestamp;

use super::{
    anagram::Anagram, lists::WordLists, masking::Censor, own_letters::look_alike, word::WordError,
};
use crate::game::{
    foul::LetterFoul,
    play::moves::{Feedback, LegalMove, Spelling},
    typed_text::strip_decoration,
};

/// After this many misses, the letters of a word with a clue are shown.
pub const MISSES_BEFORE_LETTERS: u32 = 2;
/// A guess with more letters than this is no attempt at any word.
const LONGEST_GUESS: usize = 30;

impl Anagram {
    /// Reads a guess with its accents.
    pub(in crate::game) fn read_spelling(&self, typed: &str) -> Result<String, LetterFoul> {
        let letters = self
            .spelled()
            .letters_of_guess(&strip_decoration(typed), self.lexicon);
        letters.map_err(LetterFoul::NotAWord)
    }

    /// The move that a guess makes. While the letters are hidden, any word costs a try, since a refusal
    /// would tell which letters there are.
    pub(in crate::game) fn judge_spelling(
        &self,
        guess: String,
        are_letters_hidden: bool,
        words: &WordLists,
        at: Timestamp,
    ) -> Result<LegalMove, LetterFoul> {
        let letters = self.read_letters(&guess).map_err(LetterFoul::NotAWord)?;
        if !are_letters_hidden {
            self.check_letters(&letters)?;
        } else if !(1..=LONGEST_GUESS).contains(&letters.len()) {
            let (expected, given) = (self.shuffled.len(), letters.len());
            return Err(LetterFoul::WrongLength { expected, given });
        }
        let is_another_word = letters != self.spelled().word && self.is_a_word(&letters, words);
        Ok(LegalMove {
            feedback: self.score_spelling(guess).map_err(LetterFoul::NotAWord)?,
            is_free: is_another_word && !are_letters_hidden,
            at,
        })
    }

    /// Compares a guess with the word, first without their accents and then with them.
    pub(in crate::game) fn score_spelling(&self, guess: String) -> Result<Feedback, WordError> {
        let (letters, answer) = (self.read_letters(&guess)?, self.spelled());
        let [guessed, right] =
            [&letters, &answer.word].map(|it| look_alike(it, self.lexicon.alphabet()));
        let spelling = if guessed != right {
            Spelling::Wrong
        } else if guess != answer.accented() {
            Spelling::WrongAccents
        } else {
            Spelling::Right
        };
        Ok(Feedback::Spelled {
            placed: letters.well_placed(&answer.word),
            guess,
            spelling,
        })
    }

    /// A guess as the bot may repeat it, with the word's marks if it has the word's length.
    pub fn repeat_spelling(&self, guess: &str, censor: Censor) -> String {
        if guess.chars().count() != self.shuffled.len() {
            return censor.mask(guess);
        }
        let arranged = String::from_iter(self.layout().arrange(guess.chars()));
        censor.mask(&arranged)
    }
}
