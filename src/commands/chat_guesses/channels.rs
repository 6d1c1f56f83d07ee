//! Where guesses may be typed. It is a copy in memory of what is stored, so that a message anywhere
//! else costs no database call.

use std::{
    collections::HashSet,
    sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard},
    time::Duration,
};

use tokio::{sync::Mutex, time::Instant};

use crate::{
    chat::{Channel, Location, Refusal},
    db::{Store, StoreError, Ticket},
    ids::ChannelId,
    store::chat_channels,
};

const PATIENCE: Duration = Duration::from_secs(10);

/// Whether the bot reads messages at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ChatAccess {
    /// The host has not asked for it.
    #[default]
    NotAllowed,
    /// The host has, but the portal's switch is off.
    Unreadable,
    /// It does.
    Granted,
}

/// The channels whose messages the bot looks at.
#[derive(Default)]
pub struct ChatChannels {
    known: RwLock<Known>,
    /// Reloads take turns, so that an older list never replaces a newer one.
    reloading: Mutex<()>,
}

#[derive(Default)]
struct Known {
    access: ChatAccess,
    channels: HashSet<ChannelId>,
}

impl ChatChannels {
    /// Says whether the bot reads messages from now on.
    pub fn set_access(&self, access: ChatAccess) {
        self.write().access = access;
    }

    /// Checks that it does.
    pub fn check_access(&self) -> Result<(), Refusal> {
        match self.read().access {
            ChatAccess::NotAllowed => Err(Refusal::ChatNotAllowed),
            ChatAccess::Unreadable => Err(Refusal::ChatUnreadable),
            ChatAccess::Granted => Ok(()),
        }
    }

    /// Whether guesses may be typed in a channel.
    pub fn is_on(&self, channel: Channel) -> bool {
        let known = self.read();
        let is_chosen = match channel.location {
            Location::Server(_) => {
                let is_listed = |id| known.channels.contains(&id);
                is_listed(channel.id) || channel.parent.is_some_and(is_listed)
            }
            Location::BotDm => true,
            Location::Group => false,
        };
        is_chosen && known.access == ChatAccess::Granted
    }

    /// The channel that this is a thread of, if guesses may be typed in that channel.
    pub fn listening_parent(&self, thread: Channel) -> Option<ChannelId> {
        let known = self.read();
        thread.parent.filter(|it| known.channels.contains(it))
    }

    /// Listens in a thread whose game has just been stored, with no wait for the next reload.
    pub async fn add_thread(&self, thread: ChannelId) {
        let _reloading = self.reloading.lock().await;
        self.write().channels.insert(thread);
    }

    /// Reads the channels again, since this process or another may have changed them. A failure is
    /// logged, and the next reload makes up for it.
    pub async fn reload(&self, store: &Store) {
        let _reloading = self.reloading.lock().await;
        let read = async {
            chat_channels::all(&mut *store.lookup(Instant::now() + PATIENCE).await?).await
        };
        match read.await {
            Ok(channels) => self.write().channels = channels.into_iter().collect(),
            Err(error) => {
                tracing::warn!(%error, "the channels with typed guesses could not be read")
            }
        }
    }

    /// Turns a channel off because the bot can no longer answer there. False if it was off.
    pub async fn give_up(&self, store: &Store, channel: ChannelId) -> Result<bool, StoreError> {
        let removed = store.write(Ticket::within(PATIENCE), (), move |db, ()| {
            Box::pin(async move {
                let was_a_thread = chat_channels::remove_thread(db, channel).await?;
                Ok(chat_channels::remove(db, channel).await? || was_a_thread)
            })
        });
        let was_on = removed.await?;
        self.reload(store).await;
        Ok(was_on)
    }

    fn read(&self) -> RwLockReadGuard<'_, Known> {
        self.known.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Known> {
        self.known.write().unwrap_or_else(PoisonError::into_inner)
    }
}
