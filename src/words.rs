//! The word lists that are embedded in the binary.

use std::sync::OnceLock;

use fst::raw::Fst;

use crate::{
    game::{CommonWord, ThemeWord, WordList, WordLists},
    languages::Lexicon,
};

/// The lists of `languages/`.
pub static EMBEDDED: WordLists = WordLists { of: list };

/// Something of each language, which is read at its first use and kept until the process ends.
type Kept<T> = [OnceLock<T>; Lexicon::COUNT];

static LISTS: Kept<WordList> = [const { OnceLock::new() }; _];
static POOLS: Kept<Vec<CommonWord>> = [const { OnceLock::new() }; _];
static THEMES: Kept<Vec<ThemeWord>> = [const { OnceLock::new() }; _];

fn list(language: Lexicon) -> &'static WordList {
    LISTS[language as usize].get_or_init(|| {
        let folder = language.folder();
        let slurs = folder.slurs.lines().filter(|line| !line.starts_with('#'));
        WordList {
            language,
            dictionary: Fst::new(folder.dictionary).ok(),
            slurs: slurs.collect(),
            pool,
            themed,
        }
    })
}

fn pool(language: Lexicon) -> &'static [CommonWord] {
    let read = || CommonWord::read_all(language.folder().pool, language.alphabet());
    POOLS[language as usize].get_or_init(read)
}

fn themed(language: Lexicon) -> &'static [ThemeWord] {
    let read = || ThemeWord::read_all(language.folder().themes, language.alphabet());
    THEMES[language as usize].get_or_init(read)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use fst::Streamer;
    use rand::{SeedableRng, rngs::ChaCha8Rng};

    use super::*;
    use crate::{
        game::{
            daily::puzzle,
            words::{
                anagram::{Anagram, LAST_WORDS},
                masking::Censor,
                spelled::{SpelledWord, widest_alphabet},
                word::{LENGTHS, Word},
            },
        },
        languages::Audience,
    };

    fn word(text: &str) -> Word {
        Word::read(text, widest_alphabet(text)).unwrap()
    }

    fn is_slur(language: Lexicon, text: &str) -> bool {
        Censor::new(&EMBEDDED, language, Audience::read("fr")).is_slur(&word(text))
    }

    #[test]
    fn every_dictionary_is_large_and_in_its_own_alphabet() {
        for &language in Lexicon::ALL {
            let dictionary = list(language).dictionary.as_ref().unwrap();
            assert!(dictionary.len() > 50_000);
            let mut letters = HashSet::new();
            let mut words = dictionary.stream();
            while let Some((word, _)) = words.next().filter(|(it, _)| !it.is_empty()) {
                if !word.iter().all(u8::is_ascii_lowercase) {
                    letters.extend(str::from_utf8(word).unwrap().chars());
                }
            }
            letters.retain(|it| !it.is_ascii_lowercase());
            let own = language.alphabet().0.iter().map(|own| own.letter);
            assert_eq!(letters, own.collect());
            assert!(
                !EMBEDDED.is_in(language, &word("")) && !EMBEDDED.is_in(language, &word("qxqxq"))
            );
        }
    }

    #[test]
    fn every_pool_has_words_of_every_length_and_months_of_daily_words() {
        for &language in Lexicon::ALL {
            let count = |length| EMBEDDED.common_words(language, length..=length).count();
            assert!(LENGTHS.into_iter().all(|length| count(length) > LAST_WORDS));
            assert!(
                puzzle::LENGTHS
                    .into_iter()
                    .all(|length| count(length) > 180)
            );
        }
    }

    #[test]
    fn every_common_word_is_a_playable_dictionary_word() {
        for &lexicon in Lexicon::ALL {
            for line in lexicon.folder().pool.lines() {
                let secret = SpelledWord::read(line, lexicon.alphabet()).expect(line);
                assert!(EMBEDDED.is_playable(lexicon, &secret.word), "{line}");
            }
        }
    }

    #[test]
    fn every_line_of_the_themes_is_a_playable_word_that_its_theme_has_once() {
        for &lexicon in Lexicon::ALL {
            let themed = list(lexicon).theme_words();
            assert_eq!(themed.len(), lexicon.folder().themes.lines().count() - 1);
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
        let all = EMBEDDED.anagrams(Lexicon::Spanish, &word("soña"));
        assert!(all.contains(&word("años")) && !all.contains(&word("sano")));
        assert!(
            EMBEDDED
                .anagrams(Lexicon::German, &word("eßörg"))
                .contains(&word("größe"))
        );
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
                let secret = SpelledWord::read_in_any_language(secret).unwrap();
                let anagram = Anagram::new(secret, Lexicon::French, &EMBEDDED, &mut rng);
                assert_ne!(anagram.shuffled.as_str(), slur);
            }
        }
    }

    #[test]
    fn a_slur_is_known_in_the_plural_and_in_its_players_languages() {
        for &lexicon in Lexicon::ALL {
            for slur in &list(lexicon).slurs {
                assert_eq!(
                    Word::read(slur, lexicon.alphabet()).unwrap().as_str(),
                    *slur
                );
                assert!(is_slur(lexicon, &format!("{slur}s")), "{slur}");
            }
            for slur in ["nigger", "bitches", "trannies", "connard"] {
                assert!(is_slur(lexicon, slur), "{slur}");
            }
        }
        assert!(is_slur(Lexicon::English, "retard"));
    }

    /// Any other would be echoed unmasked in the games of the language that spares it.
    #[test]
    fn few_english_slurs_are_innocent_in_another_language() {
        let mut innocent = Vec::new();
        for &language in Lexicon::ALL {
            let slurs = list(Lexicon::English).slurs.iter();
            let spared = slurs.filter(|slur| EMBEDDED.is_playable(language, &word(slur)));
            innocent.extend(spared.map(|slur| format!("{} {slur}", language.into_str())));
        }
        let expected = "fr homo, fr retard, es moron, es negro, de homo, de retard, de wog, it bimbo, \
            pt bimbo, pt gringo, pt homo, pt negro";
        assert_eq!(innocent.join(", "), expected);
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
