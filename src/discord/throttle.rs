//! Keeping each member to a pace.

use std::{
    collections::{HashMap, VecDeque, hash_map::Entry},
    time::{Duration, Instant},
};

use crate::ids::UserId;

/// A member may send this many interactions in any [`WINDOW`].
const ALLOWANCE: usize = 60;
const WINDOW: Duration = Duration::from_secs(10);

/// An exact sliding window. A token bucket with this burst would let twice the allowance through.
#[derive(Default)]
pub struct Throttle {
    admitted: VecDeque<(Instant, UserId)>,
    counts: HashMap<UserId, usize>,
}

impl Throttle {
    /// Counts an interaction of a member's. False if they are going too fast.
    pub fn admit(&mut self, user: UserId, now: Instant) -> bool {
        self.forget_before_window(now);
        let count = self.counts.entry(user).or_default();
        if *count == ALLOWANCE {
            return false;
        }
        *count += 1;
        self.admitted.push_back((now, user));
        true
    }

    fn forget_before_window(&mut self, now: Instant) {
        let is_old = |(at, _): &mut (Instant, UserId)| now.duration_since(*at) >= WINDOW;
        while let Some((_, user)) = self.admitted.pop_front_if(is_old) {
            if let Entry::Occupied(mut count) = self.counts.entry(user) {
                *count.get_mut() -= 1;
                if *count.get() == 0 {
                    count.remove();
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sixty_first_in_any_ten_seconds_is_too_fast_for_that_member_alone() {
        let mut throttle = Throttle::default();
        let start = Instant::now();
        let mut admit = |user, ms| throttle.admit(UserId(user), start + Duration::from_millis(ms));
        assert!((0..60).all(|n| admit(1, n * 160)));
        assert!(!admit(1, 9_999));
        assert!(admit(2, 9_999));
        assert!(admit(1, 10_000));
        assert!(!admit(1, 10_001));
    }

    #[test]
    fn its_memory_is_bounded() {
        let mut throttle = Throttle::default();
        let start = Instant::now();
        for n in 0..20_000 {
            throttle.admit(UserId(n), start + Duration::from_secs(n));
        }
        assert_eq!(throttle.counts.len(), 10);
        assert_eq!(throttle.admitted.len(), 10);
    }
}
