//! A limit that is shared out, so that no channel or server can use all of it. Sockets, requests
//! in progress and places in the database's queues each have one.

use std::{
    collections::{HashMap, hash_map::Entry},
    hash::Hash,
    sync::{Arc, Mutex},
};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::lock::lock;

/// A fixed number of slots, of which each key may hold only some.
pub struct Quota<K>(Arc<Slots<K>>);

struct Slots<K> {
    each: usize,
    in_all: Arc<Semaphore>,
    /// The keys that hold a slot or wait for one.
    keys: Mutex<HashMap<K, Share>>,
}

struct Share {
    users: usize,
    slots: Arc<Semaphore>,
}

/// One of a quota's slots, which is given back when it is dropped.
pub struct Permit<K: Copy + Eq + Hash> {
    quota: Arc<Slots<K>>,
    key: K,
    of_key: Option<OwnedSemaphorePermit>,
    of_all: Option<OwnedSemaphorePermit>,
}

impl<K: Copy + Eq + Hash> Quota<K> {
    /// A quota in which each key may hold `each` slots, and all of them together `in_all`.
    pub fn new(each: usize, in_all: usize) -> Self {
        Self(Arc::new(Slots {
            each,
            in_all: Arc::new(Semaphore::new(in_all)),
            keys: Mutex::default(),
        }))
    }

    /// Waits for a slot. A key that has used up its share waits apart, and so delays no other.
    pub async fn take(&self, key: K) -> Permit<K> {
        let (mut permit, share) = self.join(key);
        // Neither semaphore is ever closed, so neither wait can fail.
        permit.of_key = share.acquire_owned().await.ok();
        permit.of_all = Arc::clone(&self.0.in_all).acquire_owned().await.ok();
        permit
    }

    /// A slot, if one is free now.
    pub fn try_take(&self, key: K) -> Option<Permit<K>> {
        let (mut permit, share) = self.join(key);
        permit.of_key = Some(share.try_acquire_owned().ok()?);
        permit.of_all = Some(Arc::clone(&self.0.in_all).try_acquire_owned().ok()?);
        Some(permit)
    }

    /// The permit exists before any wait, so that a caller who gives up is forgotten too.
    fn join(&self, key: K) -> (Permit<K>, Arc<Semaphore>) {
        let mut keys = lock(&self.0.keys);
        let share = keys.entry(key).or_insert_with(|| Share {
            users: 0,
            slots: Arc::new(Semaphore::new(self.0.each)),
        });
        share.users += 1;
        let permit = Permit {
            quota: Arc::clone(&self.0),
            key,
            of_key: None,
            of_all: None,
        };
        (permit, Arc::clone(&share.slots))
    }
}

impl<K: Copy + Eq + Hash> Drop for Permit<K> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut share) = lock(&self.quota.keys).entry(self.key) {
            share.get_mut().users -= 1;
            if share.get().users == 0 {
                share.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_key_that_has_its_share_waits_alone_and_is_forgotten_once_it_is_done() {
        let quota = Quota::new(2, 3);
        let mut held = Vec::from_iter(std::iter::from_fn(|| quota.try_take('a')));
        assert_eq!(held.len(), 2);
        let mut waiting = Box::pin(quota.take('a'));
        assert!((&mut waiting).now_or_never().is_none());
        held.push(quota.take('b').now_or_never().unwrap());
        assert!(quota.try_take('c').is_none());

        held.clear();
        assert!(waiting.now_or_never().is_some());
        assert!(lock(&quota.0.keys).is_empty());
    }
}
