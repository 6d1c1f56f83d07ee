//! Reading words as people type them.
//!
//! A pack's word is a phrase: it may be longer than others, and have spaces, hyphens and apostrophes.
//! Those marks are not shuffled and need not be typed. The board shows them where they belong. It may
//! also have a **frame**, such as an article, which the board shows beside the letters.

use std::ops::RangeInclusive;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::entry::{Article, EntryParts};
use crate::game::typed_text::{is_invisible, is_unseen, one_line, visible_part};

/// How many letters a secret word may have.
pub const LENGTHS: RangeInclusive<usize> = 3..=10;
/// How many letters a pack's word may have.
pub const PHRASE_LENGTHS: RangeInclusive<usize> = 3..=14;
/// The marks, as they are stored and shown.
const MARKS: [char; 4] = [' ', '-', '\'', '.'];

/// A run of letters from a to z. Text is folded into one: it loses its case and its accents.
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
    pub fn read(text: &str) -> Result<Self, WordError> {
        let mut letters = String::with_capacity(text.len());
        for character in text.chars().filter(|c| !is_unseen(*c)) {
            if !fold_into(character, &mut letters) {
                return Err(WordError::NotALetter(character));
            }
        }
        Ok(Self(letters))
    }

    /// The letters in lower case.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The letters as ASCII bytes.
    pub fn letters(&self) -> &[u8] {
        self.0.as_bytes()
    }

    /// How many letters there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The same letters in alphabetical order, which says nothing of the original order.
    pub fn sorted(&self) -> Self {
        let mut letters = self.letters().to_vec();
        letters.sort_unstable();
        Self::from_letters(&letters)
    }

    /// The same letters with the first one moved to the end.
    pub(super) fn rotated(&self) -> Self {
        let mut letters = self.letters().to_vec();
        letters.rotate_left(1);
        Self::from_letters(&letters)
    }

    /// How many times a letter occurs.
    pub fn count(&self, letter: u8) -> usize {
        self.0.bytes().filter(|&other| other == letter).count()
    }

    /// How many positions hold the same letter in both words.
    pub fn well_placed(&self, other: &Self) -> usize {
        let pairs = self.letters().iter().zip(other.letters());
        pairs.filter(|(a, b)| a == b).count()
    }

    /// Whether some text gives this word away: inside one of its words, or cut up by spaces or
    /// signs.
    pub fn appears_in(&self, text: &str) -> bool {
        let parts = folded_parts(text);
        let is_inside_one = parts.iter().any(|part| part.contains(self.as_str()));
        is_inside_one || (0..parts.len()).any(|start| self.is_spelled_by(&parts[start..]))
    }

    /// Whether one of a text's words starts with this one, or several spell it. Unlike
    /// [`Self::appears_in`], it finds no `eau` in `ruisseau`.
    fn starts_a_word_of(&self, text: &str) -> bool {
        let parts = folded_parts(text);
        let starts_one = parts.iter().any(|part| part.starts_with(self.as_str()));
        starts_one || (0..parts.len()).any(|start| self.is_spelled_by(&parts[start..]))
    }

    /// Whether the first few of these parts make this word when put end to end.
    fn is_spelled_by(&self, parts: &[String]) -> bool {
        let mut rest = self.as_str();
        for part in parts {
            match rest.strip_prefix(part.as_str()) {
                Some("") => return true,
                Some(after) => rest = after,
                None => return false,
            }
        }
        false
    }

    pub(in crate::game) fn from_letters(letters: &[u8]) -> Self {
        Self(letters.iter().map(|&letter| char::from(letter)).collect())
    }

    /// Reads a guess at a word that has marks, whether or not they were typed.
    pub(in crate::game) fn read_ignoring_marks(text: &str) -> Result<Self, WordError> {
        let letters = text.chars().filter(|&c| !MARKS.contains(&plain_mark(c)));
        Self::read(&letters.collect::<String>())
    }
}

/// A word fit to be a secret, with the spelling to show when it is revealed.
#[derive(Clone)]
pub struct SpelledWord {
    /// The letters, without case or accents.
    pub word: Word,
    /// The word as it was typed, accents and case included, but without its frame.
    pub spelling: String,
    frame: Option<Box<Frame>>,
}

/// What a pack has around a word.
#[derive(Clone)]
struct Frame {
    /// The word and its frame, as they were typed.
    entry: String,
    before: String,
    /// This is empty if it would give the word away.
    after: String,
}

impl SpelledWord {
    /// Reads a secret word.
    pub fn read(text: &str) -> Result<Self, WordError> {
        let visible = visible_part(text);
        let visible = visible.trim();
        if visible.contains(char::is_whitespace) {
            return Err(WordError::SeveralWords);
        }
        Self::new(Word::read(visible)?, visible, LENGTHS)
    }

    /// Checks that a word has one of these lengths, and can be shuffled.
    fn new(word: Word, visible: &str, lengths: RangeInclusive<usize>) -> Result<Self, WordError> {
        if !lengths.contains(&word.len()) {
            return Err(WordError::Length(word.len()));
        }
        if word.letters().windows(2).all(|pair| pair[0] == pair[1]) {
            return Err(WordError::AllTheSame);
        }
        Ok(Self {
            word,
            spelling: composed(visible),
            frame: None,
        })
    }

