//! The embedded word lists. They are read where they lie in the binary: nothing is loaded or
//! copied.

use std::{cmp::Ordering, ops::RangeInclusive};

use rand::{Rng, seq::IteratorRandom};

use crate::game::{
    anagram::{Anagram, Lexicon},
    word::{Spelled, Word},
};

const SLURS: &str = include_str!("../words/slurs.txt");

/// Every word that exists: folded, sorted, one a line.
fn dictionary(lexicon: Lexicon) -> &'static str {
    match lexicon {
        Lexicon::French => include_str!("../words/dict-fr.txt"),
        Lexicon::English => include_str!("../words/dict-en.txt"),
    }
}

/// The common words that the bot may draw, with their accents.
fn pool(lexicon: Lexicon) -> &'static str {
    match lexicon {
        Lexicon::French => include_str!("../words/pool-fr.txt"),
        Lexicon::English => include_str!("../words/pool-en.txt"),
    }
}

/// Whether a word is in one dictionary.
pub fn is_in(lexicon: Lexicon, word: &Word) -> bool {
    let mut lines = dictionary(lexicon).as_bytes();
    while !lines.is_empty() {
        let middle = lines.len() / 2;
        let start = lines[..middle]
            .iter()
            .rposition(|&byte| byte == b'\n')
            .map_or(0, |newline| newline + 1);
        let end = lines[start..]
            .iter()
            .position(|&byte| byte == b'\n')
            .map_or(lines.len(), |length| start + length);
        lines = match word.letters().cmp(&lines[start..end]) {
            Ordering::Equal => return true,
            Ordering::Less => &lines[..start],
            Ordering::Greater => lines.get(end + 1..).unwrap_or_default(),
        };
    }
    false
}

/// Whether a word is in either dictionary.
pub fn exists(word: &Word) -> bool {
    Lexicon::ALL.into_iter().any(|lexicon| is_in(lexicon, word))
}

/// The language of a member's word: `preferred`, unless only another dictionary has it.
pub fn lexicon_of(word: &Word, preferred: Lexicon) -> Lexicon {
    [preferred]
        .into_iter()
        .chain(Lexicon::ALL)
        .find(|&lexicon| is_in(lexicon, word))
        .unwrap_or(preferred)
}

/// Whether some letters may be shown in this order: no slur is in them.
pub fn is_decent(order: &Word) -> bool {
    !SLURS
        .lines()
        .filter(|line| !line.starts_with('#'))
        .any(|slur| order.as_str().contains(slur))
}

/// A word with its letters decently shuffled.
pub fn shuffled(secret: Spelled, lexicon: Lexicon, rng: &mut impl Rng) -> Anagram {
    Anagram::new(secret, lexicon, is_decent, rng)
}

/// A common word of one of these lengths, drawn uniformly among those whose spelling is not in
/// `avoid`.
pub fn draw(
    lexicon: Lexicon,
    lengths: RangeInclusive<usize>,
    avoid: &[String],
    rng: &mut impl Rng,
) -> Option<Spelled> {
    let avoid: Vec<Word> = avoid
        .iter()
        .filter_map(|spelling| Word::read(spelling).ok())
        .collect();
    let fresh = common_words(lexicon, lengths).filter(|(_, word)| !avoid.contains(word));
    Spelled::read(fresh.choose(rng)?.0).ok()
}

/// The other common words that a word's letters make.
pub fn common_anagrams(lexicon: Lexicon, of: &Word) -> Vec<&'static str> {
    let letters = of.sorted();
    let others = common_words(lexicon, of.len()..=of.len())
        .filter(|(_, word)| word != of && word.sorted() == letters);
    others.map(|(spelling, _)| spelling).collect()
}

/// Every word of a dictionary that some letters make.
pub fn anagrams(lexicon: Lexicon, letters: &Word) -> Vec<Word> {
    let uses_the_letters = |line: &&str| {
        line.len() == letters.len()
            && line.bytes().all(|letter| {
                letters.count(letter) == line.bytes().filter(|&b| b == letter).count()
            })
    };
    dictionary(lexicon)
        .lines()
        .filter(uses_the_letters)
        .filter_map(|line| Word::read(line).ok())
        .collect()
}

fn common_words(
    lexicon: Lexicon,
    lengths: RangeInclusive<usize>,
) -> impl Iterator<Item = (&'static str, Word)> {
    // Folding is the costly part, and it never makes a word longer than its bytes.
    let shortest = *lengths.start();
    let folded = pool(lexicon)
        .lines()
        .filter(move |line| line.len() >= shortest);
    folded
        .filter_map(|line| Some((line, Word::read(line).ok()?)))
        .filter(move |(_, word)| lengths.contains(&word.len()))
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng};

    use super::*;

    fn word(text: &str) -> Word {
        Word::read(text).unwrap()
    }

    #[test]
    fn lookup_finds_words_from_first_to_last_and_nothing_else() {
        for lexicon in Lexicon::ALL {
            let lines: Vec<&str> = dictionary(lexicon).lines().collect();
            assert!(lines.is_sorted());
            for line in lines.iter().step_by(97).chain(lines.last()) {
                assert!(is_in(lexicon, &word(line)), "{line}");
                assert!(!is_in(lexicon, &word(&format!("{line}qxq"))), "{line}");
            }
            assert!(!is_in(lexicon, &word("")));
        }
    }

    #[test]
    fn every_common_word_is_a_playable_dictionary_word() {
        for lexicon in Lexicon::ALL {
            for line in pool(lexicon).lines() {
                assert!(
                    Spelled::read(line).is_ok_and(|secret| is_in(lexicon, &secret.word)),
                    "{line}"
                );
            }
        }
    }

    #[test]
    fn anagrams_are_found_in_the_pool_and_the_dictionary() {
        assert_eq!(
            common_anagrams(Lexicon::French, &word("crane")),
            ["ancre", "écran"]
        );
        assert_eq!(
            anagrams(Lexicon::French, &word("chien")),
            ["chien", "chine", "niche"].map(word)
        );
    }

    #[test]
    fn a_draw_avoids_recent_words_until_none_is_left() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut drawn = Vec::new();
        while let Some(secret) = draw(Lexicon::French, 3..=3, &drawn, &mut rng) {
            assert!(secret.word.len() == 3 && !drawn.contains(&secret.spelling));
            drawn.push(secret.spelling);
        }
        assert_eq!(drawn.len(), common_words(Lexicon::French, 3..=3).count());
    }

    #[test]
    fn no_shuffle_spells_a_slur() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let orders: Vec<String> = (0..300)
            .map(|_| {
                shuffled(Spelled::read("gaf").unwrap(), Lexicon::English, &mut rng)
                    .shuffled
                    .as_str()
                    .to_owned()
            })
            .collect();
        assert!(orders.iter().all(|order| order != "fag" && order != "gaf"));
        assert!(
            SLURS
                .lines()
                .all(|line| line.starts_with('#') || Spelled::read(line).is_ok())
        );
    }
}
