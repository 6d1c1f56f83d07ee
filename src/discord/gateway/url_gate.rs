//! The gateway's URL, kept locked so that serenity opens a socket only when it is let through.
//!
//! Serenity locks the URL before each connection. It has no other hook there, and left to itself it
//! reconnects with no pause and without saying so.

use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};

/// The lock on a URL that one `ShardManager` has been given.
pub struct UrlGate {
    url: Arc<Mutex<String>>,
    guard: Option<OwnedMutexGuard<String>>,
    /// How many share the URL while there is no shard.
    owners_without_shard: usize,
}

impl UrlGate {
    /// Locks a URL whose manager has not started its shard yet.
    pub async fn lock(url: Arc<Mutex<String>>) -> Self {
        let guard = Arc::clone(&url).lock_owned().await;
        Self {
            owners_without_shard: Arc::strong_count(&url),
            guard: Some(guard),
            url,
        }
    }

    /// Lets the shard open a socket if it is waiting to, and says whether it was.
    ///
    /// It must be called on the shard's own thread. The lock is fair, so letting go of it hands it
    /// straight to a shard that is waiting.
    pub async fn let_through(&mut self) -> bool {
        self.guard = None;
        self.guard = Arc::clone(&self.url).try_lock_owned().ok();
        if self.guard.is_some() {
            return false;
        }
        self.guard = Some(Arc::clone(&self.url).lock_owned().await);
        true
    }

    /// Whether the shard still exists. It shares the URL from its first attempt to connect until its
    /// end, which the manager does not always notice.
    pub fn has_shard(&self) -> bool {
        Arc::strong_count(&self.url) > self.owners_without_shard
    }

    /// Empties the URL, so that a shard which is let through has nowhere to connect.
    pub fn clear(&mut self) {
        if let Some(url) = &mut self.guard {
            url.clear();
        }
    }
}
