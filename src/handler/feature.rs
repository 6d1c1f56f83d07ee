//! What a feature works with besides the database, and the duties that it may take on.
//!
//! Exports, erasures, exclusions and chores go through one list of features, and so name none of them.
//!
//! `daily/store/runs.rs` has an `export_member` and an `erase_member` to copy. All features' JSON keys share
//! one object, and the cascade is enough to erase a server. The messages `export-server`, `confirm-erase` and
//! `confirm-forget` list the kinds of data, so a new kind goes there too.

use std::sync::Mutex;

use futures_util::future::BoxFuture;
use jiff::{Timestamp, civil::Date};
use rand::{SeedableRng, rngs::ChaCha20Rng};

use super::failure::HandlerResult;
use crate::{
    db::{Account, ChoreProgress, Db, DbError, Fingerprinter},
    game::{Calendar, CatalogueLot, Secret, WordLists, themes::recent::RecentPacks},
    ids::{PlaceId, PlayerId},
    lock::lock,
    ui::sheet::{ServerExport, Sheet},
};

/// A feature's duties. Each that it takes on is a function of the same name, usually in its `store`.
pub struct Feature {
    /// Returns what it holds about an account, as a JSON object. That has no secret that the member
    /// may not know, and Discord's ids are text in it, since JSON readers round long numbers.
    pub export_member: Option<for<'a> fn(&'a mut Db, &'a Account) -> Duty<'a, String>>,
    /// Returns its sheet of a server's export, if it has one.
    pub export_server: Option<for<'a> fn(&'a mut Db, &'a ServerExport) -> SheetDuty<'a>>,
    /// Deletes what it holds about a player, on this day. Their account and names go afterwards.
    pub erase_member: Option<fn(&mut Db, PlayerId, Date) -> Duty>,
    /// Deletes what must go as soon as a server is erased, on this day. Other rows go within a minute,
    /// through their foreign key to `places`, which needs `ON DELETE CASCADE`.
    pub erase_server: Option<fn(&mut Db, PlaceId, Date) -> Duty>,
    /// Deletes a few rows of erased places, for tables that are too large to go in one transaction.
    pub sweep: Option<fn(&mut Db) -> Duty<ChoreProgress>>,
    /// Withholds the live secrets of a member who has been excluded, and says how many were in play.
    pub exclude_member: Option<for<'a> fn(&'a mut Db, &'a Exclusion) -> Duty<'a, usize>>,
    /// Deletes or ends some of what is past its time. It runs at start-up and every ten minutes.
    pub tidy: Option<for<'a> fn(&'a mut Db, &'a World) -> Duty<'a, ChoreProgress>>,
    /// Returns the words that it is using, which a channel must not draw and so give away.
    pub reserved_words: Option<for<'a> fn(&'a mut Db, &'a World) -> Duty<'a, Words>>,
    /// Returns the names of the packs that it is using in a place, on which only moderators may play.
    pub packs_in_use: Option<fn(&mut Db, PlaceId, Timestamp) -> PacksDuty>,
}

impl Feature {
    /// A feature with no duty, from which the others are made.
    pub const NONE: Self = Self {
        export_member: None,
        export_server: None,
        erase_member: None,
        erase_server: None,
        sweep: None,
        exclude_member: None,
        tidy: None,
        reserved_words: None,
        packs_in_use: None,
    };
}

type Duty<'a, T = ()> = BoxFuture<'a, Result<T, DbError>>;
type SheetDuty<'a> = BoxFuture<'a, HandlerResult<Option<Sheet>>>;
type PacksDuty<'a> = Duty<'a, Vec<String>>;
type Words = Vec<Secret<String>>;

/// A member whom a moderator has just excluded.
pub struct Exclusion<'a> {
    /// The moment of the exclusion.
    pub world: &'a World<'a>,
    /// The server.
    pub place: PlaceId,
    /// The server's current season.
    pub season: u32,
    /// The moderator, if they have ever played.
    pub moderator: Option<PlayerId>,
    /// The ids under which the member may have a live secret.
    pub players: Vec<PlayerId>,
}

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
    /// The packs that have been read lately.
    pub packs: &'a RecentPacks,
    /// Where draws come from.
    pub randomness: &'a Randomness,
    /// What recognises an account in the database.
    pub fingerprints: &'a Fingerprinter,
    /// Every feature's duties.
    pub features: &'a [Feature],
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
