//! All that handlers may use. The tests build the same thing, with a clock moved by hand and a
//! seed.

use std::time::Duration;

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use rand::RngExt;
use tokio::{sync::Mutex, time::Instant};
use tokio_util::task::TaskTracker;

use super::{
    fair_share::{FairShare, HeavyPool},
    feature::{Feature, Randomness, World},
    files::FileAccess,
    roles::RoleAccess,
    typing_channels::TypingChannels,
};
use crate::{
    chat::{CommandLinks, Request},
    db::{self, Database, DbError, QUEUE, ReadConnection},
    game::{Calendar, WordLists, themes::recent::RecentPacks},
    ids::CommunityId,
    lots::CATALOGUE,
    quota::Quota,
    text::Language,
    ui::Localizer,
    words::EMBEDDED,
};

/// After this wait there is still time to apologise within Discord's three seconds.
const DATABASE_TIMEOUT: Duration = Duration::from_millis(2400);
/// The most requests of one server that are ahead of another's at the database. It is one full batch.
const QUEUED_PER_COMMUNITY: usize = db::BATCH;
/// The most requests of all servers. The rest of the writer's queue is left to the clock and the chores.
const QUEUED_IN_ALL: usize = QUEUE - db::BATCH;

type Clock = Box<dyn Fn() -> Timestamp + Send + Sync>;

/// What differs between the bot, the console and a test.
pub struct Environment {
    /// Tells the time.
    pub clock: Clock,
    /// Where days begin.
    pub zone: TimeZone,
    /// A seed that makes every draw repeatable. Without one, draws cannot be predicted.
    pub seed: Option<u64>,
    /// Where to report a problem.
    pub support_url: Option<String>,
    /// How long a request may wait for the database.
    pub timeout: Duration,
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
            timeout: DATABASE_TIMEOUT,
        }
    }
}

/// What all requests share. It knows nothing of Discord or the console.
pub struct Context {
    /// The database.
    pub database: Database,
    /// Where days begin.
    pub calendar: Calendar,
    /// Where guesses may be typed.
    pub typing: TypingChannels,
    /// What can be asked about servers' roles.
    pub roles: RoleAccess,
    /// Where attached files come from.
    pub files: FileAccess,
    /// The links to the commands, and to the bot's invitation.
    pub links: CommandLinks,
    /// Every feature's duties.
    pub features: &'static [Feature],
    /// The dictionaries, and the words that may be drawn.
    pub words: &'static WordLists,
    /// Where draws come from.
    pub randomness: Randomness,
    /// Where to report a problem.
    pub support_url: Option<String>,
    /// How long a request may wait for the database.
    pub timeout: Duration,
    /// The requests that wait for the writer, and those that wait for a short read.
    pub(super) writes: Quota<CommunityId>,
    pub(super) lookups: Quota<CommunityId>,
    /// The lines for reports and heavy work.
    pub fair_share: FairShare,
    /// Daily ranks have lines of their own, so that a guess never waits behind its server's reports.
    pub rank_share: FairShare,
    pub(super) heavy: HeavyPool,
    /// The sweeps that follow an erasure.
    pub(super) sweeps: TaskTracker,
    pub(super) one_sweep: Mutex<()>,
    packs: RecentPacks,
    clock: Clock,
}

impl Context {
    /// A context on an open database.
    pub fn new(database: Database, environment: Environment, features: &'static [Feature]) -> Self {
        Self {
            database,
            features,
            calendar: Calendar::new(environment.zone),
            typing: TypingChannels::default(),
            roles: RoleAccess::default(),
            files: FileAccess::default(),
            words: &EMBEDDED,
            randomness: Randomness::new(environment.seed),
            support_url: environment.support_url,
            timeout: environment.timeout,
            writes: Quota::new(QUEUED_PER_COMMUNITY, QUEUED_IN_ALL),
            lookups: Quota::new(QUEUED_PER_COMMUNITY, QUEUED_IN_ALL),
            fair_share: FairShare::new(),
            rank_share: FairShare::new(),
            heavy: HeavyPool::new(),
            sweeps: TaskTracker::new(),
            one_sweep: Mutex::default(),
            packs: RecentPacks::default(),
            clock: environment.clock,
            links: CommandLinks::default(),
        }
    }

    /// The time, to the millisecond that the database keeps.
    pub fn now(&self) -> Timestamp {
        let now = (self.clock)();
        Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
    }

    /// The day that it is.
    pub fn today(&self) -> Date {
        self.calendar.day_of(self.now())
    }

    /// How to word a message for a locale.
    pub fn localizer(&self, locale: &str) -> Localizer<'_> {
        Localizer {
            language: Language::of(locale),
            links: &self.links,
            words: self.words,
            typing_time: None,
        }
    }

    /// How to word the answer to a request.
    pub fn localizer_for(&self, request: &Request) -> Localizer<'_> {
        // The bot is not told when a channel is hidden from it, but each interaction says so.
        let is_typing_on = self.typing.is_on(request.channel) && request.lets_the_bot_post();
        Localizer {
            typing_time: is_typing_on.then(|| self.now()),
            ..self.localizer(&request.locale)
        }
    }

    /// A connection for a short read that takes no turn among its server's requests.
    pub async fn lookup(&self) -> Result<ReadConnection, DbError> {
        self.database.lookup(Instant::now() + self.timeout).await
    }

    /// Logs why a request failed, and returns the reference of that line.
    pub fn log_fault(&self, request_name: &str, cause: &str) -> String {
        let number = self.randomness.rng().random_range(0..=0xFF_FFFF);
        let reference = format!("{number:06X}");
        tracing::error!(%reference, request = %request_name, %cause, "a request failed");
        reference
    }

    /// What an engine needs, as of now.
    pub fn world(&self) -> World<'_> {
        World {
            now: self.now(),
            calendar: &self.calendar,
            words: self.words,
            catalogue: &CATALOGUE,
            packs: &self.packs,
            randomness: &self.randomness,
            fingerprints: &self.database.fingerprints,
            features: self.features,
        }
    }
}
