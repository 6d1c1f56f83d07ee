//! Reading words as people type them, into the letters of an alphabet.

use std::{ops::RangeInclusive, str::Chars};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::{
    game::typed_text::{is_invisible, is_unseen},
    languages::{Alphabet, capital},
};

/// How many letters a secret word may have.
pub const LENGTHS: RangeInclusive<usize> = 3..=10;
/// How many letters a pack's word may have.
pub const PHRASE_LENGTHS: RangeInclusive<usize> = 3..=14;
/// The marks, as they are stored and shown.
pub(super) const MARKS: [char; 4] = [' ', '-', '\'', '.'];

/// A run of the letters of an alphabet. Text is folded into one: it loses its case, and any accent that does
/// not make a letter of that alphabet.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(String);

/// Why some text is not a word that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordError {
    /// The text has a space inside.
    SeveralWords,
    /// The text holds this character, which is no Latin letter.
    NotALetter(char),
    /// The word has this many letters, which is too few or too many.
    Length(usize),
    /// The word is one letter repeated, so it has no other order.
    AllTheSame,
}

impl Word {
    /// Reads a guess. Spaces between letters are allowed, since the board shows them so.
    pub fn read(text: &str, alphabet: Alphabet) -> Result<Self, WordError> {
        let mut letters = String::with_capacity(text.len());
        for character in text.chars().filter(|c| !is_unseen(*c)).nfc() {
            if let Some(own) = alphabet.own(character) {
                letters.push(own.letter);
            } else if !fold_into(character, &mut letters) {
                return Err(WordError::NotALetter(character));
            }
        }
        Ok(Self(letters))
    }

    /// Takes letters that were folded before they were stored or sent. `None` if they are no such thing.
    pub fn restore(letters: &str) -> Option<Self> {
        let is_folded = letters.chars().all(char::is_lowercase);
        is_folded.then(|| Self(letters.to_owned()))
    }

    /// The letters in lower case.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Each letter in turn.
    pub fn letters(&self) -> Chars<'_> {
        self.0.chars()
    }

    /// The letters as capitals, one for each.
    pub fn capitals(&self) -> impl Iterator<Item = char> {
        self.letters().map(capital)
    }

    /// How many letters there are.
    pub fn len(&self) -> usize {
        self.letters().count()
    }

    /// The same letters in alphabetical order, which says nothing of the original order.
    pub fn sorted(&self) -> Self {
        let mut letters = Vec::from_iter(self.letters());
        letters.sort_unstable();
        Self::from_letters(&letters)
    }

    /// The same letters with the first one moved to the end.
    pub(super) fn rotated(&self) -> Self {
        Self(
            self.letters()
                .skip(1)
                .chain(self.letters().take(1))
                .collect(),
        )
    }

    /// How many times a letter occurs.
    pub fn count(&self, letter: char) -> usize {
        self.letters().filter(|&other| other == letter).count()
    }

    /// Whether both words have the same letters, in any order.
    pub fn is_an_order_of(&self, other: &Self) -> bool {
        let has_as_many = |letter| self.count(letter) == other.count(letter);
        self.0.len() == other.0.len() && self.letters().all(has_as_many)
    }

    /// How many positions hold the same letter in both words.
    pub fn well_placed(&self, other: &Self) -> usize {
        let pairs = self.letters().zip(other.letters());
        pairs.filter(|(a, b)| a == b).count()
    }

    /// The word in another alphabet, which folds the letters that it lacks.
    pub fn in_alphabet(&self, alphabet: Alphabet) -> Self {
        // Each guess on a board comes here for each language, and nearly all have nothing to fold.
        if self.0.is_ascii() {
            return self.clone();
        }
        Self::read(&self.0, alphabet).unwrap_or_else(|_| self.clone())
    }

    pub(in crate::game) fn from_letters(letters: &[char]) -> Self {
        Self(letters.iter().collect())
    }

    /// Reads a guess at a word that has marks, whether or not they were typed.
    pub(in crate::game) fn read_ignoring_marks(
        text: &str,
        alphabet: Alphabet,
    ) -> Result<Self, WordError> {
        let letters = text.chars().filter(|&c| !MARKS.contains(&plain_mark(c)));
        Self::read(&letters.collect::<String>(), alphabet)
    }
}

/// A text with each accent on its letter. Those that compose with nothing would only pile up.
pub(super) fn composed(text: &str) -> String {
    text.nfc().filter(|c| !is_combining_mark(*c)).collect()
}

/// The runs of letters in a text, each folded to a-z.
pub(super) fn folded_parts(text: &str) -> Vec<String> {
    let mut parts = Vec::new();
    let mut part = String::new();
    for character in text.chars().filter(|c| !is_invisible(*c)) {
        if !fold_into(character, &mut part) {
            parts.push(std::mem::take(&mut part));
        }
    }
    parts.push(part);
    parts.retain(|part| !part.is_empty());
    parts
}

/// Appends a character's letters without case, accent or ligature. False if it is not a Latin
/// letter.
fn fold_into(character: char, letters: &mut String) -> bool {
    if character.is_ascii_alphabetic() {
        letters.push(character.to_ascii_lowercase());
        return true;
    }
    // Compatibility folding would otherwise read "™" as two letters.
    if !character.is_alphabetic() && !is_combining_mark(character) {
        return false;
    }
    for part in character.nfkd().flat_map(char::to_lowercase) {
        match part {
            'a'..='z' => letters.push(part),
            'œ' => letters.push_str("oe"),
            'æ' => letters.push_str("ae"),
            'ß' => letters.push_str("ss"),
            'ø' => letters.push('o'),
            'ł' => letters.push('l'),
            'đ' => letters.push('d'),
            _ if is_combining_mark(part) => {}
            _ => return false,
        }
    }
    true
}

/// Keyboards have several hyphens and apostrophes. Any other character is left as it is.
pub(super) fn plain_mark(character: char) -> char {
    match character {
        '\u{2010}' | '\u{2011}' | '–' | '—' => '-',
        '’' | '‘' | 'ʼ' => '\'',
        _ => character,
    }
}
