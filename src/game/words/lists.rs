//! Searching the word lists. The dictionaries are searched in place, and never loaded or copied.

use std::{cmp::Ordering, collections::BTreeSet, ops::RangeInclusive};

use rand::{Rng, seq::IteratorRandom};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::word::{SpelledWord, Word};
use crate::game::themes::theme::BuiltInTheme;

/// One line of a language's themes.
pub struct ThemeWord {
    /// The word's theme. A word of two themes has two lines.
    pub theme: BuiltInTheme,
    /// The word, as it is revealed.
    pub spelled: SpelledWord,
    /// The word's emoji or flag.
    pub emoji: Option<&'static str>,
}

impl ThemeWord {
    /// Reads a file of `themes/`, and sorts its words so that they can be searched. A test checks
    /// that every line can be read.
    pub fn read_all(file: &'static str) -> Vec<Self> {
        let mut words: Vec<Self> = file.lines().skip(1).filter_map(Self::read).collect();
        words.sort_by(|a, b| a.spelled.word.cmp(&b.spelled.word));
        words
    }

    fn read(line: &'static str) -> Option<Self> {
        let mut columns = line.split('\t');
        Some(Self {
            theme: columns.next()?.parse().ok()?,
            spelled: SpelledWord::read(columns.next()?).ok()?,
            emoji: columns.next().filter(|emoji| !emoji.is_empty()),
        })
    }
}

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

    /// The ISO codes of the countries whose prices its speakers are likely to know.
    pub fn countries(self) -> &'static [&'static str] {
        match self {
            Self::French => &["FR", "BE", "CH", "CA"],
            Self::English => &["US", "GB", "IE", "CA", "AU"],
        }
    }
}

/// A word that the bot may draw, folded once so that no draw has to.
pub struct CommonWord {
    spelling: &'static str,
    word: Word,
    /// The word's letters in alphabetical order, which its anagrams share.
    sorted: Word,
}

impl CommonWord {
    /// The words of a text that has one a line, with their accents.
    pub fn read_all(lines: &'static str) -> Vec<Self> {
        let read = |spelling| {
            let word = Word::read(spelling).ok()?;
            Some(Self {
                spelling,
                sorted: word.sorted(),
                word,
            })
        };
        lines.lines().filter_map(read).collect()
    }
}

/// The words of one language.
#[derive(Clone, Copy)]
pub struct WordList {
    /// Every word that exists, one a line, folded and sorted.
    pub dictionary: &'static str,
    /// The common words that the bot may draw.
    pub pool: &'static [CommonWord],
    /// What the bot never says, folded.
    pub slurs: &'static [&'static str],
    /// The words of the themes, sorted. They count as part of the dictionary.
    pub themed: &'static [ThemeWord],
}

/// The words of every language.
pub struct WordLists {
    /// The lists of a lexicon.
    pub of: fn(Lexicon) -> WordList,
}

impl WordList {
    /// The lines of the themes that hold a word.
    pub(super) fn theme_lines(self, word: &Word) -> &'static [ThemeWord] {
        let start = self.themed.partition_point(|it| it.spelled.word < *word);
        let end = self.themed.partition_point(|it| it.spelled.word <= *word);
        &self.themed[start..end]
    }

    /// A binary search over the text's bytes.
    fn has_dictionary_line(self, word: &Word) -> bool {
        let mut lines = self.dictionary.as_bytes();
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

    fn has_slur(self, word: &Word) -> bool {
        let mut slurs = self.slurs.iter();
        slurs.any(|slur| is_form_of(word.as_str(), slur))
    }
}

impl WordLists {
    /// No word at all, for a game that needs none.
    pub const EMPTY: Self = Self {
        of: |_| WordList {
            dictionary: "",
            pool: &[],
            slurs: &[],
            themed: &[],
        },
    };

    /// Whether a word is in one language's dictionary or themes.
    pub fn is_in(&self, lexicon: Lexicon, word: &Word) -> bool {
        let list = (self.of)(lexicon);
        list.has_dictionary_line(word) || !list.theme_lines(word).is_empty()
    }

    /// Whether a word is in any dictionary.
    pub fn exists(&self, word: &Word) -> bool {
        Lexicon::ALL.iter().any(|&it| self.is_in(it, word))
    }

    /// The language of a member's word: `preferred`, unless only another dictionary has it.
    pub fn lexicon_of(&self, word: &Word, preferred: Lexicon) -> Lexicon {
        let mut lexicons = [preferred].into_iter().chain(Lexicon::ALL.iter().copied());
        let found = lexicons.find(|&lexicon| self.is_in(lexicon, word));
        found.unwrap_or(preferred)
    }

    /// Whether a word is a slur to those who play in a language. Another language's slur is one too,
    /// unless this one has an innocent word that is spelt the same, as French has `retard`.
    pub fn is_slur(&self, lexicon: Lexicon, word: &Word) -> bool {
        let is_listed_in = |lexicon: &Lexicon| (self.of)(*lexicon).has_slur(word);
        is_listed_in(&lexicon)
            || (Lexicon::ALL.iter().any(is_listed_in) && !self.is_in(lexicon, word))
    }

