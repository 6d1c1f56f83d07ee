//! How old an interaction is. Its id has the time on Discord's clock, which may be minutes away from
//! this machine's, so the gap between the two is learnt from the interactions themselves.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serenity::all::InteractionId;

/// Discord takes no first reply to an interaction that is this old, with a margin for the network.
pub const EXPIRED_AGE: Duration = Duration::from_millis(3500);
/// An interaction that seems no older than this confirms the gap between the two clocks.
const FRESH_AGE: Duration = Duration::from_millis(500);
/// A backlog does not last this long, so a delay that does is an error of our clock.
const LONGEST_BACKLOG: SignedDuration = SignedDuration::from_mins(1);
/// The start of 2015 in Unix milliseconds, from which Discord's ids count.
const DISCORD_EPOCH: i64 = 1_420_070_400_000;
/// The bits of an id below its time.
const TIME_SHIFT: u32 = 22;

/// What is known of Discord's clock. At first it is taken to agree with ours.
#[derive(Default)]
pub struct DiscordClock {
    /// How many milliseconds Discord's clock is ahead of ours.
    offset: i64,
    /// When an interaction last confirmed the offset.
    confirmed_at: Timestamp,
}

impl DiscordClock {
    /// The age of an interaction that arrives now. It is too high if our clock is fast, so only
    /// Discord can say for sure that an interaction is too old.
    pub fn age_of(&mut self, id: InteractionId, now: Timestamp) -> Duration {
        // No interaction comes from the future, so Discord's clock is at least this far ahead.
        self.offset = self.offset.max(offset_of(id, now));
        let age = self.apparent_age(id, now);
        if age <= FRESH_AGE {
            self.confirmed_at = now;
        }
        age
    }

    /// Notes that Discord has taken an interaction's reply. If that interaction seemed too old for it,
    /// or none has seemed fresh for a while, our clock is fast.
    pub fn note_answered(&mut self, id: InteractionId, arrived: Timestamp) {
        let is_unconfirmed = arrived.duration_since(self.confirmed_at) > LONGEST_BACKLOG;
        if is_unconfirmed || self.apparent_age(id, arrived) >= EXPIRED_AGE {
            self.offset = offset_of(id, arrived);
            self.confirmed_at = arrived;
        }
    }

    fn apparent_age(&self, id: InteractionId, arrived: Timestamp) -> Duration {
        let age = self.offset - offset_of(id, arrived);
        Duration::from_millis(u64::try_from(age).unwrap_or_default())
    }
}

fn offset_of(id: InteractionId, now: Timestamp) -> i64 {
    let created = (id.get() >> TIME_SHIFT).cast_signed() + DISCORD_EPOCH;
    created - now.as_millisecond()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How old each of some answered interactions seems, in milliseconds. Each is given by its true age
    /// when it arrives, and they come a second apart.
    fn apparent_ages(our_error: i64, true_ages: &[i64]) -> Vec<u128> {
        let mut clock = DiscordClock::default();
        let seen = |(second, true_age): (i64, &i64)| {
            let true_time = 1_800_000_000_000 + second * 1000;
            let created = (true_time - true_age - DISCORD_EPOCH).cast_unsigned();
            let id = InteractionId::new(created << TIME_SHIFT);
            let now = Timestamp::from_millisecond(true_time + our_error).unwrap();
            let age = clock.age_of(id, now);
            clock.note_answered(id, now);
            age.as_millis()
        };
        (0..).zip(true_ages).map(seen).collect()
    }

    #[test]
    fn any_error_of_our_clock_is_learnt_from_one_interaction_and_a_backlog_is_not_taken_for_one() {
        for error in [-300_000, 0, 1200, 2500, 300_000] {
            let ages = apparent_ages(error, &[0, 0, 1000, 2700, 2900]);
            assert_eq!(ages[1..], [0, 1000, 2700, 2900], "{error}");
        }
    }
}
