//! A pack's words, which may be longer than others, and have spaces, hyphens and apostrophes.
//!
//! Those marks are not shuffled and need not be typed. The board shows them where they belong.

use std::ops::RangeInclusive;

use super::word::{Spelled, Word, WordError, visible_part};
use crate::game::label::one_line;

/// How many letters a pack's word may have.
pub const LENGTHS: RangeInclusive<usize> = 3..=14;
/// The marks, as they are stored and shown.
const MARKS: [char; 3] = [' ', '-', '\''];

/// A word's marks, each with the number of letters before it. It gives no letter away.
#[derive(Debug, Default)]
pub struct Layout(Vec<(usize, char)>);

impl Layout {
    /// Whether there is no mark at all.
    pub fn is_plain(&self) -> bool {
        self.0.is_empty()
    }

    /// Some letters, with the marks between them.
    pub fn arrange(&self, letters: impl IntoIterator<Item = char>) -> Vec<char> {
        let mut arranged = Vec::new();
        for (position, letter) in letters.into_iter().enumerate() {
            let marks = self.0.iter().filter(|(before, _)| *before == position);
            arranged.extend(marks.map(|(_, mark)| mark));
            arranged.push(letter);
        }
        arranged
    }
}

impl Word {
    /// Reads a guess at a word that has marks, whether or not they were typed.
    pub(in super::super) fn read_ignoring_marks(text: &str) -> Result<Self, WordError> {
        let letters = text.chars().filter(|&c| !MARKS.contains(&plain_mark(c)));
        Self::read(&letters.collect::<String>())
    }
}

impl Spelled {
    /// Reads a pack's word, such as `pot-au-feu` or `rock 'n' roll`.
    pub fn read_phrase(text: &str) -> Result<Self, WordError> {
        let visible = visible_part(text);
        let plain: String = one_line(&visible).chars().map(plain_mark).collect();
        let spelled = Self::new(Word::read_ignoring_marks(&plain)?, &plain, LENGTHS)?;
        match stray_mark(&spelled.spelling) {
            Some(mark) => Err(WordError::NotALetter(mark)),
            None => Ok(spelled),
        }
    }

    /// Where its marks are.
    pub(in super::super) fn layout(&self) -> Layout {
        let mut marks = Vec::new();
        for (index, mark) in self.spelling.char_indices() {
            if MARKS.contains(&mark)
                && let Ok(before) = Word::read_ignoring_marks(&self.spelling[..index])
            {
                marks.push((before.len(), mark));
            }
        }
        Layout(marks)
    }
}

/// A mark that is not between two letters. Only an apostrophe may stand beside a space.
fn stray_mark(spelling: &str) -> Option<char> {
    let gaps: Vec<&str> = spelling.split(|c| !MARKS.contains(&c)).collect();
    let is_stray = |(index, gap): &(usize, &&str)| {
        let is_inside = (1..gaps.len() - 1).contains(index);
        let is_allowed = is_inside && [" ", "-", "'", " '", "' "].contains(gap);
        !gap.is_empty() && !is_allowed
    };
    let (_, gap) = gaps.iter().enumerate().find(is_stray)?;
    gap.trim().chars().next().or(Some(' '))
}

/// Keyboards have several hyphens and apostrophes. Any other character is left as it is.
fn plain_mark(character: char) -> char {
    match character {
        '\u{2010}' | '\u{2011}' | '–' | '—' => '-',
        '’' | '‘' | 'ʼ' => '\'',
        _ => character,
    }
}
