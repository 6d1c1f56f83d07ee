//! A word with its spelling, as a secret is.
//!
//! A pack's word is a phrase: it may be longer than others, and have spaces, hyphens and apostrophes.
//! Those marks are not shuffled and need not be typed. The board shows them where they belong. It may
//! also have a **frame**, such as an article, which the board shows beside the letters.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::{
    entry::{Article, EntryParts},
    word::{LENGTHS, MARKS, PHRASE_LENGTHS, Word, WordError, composed, folded_parts, plain_mark},
};
use crate::{
    game::typed_text::{one_line, visible_part},
    languages::{Alphabet, Lexicon},
};

/// A word fit to be a secret, with the spelling to show when it is revealed.
#[derive(Clone)]
pub struct SpelledWord {
    /// The letters, folded.
    pub word: Word,
    /// The word as it was typed, accents and case included, but without its frame.
    pub spelling: String,
    alphabet: Alphabet,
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
    pub fn read(text: &str, alphabet: Alphabet) -> Result<Self, WordError> {
        let visible = visible_part(text);
        let visible = visible.trim();
        if visible.contains(char::is_whitespace) {
            return Err(WordError::SeveralWords);
        }
        Self::new(Word::read(visible, alphabet)?, visible, alphabet, LENGTHS)
    }

    /// Reads a secret word whose language is not known yet, and so keeps the own letters of any.
    pub fn read_in_any_language(text: &str) -> Result<Self, WordError> {
        Self::read(text, widest_alphabet(text))
    }

    /// Checks that a word has one of these lengths, and can be shuffled.
    fn new(
        word: Word,
        visible: &str,
        alphabet: Alphabet,
        lengths: RangeInclusive<usize>,
    ) -> Result<Self, WordError> {
        if !lengths.contains(&word.len()) {
            return Err(WordError::Length(word.len()));
        }
        if word
            .letters()
            .all(|letter| word.as_str().starts_with(letter))
        {
            return Err(WordError::AllTheSame);
        }
        Ok(Self {
            word,
            spelling: composed(visible),
            alphabet,
            frame: None,
        })
    }

    /// Reads a pack's word, such as `pot-au-feu` or `rock 'n' roll`.
    pub fn read_phrase(text: &str, alphabet: Alphabet) -> Result<Self, WordError> {
        let visible = one_line(&visible_part(text));
        let plain: String = visible.chars().map(plain_mark).collect();
        let word = Word::read_ignoring_marks(&plain, alphabet)?;
        let spelled = Self::new(word, &plain, alphabet, PHRASE_LENGTHS)?;
        match stray_mark(&spelled.spelling) {
            Some(mark) => Err(WordError::NotALetter(mark)),
            None => Ok(spelled),
        }
    }

    /// Reads a word with its frame, such as `le fromage (m.)`, in a pack of some language. A pack with no
    /// language has the letters from a to z alone.
    pub fn read_entry(text: &str, language: Option<Lexicon>) -> Result<Self, WordError> {
        let read = |article| {
            // The frame may be in another language, as in `das Mädchen (niña)`.
            let of_its_word = |_| widest_alphabet(&EntryParts::cut(&one_line(text), article).word);
            Self::read_framed(text, article, language.map_or(Alphabet::PLAIN, of_its_word))
        };
        let apart = read(Article::Apart(language));
        apart.or_else(|error| read(Article::Included).map_err(|_| error))
    }

    /// Reads a stored word, of which so many letters were shuffled. That says whether its article was.
    pub fn restore(entry: &str, language: Lexicon, length: usize) -> Option<Self> {
        let alphabet = language.alphabet();
        let has_the_length = |spelled: &Self| spelled.word.len() == length;
        // The article was that of the word's pack, which may be in another language than the word.
        let languages = [None].into_iter().chain(language.and_others().map(Some));
        let articles = languages.map(Article::Apart).chain([Article::Included]);
        let mut framed = articles.filter_map(|it| Self::read_framed(entry, it, alphabet).ok());
        let unframed = Self::read_phrase(entry, alphabet)
            .ok()
            .filter(has_the_length);
        unframed.or_else(|| framed.find(has_the_length))
    }

