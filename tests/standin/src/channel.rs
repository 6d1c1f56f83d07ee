//! Channels: what the bot may do in each, and watching one as a member who has it open would.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::{Instant, SystemTime};

use tokio::sync::Notify;

use crate::state::{Shared, State, Watch};
use crate::{Discord, Message, permission};

const TEXT: u64 = 0;
const VOICE: u64 = 2;
const PUBLIC_THREAD: u64 = 11;
const PRIVATE_THREAD: u64 = 12;
/// The category that every channel is in.
const CATEGORY_ID: u64 = 200_000_000_000_000_001;

/// What is known of the channels. Any id is a channel until it is deleted.
#[derive(Default)]
pub(crate) struct Channels {
    permissions: HashMap<u64, u64>,
    pub deleted: HashSet<u64>,
    /// The type and the parent of each channel that is not one of text.
    kinds: HashMap<u64, (u64, u64)>,
    /// Members' messages, by id.
    pub said: HashMap<u64, Conversation>,
    /// The bot's posts that asked for their nonce to be enforced, by that nonce.
    pub nonces: HashMap<String, Message>,
    /// When each of the last second's calls to a channel came.
    pub last_calls: VecDeque<Instant>,
    /// When each channel's rate limit began, and the posts made since.
    pub buckets: HashMap<u64, (Instant, usize)>,
    /// When each of a channel's follow-ups of the last minute came.
    pub follow_ups: HashMap<u64, VecDeque<Instant>>,
}

/// A member's message, and what the bot did about it.
#[derive(Default)]
pub(crate) struct Conversation {
    pub channel: u64,
    pub guild: Option<u64>,
    pub author: u64,
    pub is_deleted: bool,
    pub replies: Vec<Message>,
    pub reactions: Vec<String>,
}

impl Channels {
    /// A channel's type, and its parent: a category, or for a thread its channel.
    pub fn kind(&self, channel: u64) -> (u64, u64) {
        let set = self.kinds.get(&channel);
        set.copied().unwrap_or((TEXT, CATEGORY_ID))
    }

    pub fn is_thread(&self, channel: u64) -> bool {
        matches!(self.kind(channel).0, PUBLIC_THREAD | PRIVATE_THREAD)
    }

    /// The bot's permissions in a channel, overwrites included.
    pub fn permissions(&self, channel: u64) -> u64 {
        let set = self.permissions.get(&channel);
        set.copied().unwrap_or(permission::EVERYONE)
    }
}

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
    /// Denies the bot these permissions in a channel, and leaves it the rest of @everyone's.
    pub fn deny(&self, channel: u64, denied: u64) {
        let channels = &mut self.shared.lock().channels;
        channels
            .permissions
            .insert(channel, permission::EVERYONE & !denied);
    }

    /// Deletes a channel.
    pub fn delete_channel(&self, channel: u64) {
        self.shared.lock().channels.deleted.insert(channel);
    }

    /// Makes a channel a thread of another.
    pub fn make_thread(&self, channel: u64, parent: u64) {
        let kinds = &mut self.shared.lock().channels.kinds;
        kinds.insert(channel, (PUBLIC_THREAD, parent));
    }

    /// Makes a channel a private thread of another.
    pub fn make_private_thread(&self, channel: u64, parent: u64) {
        let kinds = &mut self.shared.lock().channels.kinds;
        kinds.insert(channel, (PRIVATE_THREAD, parent));
    }

    /// Makes a channel a voice channel, with its chat.
    pub fn make_voice(&self, channel: u64) {
        let kinds = &mut self.shared.lock().channels.kinds;
        kinds.insert(channel, (VOICE, CATEGORY_ID));
    }

    /// What the bot has posted with its own token, oldest first.
    pub fn posts(&self) -> Vec<Message> {
        let mut messages = self.messages();
        messages.retain(|it| {
            it.raw()["webhook_id"].is_null() && it.raw()["edited_timestamp"].is_null()
        });
        messages
    }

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
