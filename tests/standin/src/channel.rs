//! Watching a channel, as a member who has it open would.

use std::sync::Arc;
use std::time::SystemTime;

use tokio::sync::Notify;

use crate::state::{Shared, State, Watch};
use crate::{Discord, Message};

/// Each version of each public message of one channel, from when the watch began.
pub struct Watcher {
    shared: Arc<Shared>,
    channel: u64,
    changed: Arc<Notify>,
}

/// A message that was posted or edited.
#[derive(Clone, Debug)]
pub struct Sighting {
    /// What it then said.
    pub message: Message,
    /// When the stand-in took it.
    pub at: SystemTime,
}

impl Discord {
    /// Starts to watch a channel, in place of any earlier watcher.
    pub fn watch(&self, channel: u64) -> Watcher {
        let watch = Watch::default();
        let changed = Arc::clone(&watch.changed);
        self.shared.lock().watched.insert(channel, watch);
        Watcher {
            shared: Arc::clone(&self.shared),
            channel,
            changed,
        }
    }
}

impl Watcher {
    /// Waits for the next version whose text has these words, and passes over the others.
    pub async fn until(&mut self, words: &str) -> Sighting {
        loop {
            let is_unread =
                |state: &State| (!state.watched[&self.channel].unread.is_empty()).then_some(());
            let what = format!("{words:?} in channel {}", self.channel);
            self.shared.expect(&self.changed, &what, is_unread).await;
            let mut state = self.shared.lock();
            let next = state
                .watched
                .get_mut(&self.channel)
                .and_then(|it| it.unread.pop_front());
            if let Some((message, at)) = next.filter(|(it, _)| it.text().contains(words)) {
                return Sighting { message, at };
            }
        }
    }
}
