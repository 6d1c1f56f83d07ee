//! What is turned away before it is handled: an event that Discord delivers twice, and a member
//! who is going too fast.

use std::{
    collections::{HashMap, HashSet, VecDeque, hash_map::Entry},
    hash::Hash,
    time::{Duration, Instant},
};

use crate::ids::UserId;

const MOST_RECENT_IDS: usize = 4096;
/// A member may send this many interactions in any [`WINDOW`].
const ALLOWANCE: usize = 60;
const WINDOW: Duration = Duration::from_secs(10);

/// The latest ids. The database remembers the ids of committed writes, and this list also covers reads
/// and failed writes.
#[derive(Default)]
pub struct RecentIds<Id> {
    ids: HashSet<Id>,
    oldest_first: VecDeque<Id>,
}

impl<Id: Copy + Eq + Hash> RecentIds<Id> {
    /// Notes an id. False if it had been seen already.
    pub fn insert(&mut self, id: Id) -> bool {
        if !self.ids.insert(id) {
            return false;
        }
        if self.oldest_first.len() == MOST_RECENT_IDS
            && let Some(oldest) = self.oldest_first.pop_front()
        {
            self.ids.remove(&oldest);
        }
        self.oldest_first.push_back(id);
        true
    }
}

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
    fn only_the_latest_ids_are_remembered() {
        let mut seen = RecentIds::default();
        assert!((0..20_000).all(|id| seen.insert(id)));
        assert_eq!(seen.ids.len(), MOST_RECENT_IDS);
        assert!(!seen.insert(19_999));
        assert!(seen.insert(0));
    }

    #[test]
    fn the_sixty_first_interaction_in_any_ten_seconds_is_too_fast_for_that_member_alone() {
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
    fn a_throttle_forgets_members_who_have_left_its_window() {
        let mut throttle = Throttle::default();
        let start = Instant::now();
        for n in 0..20_000 {
            throttle.admit(UserId(n), start + Duration::from_secs(n));
        }
        assert_eq!(throttle.counts.len(), 10);
        assert_eq!(throttle.admitted.len(), 10);
    }
}
