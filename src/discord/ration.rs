//! Keeping deferred public answers under a channel's limit on follow-ups.
//!
//! Discord gives a channel about 30 follow-ups a minute. Those answers take 20 at most, which leaves
//! room for the pages of a match.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use serenity::all::ChannelId;

const PER_WINDOW: usize = 20;
/// A minute, and a margin for a call that is slow to arrive.
const WINDOW: Duration = Duration::from_secs(62);

/// The times of each channel's latest follow-ups, including those that still wait for their turn.
#[derive(Default)]
pub struct Ration(HashMap<Option<ChannelId>, VecDeque<Instant>>);

impl Ration {
    /// Books a follow-up, and says how long it must wait. `None` if the next minute is full too.
    pub fn book(&mut self, channel: Option<ChannelId>, now: Instant) -> Option<Duration> {
        self.0
            .retain(|_, booked| booked.back().is_some_and(|last| now < *last + WINDOW));
        let booked = self.0.entry(channel).or_default();
        let mut at = now;
        if booked.len() == PER_WINDOW {
            at = at.max(booked.pop_front_if(|oldest| *oldest <= now)? + WINDOW);
        }
        booked.push_back(at);
        Some(at - now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twenty_go_at_once_twenty_wait_and_other_channels_are_not_counted() {
        let mut ration = Ration::default();
        let [busy, other] = [1, 2].map(|id| Some(ChannelId::new(id)));
        let now = Instant::now();
        let waits = Vec::from_iter(std::iter::from_fn(|| ration.book(busy, now)));
        assert_eq!(waits, [[Duration::ZERO; 20], [WINDOW; 20]].concat());
        assert_eq!(ration.book(other, now), Some(Duration::ZERO));
        assert_eq!(ration.book(other, now + WINDOW * 2), Some(Duration::ZERO));
        assert_eq!(ration.0.len(), 1);
    }
}
