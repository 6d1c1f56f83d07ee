//! Searching the word lists. The dictionaries are searched in place, and never loaded or copied.

use std::{collections::BTreeSet, ops::RangeInclusive};

use fst::raw::{Fst, Node};
use rand::{Rng, seq::IteratorRandom};

use super::{spelled::SpelledWord, word::Word};
use crate::{
    game::themes::theme::BuiltInTheme,
    languages::{Alphabet, Audience, Lexicon},
};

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
    /// Reads a language's `themes.tsv`, and sorts its words so that they can be searched. A test checks
    /// that every line can be read.
    pub fn read_all(file: &'static str, alphabet: Alphabet) -> Vec<Self> {
        let lines = file.lines().skip(1);
        let mut words = Vec::from_iter(lines.filter_map(|line| Self::read(line, alphabet)));
        words.sort_by(|a, b| a.spelled.word.cmp(&b.spelled.word));
        words
    }

    fn read(line: &'static str, alphabet: Alphabet) -> Option<Self> {
        let mut columns = line.split('\t');
        Some(Self {
            theme: columns.next()?.parse().ok()?,
            spelled: SpelledWord::read(columns.next()?, alphabet).ok()?,
            emoji: columns.next().filter(|emoji| !emoji.is_empty()),
        })
    }
}

/// A word that the bot may draw, folded once so that no draw has to.
pub struct CommonWord {
    spelling: &'static str,
    word: Word,
}

impl CommonWord {
    /// The words of a text that has one a line, with their accents.
    pub fn read_all(lines: &'static str, alphabet: Alphabet) -> Vec<Self> {
        let read = |spelling| {
            let word = Word::read(spelling, alphabet).ok()?;
            Some(Self { spelling, word })
        };
        lines.lines().filter_map(read).collect()
    }
}

/// The words of one language. Its pool and its themes are read at their first use.
pub struct WordList {
    /// The language.
    pub language: Lexicon,
    /// Every word that exists, folded.
    pub dictionary: Option<Fst<&'static [u8]>>,
    /// What the bot never says, folded.
    pub slurs: Vec<&'static str>,
    /// The common words that the bot may draw.
    pub pool: fn(Lexicon) -> &'static [CommonWord],
    /// The words of the themes, sorted. They count as part of the dictionary.
    pub themed: fn(Lexicon) -> &'static [ThemeWord],
}

/// The words of every language.
pub struct WordLists {
    /// The lists of a language.
    pub of: fn(Lexicon) -> &'static WordList,
}

impl WordList {
    /// The words of its themes.
    pub fn theme_words(&self) -> &'static [ThemeWord] {
        (self.themed)(self.language)
    }

    /// The lines of the themes that hold a word.
    pub(super) fn theme_lines(&self, word: &Word) -> &'static [ThemeWord] {
        let themed = self.theme_words();
        let start = themed.partition_point(|it| it.spelled.word < *word);
        let end = themed.partition_point(|it| it.spelled.word <= *word);
        &themed[start..end]
    }

    /// Whether its dictionary or its themes have a word.
    pub(super) fn has(&self, word: &Word) -> bool {
        let dictionary = self.dictionary.as_ref();
        dictionary.is_some_and(|it| it.contains_key(word.as_str()))
            || !self.theme_lines(word).is_empty()
    }

    /// Whether a word is one of its slurs.
    pub(super) fn has_slur(&self, word: &Word) -> bool {
        let mut slurs = self.slurs.iter();
        slurs.any(|slur| is_form_of(word.as_str(), slur))
    }
}

impl WordLists {
    /// No word at all, for a game that needs none.
    pub const EMPTY: Self = Self {
        of: |_| {
            static NONE: WordList = WordList {
                language: Lexicon::English,
                dictionary: None,
                slurs: Vec::new(),
                pool: |_| &[],
                themed: |_| &[],
            };
            &NONE
        },
    };

