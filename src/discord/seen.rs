//! The interactions or messages that have just been received, since Discord may deliver one twice.

use std::{
    collections::{HashSet, VecDeque},
    hash::Hash,
};

const REMEMBERED: usize = 4096;

/// The latest ids. The database remembers those that it committed, and this also covers reads and
/// those that failed.
#[derive(Default)]
pub struct Seen<Id> {
    ids: HashSet<Id>,
    oldest_first: VecDeque<Id>,
}

impl<Id: Copy + Eq + Hash> Seen<Id> {
    /// Notes an id. False if it had been seen already.
    pub fn insert(&mut self, id: Id) -> bool {
        if !self.ids.insert(id) {
            return false;
        }
        if self.oldest_first.len() == REMEMBERED
            && let Some(oldest) = self.oldest_first.pop_front()
        {
            self.ids.remove(&oldest);
        }
        self.oldest_first.push_back(id);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_are_remembered() {
        let mut seen = Seen::default();
        assert!((0..20_000).all(|id| seen.insert(id)));
        assert_eq!(seen.ids.len(), REMEMBERED);
        assert!(!seen.insert(19_999));
        assert!(seen.insert(0));
    }
}
