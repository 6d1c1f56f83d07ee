//! The rules against known answers, and seeded properties.

mod coach;
mod reading;
mod rules;

use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{
    anagram::{Anagram, Lexicon},
    word::{Spelled, Word},
};

/// A property test's settings: the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn word(text: &str) -> Word {
    Word::read(text).unwrap()
}

fn anagram(secret: &str, seed: u64) -> Anagram {
    Anagram::new(
        Spelled::read(secret).unwrap(),
        Lexicon::French,
        |_| true,
        &mut rng(seed),
    )
}
