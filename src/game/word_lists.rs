//! Searching the word lists. They are read where they lie, so nothing is loaded or copied.

use std::{cmp::Ordering, ops::RangeInclusive};

use rand::{Rng, seq::IteratorRandom};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::word::{Spelled, Word};

/// A language that has word lists. Its name is its language code.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(const_into_str)]
pub enum Lexicon {
    /// French words.
    #[strum(serialize = "fr")]
    French,
    /// English words, British and American.
    #[strum(serialize = "en")]
    English,
}

impl Lexicon {
    /// Every lexicon.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// The lexicon of a language. Languages with no lists play in English.
    pub fn of_language(code: &str) -> Self {
        code.parse().unwrap_or(Self::English)
    }
}

/// The words of one language, one a line.
#[derive(Clone, Copy)]
pub struct WordList {
    /// Every word that exists, folded and sorted.
    pub dictionary: &'static str,
    /// The common words that the bot may draw, with their accents.
    pub pool: &'static str,
}

/// The words of every language.
pub struct WordLists {
    /// The lists of a lexicon.
    pub of: fn(Lexicon) -> WordList,
    /// What no shuffle may spell, one a line. A line that starts with `#` is a comment.
    pub slurs: &'static str,
}

impl WordLists {
    /// Whether a word is in one dictionary. This is a binary search over the text's bytes.
    pub fn is_in(&self, lexicon: Lexicon, word: &Word) -> bool {
        let mut lines = (self.of)(lexicon).dictionary.as_bytes();
        while !lines.is_empty() {
            let (before, line, after) = split_at_middle_line(lines);
            lines = match word.letters().cmp(line) {
                Ordering::Equal => return true,
                Ordering::Less => before,
                Ordering::Greater => after,
            };
        }
        false
    }

    /// Whether a word is in any dictionary.
    pub fn exists(&self, word: &Word) -> bool {
        Lexicon::ALL
            .iter()
            .any(|&lexicon| self.is_in(lexicon, word))
    }

    /// The language of a member's word: `preferred`, unless only another dictionary has it.
    pub fn lexicon_of(&self, word: &Word, preferred: Lexicon) -> Lexicon {
        if self.is_in(preferred, word) {
            return preferred;
        }
        let other = Lexicon::ALL.iter().find(|&&other| self.is_in(other, word));
        other.copied().unwrap_or(preferred)
    }

    /// Whether some letters may be shown in this order, which they may unless it holds a slur.
    pub fn is_decent(&self, order: &Word) -> bool {
        let mut slurs = self.slurs.lines().filter(|line| !line.starts_with('#'));
        !slurs.any(|slur| order.as_str().contains(slur))
    }

    /// A common word of one of these lengths, drawn uniformly among those not in `avoid`.
    pub fn draw(
        &self,
        lexicon: Lexicon,
        lengths: RangeInclusive<usize>,
        avoid: &[Word],
        rng: &mut impl Rng,
    ) -> Option<Spelled> {
        let common = self.common_words(lexicon, lengths);
        let fresh = common.filter(|(_, word)| !avoid.contains(word));
        let (spelling, _) = fresh.choose(rng)?;
        Spelled::read(spelling).ok()
    }

    /// The other common words that a word's letters make.
    pub fn common_anagrams(&self, lexicon: Lexicon, of: &Word) -> Vec<&'static str> {
        let letters = of.sorted();
        self.common_words(lexicon, of.len()..=of.len())
            .filter(|(_, word)| word != of && word.sorted() == letters)
            .map(|(spelling, _)| spelling)
            .collect()
    }

    /// Every word of a dictionary that some letters make.
    pub fn anagrams(&self, lexicon: Lexicon, letters: &Word) -> Vec<Word> {
        let uses_the_letters = |line: &&str| {
            let count = |letter| line.bytes().filter(|&other| other == letter).count();
            line.bytes()
                .all(|letter| count(letter) == letters.count(letter))
        };
        let lines = (self.of)(lexicon).dictionary.lines();
        lines
            .filter(|line| line.len() == letters.len())
            .filter(uses_the_letters)
            .filter_map(|line| Word::read(line).ok())
            .collect()
    }

    /// The common words of these lengths, each with its spelling.
    pub fn common_words(
        &self,
        lexicon: Lexicon,
        lengths: RangeInclusive<usize>,
    ) -> impl Iterator<Item = (&'static str, Word)> {
        // Folding is the costly part, and it never makes a word longer than its bytes.
        let shortest = *lengths.start();
        let lines = (self.of)(lexicon).pool.lines();
        lines
            .filter(move |line| line.len() >= shortest)
            .filter_map(|line| Some((line, Word::read(line).ok()?)))
            .filter(move |(_, word)| lengths.contains(&word.len()))
    }
}

/// The lines before the middle one, that line without its end, and the lines after it.
fn split_at_middle_line(lines: &[u8]) -> (&[u8], &[u8], &[u8]) {
    let is_newline = |byte: &u8| *byte == b'\n';
    let first_half = &lines[..lines.len() / 2];
    let start = first_half
        .iter()
        .rposition(is_newline)
        .map_or(0, |newline| newline + 1);
    let (before, rest) = lines.split_at(start);
    match rest.iter().position(is_newline) {
        Some(end) => (before, &rest[..end], &rest[end + 1..]),
        None => (before, rest, &[]),
    }
}