    /// Reads a pack's word, such as `pot-au-feu` or `rock 'n' roll`.
    pub fn read_phrase(text: &str) -> Result<Self, WordError> {
        let visible = one_line(&visible_part(text));
        let plain: String = visible.chars().map(plain_mark).collect();
        let spelled = Self::new(Word::read_ignoring_marks(&plain)?, &plain, PHRASE_LENGTHS)?;
        match stray_mark(&spelled.spelling) {
            Some(mark) => Err(WordError::NotALetter(mark)),
            None => Ok(spelled),
        }
    }

    /// Reads a word with its frame, such as `le fromage (m.)`.
    pub fn read_entry(text: &str) -> Result<Self, WordError> {
        let apart = Self::read_framed(text, Article::Apart);
        apart.or_else(|error| Self::read_framed(text, Article::Included).map_err(|_| error))
    }

    /// Reads a stored word, of which so many letters were shuffled. That says whether its article was.
    pub fn restore(entry: &str, length: usize) -> Option<Self> {
        let has_the_length = |spelled: &Self| spelled.word.len() == length;
        let framed = |article| {
            Self::read_framed(entry, article)
                .ok()
                .filter(has_the_length)
        };
        let unframed = Self::read_phrase(entry).ok().filter(has_the_length);
        unframed
            .or_else(|| framed(Article::Apart))
            .or_else(|| framed(Article::Included))
    }

    fn read_framed(text: &str, article: Article) -> Result<Self, WordError> {
        let entry = composed(&one_line(&visible_part(text)));
        let parts = EntryParts::cut(&entry, article);
        let mut spelled = Self::read_phrase(&parts.word)?;
        if parts.word != entry {
            let [before, after] = [parts.before, parts.after]
                .map(|part| Some(part).filter(|it| !spelled.is_told_by(it)));
            spelled.frame = Some(Box::new(Frame {
                entry,
                before: before.unwrap_or_default(),
                after: after.unwrap_or_default(),
            }));
        }
        Ok(spelled)
    }

    /// The word with its frame, as it is stored and revealed.
    pub fn entry(&self) -> &str {
        self.frame.as_ref().map_or(&self.spelling, |it| &it.entry)
    }

    /// What everyone may see before the word's letters, and after them.
    pub(in crate::game) fn beside(&self) -> [&str; 2] {
        let frame = self.frame.as_ref();
        frame.map_or(["", ""], |frame| [&frame.before, &frame.after])
    }

    /// Whether the word is nothing but its letters.
    pub(in crate::game) fn is_bare(&self) -> bool {
        self.frame.is_none() && self.layout().is_plain()
    }

    /// The letters of a guess at this word, with their accents. It may have the word's frame or not.
    pub(in crate::game) fn letters_of_guess(&self, guess: &str) -> Result<String, WordError> {
        let guess = one_line(guess);
        let letters = |article| accented_letters(&EntryParts::cut(&guess, article).word);
        let whole = Vec::from_iter(letters(Article::Included)?.chars());
        // The frame may have been typed with no space or bracket, as in `lefromage` or `amie`.
        let [before, after] = self.beside().map(|part| folded_parts(part).concat());
        let folded = Word::read(&String::from_iter(&whole))?;
        for (start, end) in [("", ""), (&*before, ""), ("", &*after), (&*before, &*after)] {
            let inside = folded.as_str().strip_prefix(start);
            let inside = inside.and_then(|rest| rest.strip_suffix(end));
            if inside.is_some_and(|it| it.len() == self.word.len()) {
                let letters = whole.iter().skip(start.len()).take(self.word.len());
                return Ok(letters.collect());
            }
        }
        letters(Article::Apart)
    }

    /// Whether a clue gives this word or phrase away, in the plural too: `pommes de terre` does so for
    /// `pomme de terre`.
    pub(in crate::game) fn is_told_by(&self, clue: &str) -> bool {
        let own_parts = folded_parts(&self.spelling);
        let has_each_part = |parts: &[String]| {
            let mut pairs = parts.iter().zip(&own_parts);
            pairs.all(|(part, own)| part.starts_with(own.as_str()))
        };
        let clue_parts = folded_parts(clue);
        self.word.starts_a_word_of(clue) || clue_parts.windows(own_parts.len()).any(has_each_part)
    }

    /// Where the word's spaces, hyphens and apostrophes are.
    pub(in crate::game) fn layout(&self) -> Layout {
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

/// A text with each accent on its letter. Those that compose with nothing would only pile up.
fn composed(text: &str) -> String {
    text.nfc().filter(|c| !is_combining_mark(*c)).collect()
}

/// A word's letters in lower case, with their accents and without its marks. A ligature is written out,
/// since few keyboards have one.
pub(in crate::game) fn accented_letters(text: &str) -> Result<String, WordError> {
    let mut letters = String::new();
    for character in composed(text).chars() {
        let folded = Word::read_ignoring_marks(&character.to_string())?;
        match character.nfkc().flat_map(char::to_lowercase).next() {
            Some(accented) if folded.len() == 1 => letters.push(accented),
            _ => letters.push_str(folded.as_str()),
        }
    }
    Ok(letters)
}

/// The runs of letters in a text, each folded.
fn folded_parts(text: &str) -> Vec<String> {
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

/// A mark that is not between two letters. Only an apostrophe or a full stop may stand beside a space.
fn stray_mark(spelling: &str) -> Option<char> {
    let gaps: Vec<&str> = spelling.split(|c| !MARKS.contains(&c)).collect();
    let is_stray = |(index, gap): &(usize, &&str)| {
        let is_inside = (1..gaps.len() - 1).contains(index);
        let is_allowed = is_inside && [" ", "-", "'", " '", "' ", ".", ". "].contains(gap);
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