    /// Whether a word is in one language's dictionary or themes.
    pub fn is_in(&self, lexicon: Lexicon, word: &Word) -> bool {
        (self.of)(lexicon).has(word)
    }

    /// Whether one of an audience's languages has a word among its slurs, whatever it means in the others.
    pub fn lists_as_slur(&self, audience: Audience, word: &Word) -> bool {
        let is_listed = |it: Lexicon| (self.of)(it).has_slur(&word.in_alphabet(it.alphabet()));
        audience.languages().any(is_listed)
    }

    /// Whether the rules take something for a word: it is in the dictionary, and is no slur.
    pub fn is_playable(&self, lexicon: Lexicon, word: &Word) -> bool {
        self.is_in(lexicon, word) && !(self.of)(lexicon).has_slur(word)
    }

    /// Whether some letters neither are nor contain a slur of an audience. A shuffle has other orders to pick,
    /// so it is held to that for everyone.
    pub fn is_decent(&self, audience: Audience, order: &Word) -> bool {
        audience.languages().all(|language| {
            let order = order.in_alphabet(language.alphabet());
            let is_there =
                |slur: &&str| order.as_str().contains(slur) || is_form_of(order.as_str(), slur);
            !(self.of)(language).slurs.iter().any(is_there)
        })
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
        SpelledWord::read(fresh.choose(rng)?.spelling, lexicon.alphabet()).ok()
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
        let with_any_accents = known.first().filter(|_| lower_case == word.as_str());
        let usual = with_the_same_accents.or(with_any_accents);
        let has_one_capital = spelling.chars().skip(1).all(char::is_lowercase);
        match usual {
            Some(&usual) => usual.to_owned(),
            None if lexicon.traits().capitalises_nouns && has_one_capital => spelling.clone(),
            None => lower_case,
        }
    }

    /// The other common words that a word's letters make.
    pub fn common_anagrams(&self, lexicon: Lexicon, of: &Word) -> Vec<&'static str> {
        self.common_words(lexicon, of.len()..=of.len())
            .filter(|common| common.word.is_an_order_of(of) && common.word != *of)
            .map(|common| common.spelling)
            .collect()
    }

    /// Every playable word that some letters make.
    pub fn anagrams(&self, lexicon: Lexicon, letters: &Word) -> Vec<Word> {
        let list = (self.of)(lexicon);
        let themed = list.theme_words().iter().map(|it| &it.spelled.word);
        let mut words =
            BTreeSet::from_iter(themed.filter(|it| it.is_an_order_of(letters)).cloned());
        if let Some(dictionary) = &list.dictionary {
            let mut letters = Vec::from_iter(letters.letters());
            find_orders(dictionary, dictionary.root(), &mut letters, 0, &mut words);
        }
        words.retain(|word| !list.has_slur(word));
        Vec::from_iter(words)
    }

    /// The common words of these lengths.
    pub fn common_words(
        &self,
        lexicon: Lexicon,
        lengths: RangeInclusive<usize>,
    ) -> impl Iterator<Item = &'static CommonWord> {
        let pool = ((self.of)(lexicon).pool)(lexicon).iter();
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

/// Adds the dictionary's words that start with the first `placed` letters, which lead to `node`, and go on
/// with the others in any order.
fn find_orders(
    dictionary: &Fst<&[u8]>,
    node: Node,
    letters: &mut [char],
    placed: usize,
    words: &mut BTreeSet<Word>,
) {
    if placed == letters.len() && node.is_final() {
        words.insert(Word::from_letters(letters));
    }
    for index in placed..letters.len() {
        if letters[placed..index].contains(&letters[index]) {
            continue;
        }
        let follow =
            |node: Node, byte| Some(dictionary.node(node.transition_addr(node.find_input(byte)?)));
        if let Some(next) = letters[index].to_string().bytes().try_fold(node, follow) {
            letters.swap(placed, index);
            find_orders(dictionary, next, letters, placed + 1, words);
            letters.swap(placed, index);
        }
    }
}
