//! All that handlers may use. The tests build the same thing, with a clock moved by hand and a
//! seed.

use std::{
    sync::{Mutex, OnceLock, PoisonError},
    time::Duration,
};

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use rand::{SeedableRng, rngs::ChaCha20Rng};

use super::heavy::HeavyPool;
use crate::{chat::CommandLinks, store::Store, text::Language, view::Localizer};

/// After this wait there is still time to apologise within Discord's three seconds.
const PATIENCE: Duration = Duration::from_millis(2400);

/// What differs between the bot, the console and a test.
pub struct Environment {
    /// The time.
    pub clock: Box<dyn Fn() -> Timestamp + Send + Sync>,
    /// Where days begin.
    pub zone: TimeZone,
    /// A seed that makes every draw repeatable. Without one, draws cannot be predicted.
    pub seed: Option<u64>,
    /// Where to report a problem.
    pub support_url: Option<String>,
    /// How long a request may wait for the database.
    pub patience: Duration,
}

impl Environment {
    /// The real clock and real randomness.
    #[expect(clippy::disallowed_methods, reason = "this is the context's clock")]
    pub fn real(zone: TimeZone, support_url: Option<String>) -> Self {
        Self {
            clock: Box::new(Timestamp::now),
            zone,
            seed: None,
            support_url,
            patience: PATIENCE,
        }
    }
}

/// The application, less its way in and out.
pub struct Context {
    /// The database.
    pub store: Store,
    pub(super) environment: Environment,
    pub(super) heavy: HeavyPool,
    rng: Mutex<ChaCha20Rng>,
    links: OnceLock<CommandLinks>,
}

impl Context {
    /// A context on an open database.
    pub fn new(store: Store, environment: Environment) -> Self {
        let rng = environment
            .seed
            .map_or_else(rand::make_rng, ChaCha20Rng::seed_from_u64);
        Self {
            store,
            environment,
            heavy: HeavyPool::new(),
            rng: Mutex::new(rng),
            links: OnceLock::new(),
        }
    }

    /// Makes commands clickable in messages. It is called once, before the first request.
    pub fn link_commands(&self, links: CommandLinks) {
        self.links.get_or_init(|| links);
    }

    /// The time, to the millisecond that the database keeps.
    pub fn now(&self) -> Timestamp {
        let now = (self.environment.clock)();
        Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
    }

    /// The day that a time falls on.
    pub fn day_of(&self, time: Timestamp) -> Date {
        self.environment.zone.to_datetime(time).date()
    }

    /// Deletes what has expired. A failure is logged, and the next round makes up for it.
    pub async fn tidy(&self) {
        let now = self.now();
        if let Err(error) = self.store.tidy(now, self.day_of(now)).await {
            tracing::warn!(%error, "expired data could not be deleted");
        }
    }

    /// When a day begins, also where daylight saving skips its midnight.
    pub(super) fn start_of(&self, day: Date) -> Timestamp {
        self.environment
            .zone
            .to_timestamp(day.into())
            .unwrap_or(Timestamp::MAX)
    }

    pub(super) fn end_of(&self, day: Date) -> Timestamp {
        self.start_of(day.tomorrow().unwrap_or(day))
    }

    /// A random source of its own, so that no lock is held while it is used.
    pub(super) fn rng(&self) -> ChaCha20Rng {
        ChaCha20Rng::from_rng(&mut *self.rng.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// How to word a message for a locale.
    pub fn localizer(&self, locale: &str) -> Localizer<'_> {
        Localizer {
            language: Language::of(locale),
            links: self.links.get_or_init(CommandLinks::default),
        }
    }
}
