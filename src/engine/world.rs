//! What a game depends on besides the database.

use std::sync::Mutex;

use jiff::{Timestamp, civil::Date};
use rand::{SeedableRng, rngs::ChaCha20Rng};

use crate::{
    db::Fingerprinter,
    game::{Calendar, CatalogueLot, WordLists},
    lock::lock,
};

/// The time, the words and the randomness, at one moment.
pub struct World<'a> {
    /// The moment. It is read once, so that all of one intent happens at the same time.
    pub now: Timestamp,
    /// Where days begin.
    pub calendar: &'a Calendar,
    /// The dictionaries, and the words that may be drawn.
    pub words: &'a WordLists,
    /// The built-in lots.
    pub catalogue: &'a [CatalogueLot],
    /// Where draws come from.
    pub randomness: &'a Randomness,
    /// What recognises an account in the database.
    pub fingerprints: &'a Fingerprinter,
}

impl World<'_> {
    /// The day that it is.
    pub fn today(&self) -> Date {
        self.calendar.day_of(self.now)
    }
}

/// The source of every draw.
pub struct Randomness(Mutex<ChaCha20Rng>);

impl Randomness {
    /// With a seed, every draw is repeatable. Without one, draws cannot be predicted.
    pub fn new(seed: Option<u64>) -> Self {
        let rng = seed.map_or_else(rand::make_rng, ChaCha20Rng::seed_from_u64);
        Self(Mutex::new(rng))
    }

    /// A generator of its own for one draw, so that no lock is held while it is used.
    pub fn rng(&self) -> ChaCha20Rng {
        let mut source = lock(&self.0);
        ChaCha20Rng::from_rng(&mut *source)
    }
}
