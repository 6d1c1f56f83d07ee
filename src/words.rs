//! The word lists that are embedded in the binary.

use std::sync::LazyLock;

use crate::game::{CommonWord, Lexicon, ThemeWord, WordList, WordLists};

/// The lists of `words/` and `themes/`.
pub static EMBEDDED: WordLists = WordLists { of: list };

/// One language's files.
struct Files {
    dictionary: &'static str,
    pool: &'static str,
    /// A line that starts with `#` is a comment.
    slurs: &'static str,
    themes: &'static str,
}

/// Each language is read once, at its first use, and kept until the process ends.
static FRENCH: LazyLock<WordList> = LazyLock::new(|| read(files(Lexicon::French)));
static ENGLISH: LazyLock<WordList> = LazyLock::new(|| read(files(Lexicon::English)));

fn files(lexicon: Lexicon) -> Files {
    match lexicon {
        Lexicon::French => Files {
            dictionary: include_str!("../words/dict-fr.txt"),
            pool: include_str!("../words/pool-fr.txt"),
            slurs: include_str!("../words/slurs-fr.txt"),
            themes: include_str!("../themes/themes-fr.tsv"),
        },
        Lexicon::English => Files {
            dictionary: include_str!("../words/dict-en.txt"),
            pool: include_str!("../words/pool-en.txt"),
            slurs: include_str!("../words/slurs-en.txt"),
            themes: include_str!("../themes/themes-en.tsv"),
        },
    }
}

fn read(files: Files) -> WordList {
    let slurs = files.slurs.lines().filter(|line| !line.starts_with('#'));
    WordList {
        dictionary: files.dictionary,
        pool: CommonWord::read_all(files.pool).leak(),
        slurs: Vec::from_iter(slurs).leak(),
        themed: ThemeWord::read_all(files.themes).leak(),
    }
}

fn list(lexicon: Lexicon) -> WordList {
    match lexicon {
        Lexicon::French => *FRENCH,
        Lexicon::English => *ENGLISH,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::{SeedableRng, rngs::ChaCha8Rng};

    use super::*;
    use crate::game::words::{
        anagram::Anagram,
        word::{SpelledWord, Word},
    };

    fn word(text: &str) -> Word {
        Word::read(text).unwrap()
    }

    #[test]
    fn lookup_finds_words_from_first_to_last_and_nothing_else() {
        for &lexicon in Lexicon::ALL {
            let is_in = |text: &str| EMBEDDED.is_in(lexicon, &word(text));
            let lines: Vec<&str> = list(lexicon).dictionary.lines().collect();
            assert!(lines.is_sorted());
            for line in lines.iter().step_by(97).chain(lines.last()) {
                assert!(is_in(line), "{line}");
                assert!(!is_in(&format!("{line}qxq")), "{line}");
            }
            assert!(!is_in(""));
        }
    }

    #[test]
    fn every_common_word_is_a_playable_dictionary_word() {
        for &lexicon in Lexicon::ALL {
            for line in files(lexicon).pool.lines() {
                let secret = SpelledWord::read(line).expect(line);
                assert!(EMBEDDED.is_playable(lexicon, &secret.word), "{line}");
            }
        }
    }

    #[test]
    fn every_line_of_the_themes_is_a_playable_word_that_its_theme_has_once() {
        for &lexicon in Lexicon::ALL {
            let themed = list(lexicon).themed;
            assert_eq!(themed.len(), files(lexicon).themes.lines().count() - 1);
            let mut seen = HashSet::new();
            for ThemeWord {
                theme,
                spelled,
                emoji,
            } in themed
            {
                let line = &spelled.spelling;
                assert!(EMBEDDED.is_playable(lexicon, &spelled.word), "{line}");
                assert!(seen.insert((theme.into_str(), &spelled.word)), "{line}");
                assert!(
                    emoji.is_none_or(|emoji| !emoji.contains(|c: char| c.is_ascii())),
                    "{line}"
                );
            }
        }
    }

    #[test]
    fn a_theme_word_is_a_word_of_its_own_language() {
        assert!(EMBEDDED.is_in(Lexicon::French, &word("Varsovie")));
        assert!(!EMBEDDED.is_in(Lexicon::English, &word("Varsovie")));
        let all = EMBEDDED.anagrams(Lexicon::English, &word("Warsaw"));
        assert_eq!(all, [word("warsaw")]);
    }

    #[test]
    fn anagrams_are_found_in_the_pool_and_the_dictionary() {
        let common = EMBEDDED.common_anagrams(Lexicon::French, &word("crane"));
        assert_eq!(common, ["ancre", "écran"]);
        let all = EMBEDDED.anagrams(Lexicon::French, &word("chien"));
        assert_eq!(all, ["chien", "chine", "niche"].map(word));
    }

    #[test]
    fn a_draw_avoids_recent_words_until_none_is_left() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut drawn = Vec::new();
        while let Some(secret) = EMBEDDED.draw(Lexicon::French, 3..=3, &drawn, &mut rng) {
            assert!(secret.word.len() == 3 && !drawn.contains(&secret.word));
            drawn.push(secret.word);
        }
        let pool = EMBEDDED.common_words(Lexicon::French, 3..=3);
        assert_eq!(drawn.len(), pool.count());
    }

    #[test]
    fn no_shuffle_spells_a_slur() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for (secret, slur) in [("gaf", "fag"), ("grace", "garce"), ("patin", "tapin")] {
            for _ in 0..600 {
                let secret = SpelledWord::read(secret).unwrap();
                let anagram = Anagram::new(secret, Lexicon::French, &EMBEDDED, &mut rng);
                assert_ne!(anagram.shuffled.as_str(), slur);
            }
        }
    }

    #[test]
    fn a_slur_is_known_in_the_plural_and_in_either_language() {
        for &lexicon in Lexicon::ALL {
            for slur in files(lexicon).slurs.lines().skip(1) {
                assert_eq!(word(slur).as_str(), slur);
                assert!(EMBEDDED.is_slur(lexicon, &word(&format!("{slur}s"))));
            }
            for slur in ["nigger", "bitches", "trannies", "garce", "putes"] {
                assert!(EMBEDDED.is_slur(lexicon, &word(slur)), "{slur}");
            }
        }
        assert!(EMBEDDED.is_slur(Lexicon::English, &word("retard")));
    }

    /// Any other would be echoed unmasked in the games of the language that spares it.
    #[test]
    fn few_slurs_of_one_language_are_innocent_in_another() {
        let mut innocent = Vec::new();
        for &lexicon in Lexicon::ALL {
            let slurs = files(lexicon).slurs.lines().skip(1);
            innocent.extend(slurs.filter(|slur| {
                let is_playable = |&other| EMBEDDED.is_playable(other, &word(slur));
                Lexicon::ALL.iter().any(is_playable)
            }));
        }
        assert_eq!(innocent, ["bite", "con", "homo", "retard"]);
    }

    #[test]
    fn innocent_words_stay_playable() {
        for innocent in ["computer", "dispute", "spices", "con", "bite", "raccoon"] {
            assert!(
                EMBEDDED.is_playable(Lexicon::English, &word(innocent)),
                "{innocent}"
            );
        }
        for innocent in ["retard", "retards", "dispute", "cones", "calcul"] {
            assert!(
                EMBEDDED.is_playable(Lexicon::French, &word(innocent)),
                "{innocent}"
            );
        }
    }
}
