//! What the intake remembers of the last few seconds: who is flooding, and which interactions have
//! been seen.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    time::{Duration, Instant},
};

use crate::ids::{InteractionId, UserId};

/// A member may send this many interactions in any [`WINDOW`].
const ALLOWANCE: usize = 60;
const WINDOW: Duration = Duration::from_secs(10);
/// The database remembers those that it committed. This also covers those that failed, and reads.
const REMEMBERED: usize = 4096;

/// What to do with an interaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    Welcome,
    TooFast,
    Duplicate,
}

/// An exact sliding window. A token bucket with this burst would let twice the allowance through.
#[derive(Default)]
pub struct Throttle {
    admitted: VecDeque<(Instant, UserId)>,
    counts: HashMap<UserId, usize>,
    seen: HashSet<InteractionId>,
    seen_in_order: VecDeque<InteractionId>,
}

impl Throttle {
    pub fn admit(&mut self, id: InteractionId, user: UserId, now: Instant) -> Admission {
        if !self.seen.insert(id) {
            return Admission::Duplicate;
        }
        if self.seen_in_order.len() == REMEMBERED {
            self.seen_in_order
                .pop_front()
                .map(|oldest| self.seen.remove(&oldest));
        }
        self.seen_in_order.push_back(id);

        while let Some((_, user)) = self
            .admitted
            .pop_front_if(|(at, _)| now.duration_since(*at) >= WINDOW)
        {
            match self.counts.get_mut(&user) {
                Some(count @ 2..) => *count -= 1,
                _ => _ = self.counts.remove(&user),
            }
        }
        let count = self.counts.entry(user).or_default();
        if *count == ALLOWANCE {
            return Admission::TooFast;
        }
        *count += 1;
        self.admitted.push_back((now, user));
        Admission::Welcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sixty_first_in_any_ten_seconds_is_too_fast_for_that_member_alone() {
        let (mut throttle, start) = (Throttle::default(), Instant::now());
        let mut admit = |id, user, ms| {
            throttle.admit(
                InteractionId(id),
                UserId(user),
                start + Duration::from_millis(ms),
            )
        };
        assert!((0..60).all(|n| admit(n, 1, n * 160) == Admission::Welcome));
        assert_eq!(admit(60, 1, 9_999), Admission::TooFast);
        assert_eq!(admit(61, 2, 9_999), Admission::Welcome);
        assert_eq!(admit(62, 1, 10_000), Admission::Welcome);
        assert_eq!(admit(63, 1, 10_001), Admission::TooFast);
        assert_eq!(admit(61, 2, 10_002), Admission::Duplicate);
    }

    #[test]
    fn its_memory_is_bounded() {
        let (mut throttle, start) = (Throttle::default(), Instant::now());
        for n in 0..20_000 {
            throttle.admit(InteractionId(n), UserId(n), start + Duration::from_secs(n));
        }
        assert_eq!(
            (
                throttle.counts.len(),
                throttle.admitted.len(),
                throttle.seen.len()
            ),
            (10, 10, REMEMBERED)
        );
    }
}
