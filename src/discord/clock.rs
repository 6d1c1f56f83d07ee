//! How old an interaction is. Its id has the time on Discord's clock, which may be minutes away from
//! this machine's, so the gap between the two is learnt from the interactions themselves.

use std::{
    sync::atomic::{AtomicI64, Ordering},
    time::Duration,
};

use jiff::Timestamp;
use serenity::all::InteractionId;

/// The start of 2015 in Unix milliseconds, from which Discord's ids count.
const DISCORD_EPOCH: i64 = 1_420_070_400_000;
/// The bits of an id below its time.
const TIME_SHIFT: u32 = 22;

/// What is known of Discord's clock. At first it is taken to agree with ours.
#[derive(Default)]
pub struct DiscordClock {
    /// How many milliseconds it is ahead of ours.
    lead: AtomicI64,
}

impl DiscordClock {
    /// The age of an interaction that arrives now. It is too high if our clock is fast, so only
    /// Discord can say for sure that an interaction is too old.
    pub fn age_of(&self, id: InteractionId, now: Timestamp) -> Duration {
        let lead = lead_of(id, now);
        // No interaction comes from the future, so Discord's clock is at least this far ahead.
        let known = self.lead.fetch_max(lead, Ordering::Relaxed);
        Duration::from_millis(u64::try_from(known - lead).unwrap_or_default())
    }

    /// Sets it by an interaction that seemed too old when it arrived, and whose reply Discord took.
    pub fn set_by(&self, id: InteractionId, arrived: Timestamp) {
        self.lead.store(lead_of(id, arrived), Ordering::Relaxed);
    }
}

fn lead_of(id: InteractionId, now: Timestamp) -> i64 {
    let created = (id.get() >> TIME_SHIFT).cast_signed() + DISCORD_EPOCH;
    created - now.as_millisecond()
}