    /// Whether the rules take something for a word: it is in the dictionary, and is no slur.
    pub fn is_playable(&self, lexicon: Lexicon, word: &Word) -> bool {
        self.is_in(lexicon, word) && !(self.of)(lexicon).has_slur(word)
    }

    /// Whether a shuffle may be shown. There are other orders to pick, so it may not even contain a
    /// slur, of any language.
    pub fn is_decent(&self, order: &Word) -> bool {
        let mut slurs = self.all_slurs();
        !slurs.any(|slur| order.as_str().contains(slur) || is_form_of(order.as_str(), slur))
    }

    /// The slurs of every language.
    pub(super) fn all_slurs(&self) -> impl Iterator<Item = &'static str> {
        let lexicons = Lexicon::ALL.iter();
        lexicons.flat_map(|&lexicon| (self.of)(lexicon).slurs.iter().copied())
    }

    /// A common word of one of these lengths, drawn uniformly among those not in `avoid`.
    pub fn draw(
        &self,
        lexicon: Lexicon,
        lengths: RangeInclusive<usize>,
        avoid: &[Word],
        rng: &mut impl Rng,
    ) -> Option<SpelledWord> {
        let common = self.common_words(lexicon, lengths);
        let avoid: foldhash::HashSet<&Word> = avoid.iter().collect();
        let fresh = common.filter(|common| !avoid.contains(&common.word));
        SpelledWord::read(fresh.choose(rng)?.spelling).ok()
    }

    /// How a dictionary would spell a word that someone typed, perhaps in capitals or without its
    /// accents. Only the common words and the themes' are known with theirs.
    pub fn usual_spelling(&self, lexicon: Lexicon, typed: &SpelledWord) -> String {
        let SpelledWord { word, spelling, .. } = typed;
        let common = self.common_words(lexicon, word.len()..=word.len());
        let common = common.filter(|common| common.word == *word);
        let mut known: Vec<&str> = common.map(|common| common.spelling).collect();
        let themed = (self.of)(lexicon).theme_lines(word);
        known.extend(themed.iter().map(|it| it.spelled.spelling.as_str()));

        let lower_case = spelling.to_lowercase();
        let with_the_same_accents = known.iter().find(|it| it.to_lowercase() == lower_case);
        let with_any_accents = known.first().filter(|_| lower_case.is_ascii());
        let usual = with_the_same_accents.or(with_any_accents);
        usual.map_or(lower_case, |&usual| usual.to_owned())
    }

    /// The other common words that a word's letters make.
    pub fn common_anagrams(&self, lexicon: Lexicon, of: &Word) -> Vec<&'static str> {
        let letters = of.sorted();
        self.common_words(lexicon, of.len()..=of.len())
            .filter(|common| common.sorted == letters && common.word != *of)
            .map(|common| common.spelling)
            .collect()
    }

    /// Every playable word that some letters make.
    pub fn anagrams(&self, lexicon: Lexicon, letters: &Word) -> Vec<Word> {
        let sorted = letters.sorted();
        let uses_the_letters = |line: &&str| line.bytes().all(|it| letters.letters().contains(&it));
        let list = (self.of)(lexicon);
        let themed = list.themed.iter().map(|it| it.spelled.word.as_str());
        let lines = list.dictionary.lines().chain(themed);
        let words: BTreeSet<Word> = lines
            .filter(|line| line.len() == letters.len())
            .filter(uses_the_letters)
            .filter_map(|line| Word::read(line).ok())
            .filter(|word| word.sorted() == sorted && self.is_playable(lexicon, word))
            .collect();
        Vec::from_iter(words)
    }

    /// The common words of these lengths.
    pub fn common_words(
        &self,
        lexicon: Lexicon,
        lengths: RangeInclusive<usize>,
    ) -> impl Iterator<Item = &'static CommonWord> {
        let pool = (self.of)(lexicon).pool.iter();
        pool.filter(move |common| lengths.contains(&common.word.len()))
    }
}

/// Whether a word is a noun or its plural. Only some endings take `es`, so `spices` is innocent.
fn is_form_of(word: &str, noun: &str) -> bool {
    match word.strip_prefix(noun) {
        Some("" | "s") => true,
        Some("es") => noun.ends_with(['h', 'o', 's', 'x']),
        _ => noun
            .strip_suffix('y')
            .is_some_and(|stem| word.strip_suffix("ies") == Some(stem)),
    }
}

/// The lines before the middle one, that line without its end, and the lines after it.
fn split_at_middle_line(lines: &[u8]) -> (&[u8], &[u8], &[u8]) {
    let is_newline = |byte: &u8| *byte == b'\n';
    let last_newline = lines[..lines.len() / 2].iter().rposition(is_newline);
    let start = last_newline.map_or(0, |newline| newline + 1);
    let (before, rest) = lines.split_at(start);
    match rest.iter().position(is_newline) {
        Some(end) => (before, &rest[..end], &rest[end + 1..]),
        None => (before, rest, &[]),
    }
}