    fn read_framed(text: &str, article: Article, alphabet: Alphabet) -> Result<Self, WordError> {
        let entry = composed(&one_line(&visible_part(text)));
        let parts = EntryParts::cut(&entry, article);
        let mut spelled = Self::read_phrase(&parts.word, alphabet)?;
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

    /// The word in another alphabet. `None` if it could not be played there, or if that would bring back a
    /// letter that has been folded.
    pub(super) fn in_alphabet(&self, alphabet: Alphabet) -> Option<Self> {
        let read = Self::read_phrase(&self.spelling, alphabet).ok()?;
        (read.word == self.word.in_alphabet(alphabet)).then(|| Self {
            frame: self.frame.clone(),
            ..read
        })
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

    /// The letters of a guess at this word, with their accents. It may have the word's frame or not, or
    /// another article of the word's language.
    pub(in crate::game) fn letters_of_guess(
        &self,
        guess: &str,
        language: Lexicon,
    ) -> Result<String, WordError> {
        let guess = one_line(guess);
        let letters =
            |article| accented_letters(&EntryParts::cut(&guess, article).word, self.alphabet);
        let whole = Vec::from_iter(letters(Article::Included)?.chars());
        // The frame may have been typed with no space or bracket, as in `lefromage` or `amie`.
        let [before, after] = self.beside().map(|part| folded_parts(part).concat());
        let folded = Word::read(&String::from_iter(&whole), self.alphabet)?;
        for (start, end) in [("", ""), (&*before, ""), ("", &*after), (&*before, &*after)] {
            let inside = folded.as_str().strip_prefix(start);
            let inside = inside.and_then(|rest| rest.strip_suffix(end));
            if inside.is_some_and(|it| it.chars().count() == self.word.len()) {
                let letters = whole.iter().skip(start.len()).take(self.word.len());
                return Ok(letters.collect());
            }
        }
        letters(Article::Apart(Some(language)))
    }

    /// The word's letters in lower case, with their accents.
    pub(in crate::game) fn accented(&self) -> String {
        accented_letters(&self.spelling, self.alphabet).unwrap_or_default()
    }

    /// The ways in which the word may be written in a-z: `Mädchen` is `madchen` or `maedchen`.
    fn plain_forms(&self) -> [String; 2] {
        let spelled_out = self.alphabet.spell_out(self.word.as_str());
        [self.word.as_str(), &spelled_out].map(|form| folded_parts(form).concat())
    }

    /// Whether some text gives this word away: inside one of its words, or cut up by spaces or signs.
    pub fn appears_in(&self, text: &str) -> bool {
        let parts = folded_parts(text);
        let is_there = |form: &String| {
            parts.iter().any(|part| part.contains(form)) || is_cut_up_in(form, &parts)
        };
        self.plain_forms().iter().any(is_there)
    }

    /// Whether a clue gives this word or phrase away, in the plural too: `pommes de terre` does so for
    /// `pomme de terre`. Unlike [`Self::appears_in`], it finds no `eau` in `ruisseau`.
    pub(in crate::game) fn is_told_by(&self, clue: &str) -> bool {
        let own_parts = folded_parts(&self.spelling);
        let has_each_part = |parts: &[String]| {
            let mut pairs = parts.iter().zip(&own_parts);
            pairs.all(|(part, own)| part.starts_with(own.as_str()))
        };
        let parts = folded_parts(clue);
        let starts_a_word = |form: &String| {
            parts.iter().any(|part| part.starts_with(form)) || is_cut_up_in(form, &parts)
        };
        self.plain_forms().iter().any(starts_a_word)
            || parts.windows(own_parts.len()).any(has_each_part)
    }

    /// Where the word's spaces, hyphens and apostrophes are.
    pub(in crate::game) fn layout(&self) -> Layout {
        let mut marks = Vec::new();
        for (index, mark) in self.spelling.char_indices() {
            if MARKS.contains(&mark)
                && let Ok(before) =
                    Word::read_ignoring_marks(&self.spelling[..index], self.alphabet)
            {
                marks.push((before.len(), mark));
            }
        }
        Layout(marks)
    }
}

/// The alphabet for a word whose language is not known yet: the first that has a letter of its own in it.
pub fn widest_alphabet(text: &str) -> Alphabet {
    let text = composed(&visible_part(text));
    let mut alphabets = Lexicon::ALL.iter().map(|language| language.alphabet());
    let found = alphabets.find(|alphabet| alphabet.has_own_letter_in(&text));
    found.unwrap_or(Alphabet::PLAIN)
}

/// Whether some of these parts, one after the other, make a word when put end to end.
fn is_cut_up_in(word: &str, parts: &[String]) -> bool {
    let is_spelled_by = |parts: &[String]| {
        let mut rest = word;
        for part in parts {
            match rest.strip_prefix(part.as_str()) {
                Some("") => return true,
                Some(after) => rest = after,
                None => return false,
            }
        }
        false
    };
    (0..parts.len()).any(|start| is_spelled_by(&parts[start..]))
}

/// A word's letters in lower case, with their accents and without its marks. A ligature is written out,
/// since few keyboards have one.
fn accented_letters(text: &str, alphabet: Alphabet) -> Result<String, WordError> {
    let mut letters = String::new();
    for character in composed(text).chars() {
        let folded = Word::read_ignoring_marks(&character.to_string(), alphabet)?;
        match character.nfkc().flat_map(char::to_lowercase).next() {
            Some(accented) if folded.len() == 1 => letters.push(accented),
            _ => letters.push_str(folded.as_str()),
        }
    }
    Ok(letters)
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
