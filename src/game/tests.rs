//! x
use proptest::test_runner::{Config, RngSeed};
/// Seeded.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
