//! Seeded values for tests to start from.

use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::ChaCha8Rng};

use crate::game::{
    Lexicon, WordLists,
    words::{anagram::Anagram, spelled::SpelledWord, word::Word},
};
use crate::languages::Alphabet;

/// A property test's settings: the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// A word of French or English.
pub fn word(text: &str) -> Word {
    Word::read(text, Alphabet::PLAIN).unwrap()
}

pub(super) fn anagram(secret: &str, seed: u64) -> Anagram {
    let secret = SpelledWord::read(secret, Alphabet::PLAIN).unwrap();
    Anagram::new(secret, Lexicon::French, &WordLists::EMPTY, &mut rng(seed))
}
