//! The words that the bot looks for in a list, a price or a time. They come from each language's
//! `keywords.txt`, and are understood whatever language their writer reads.

use std::sync::LazyLock;

use strum::{EnumCount, EnumString};

use super::table::Lexicon;

/// A kind of keyword. `languages/en/keywords.txt` says what each is for.
#[derive(Clone, Copy, Debug, EnumCount, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Keywords {
    Articles,
    OwnArticles,
    And,
    OwnAnd,
    WordHeadings,
    ItemHeadings,
    ClueHeadings,
    PriceHeadings,
    AmountHeadings,
    NoteHeadings,
    OtherHeadings,
    BesideAPrice,
    Sides,
    Totals,
    BesideATotal,
    Titles,
    Free,
    Numbers,
    Currencies,
    TypedCurrencies,
    DoubtfulCurrencies,
    Thousand,
    OtherUnits,
    BeforeATime,
    Hours,
    Noon,
    Midnight,
    Am,
    Morning,
    Afternoon,
    Evening,
    Off,
}

struct Keyword {
    text: &'static str,
    language: Lexicon,
    /// Its place in its line, from 0.
    position: usize,
}

/// The keywords of each kind.
static KEYWORDS: LazyLock<[Vec<Keyword>; Keywords::COUNT]> = LazyLock::new(|| {
    let mut keywords = [const { Vec::new() }; Keywords::COUNT];
    for &language in Lexicon::ALL {
        for (kind, texts) in language.folder().keywords.lines().filter_map(read_line) {
            let keyword = |(position, text)| Keyword {
                text,
                language,
                position,
            };
            keywords[kind as usize].extend(texts.split(", ").enumerate().map(keyword));
        }
    }
    keywords
});

/// `None` for a comment or a blank line. A test checks that there is no other cause.
fn read_line(line: &str) -> Option<(Keywords, &str)> {
    let (kind, texts) = line.split_once(" = ")?;
    Some((kind.parse().ok()?, texts))
}

impl Keywords {
    fn listed(self) -> impl Iterator<Item = &'static Keyword> + Clone {
        KEYWORDS[self as usize].iter()
    }

    /// Those of every language.
    pub fn all(self) -> impl Iterator<Item = &'static str> + Clone {
        self.listed().map(|it| it.text)
    }

    /// Those of one language.
    pub fn of(self, language: Lexicon) -> impl Iterator<Item = &'static str> {
        let own = self.listed().filter(move |it| it.language == language);
        own.map(|it| it.text)
    }

    /// Whether a text is one, in any language.
    pub fn has(self, text: &str) -> bool {
        self.position(text).is_some()
    }

    /// Whether a text is one in this language.
    pub fn has_in(self, language: Lexicon, text: &str) -> bool {
        self.of(language).any(|it| it == text)
    }

    /// The place of a keyword in its line, for the kinds whose order has a meaning.
    pub fn position(self, text: &str) -> Option<usize> {
        Some(self.listed().find(|it| it.text == text)?.position)
    }

    /// What is left of a text without the longest of these that starts it.
    pub fn strip_from_start(self, text: &str) -> Option<&str> {
        let rests = self.all().filter_map(|it| text.strip_prefix(it));
        rests.min_by_key(|rest| rest.len())
    }

    /// What is left of a text without the longest of these that ends it.
    pub fn strip_from_end(self, text: &str) -> Option<&str> {
        let rests = self.all().filter_map(|it| text.strip_suffix(it));
        rests.min_by_key(|rest| rest.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_a_comment_or_a_list_of_a_known_kind() {
        for language in Lexicon::ALL {
            let lines = language.folder().keywords.lines();
            for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
                let (_, texts) = read_line(line).expect(line);
                let is_clean = |it: &str| !it.is_empty() && it.trim() == it && !it.contains(',');
                assert!(texts.split(", ").all(is_clean), "{line}");
            }
            assert_eq!(Keywords::Numbers.of(*language).count() % 30, 0);
        }
    }
}
