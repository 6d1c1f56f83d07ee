//! Where guesses may be typed. It is a copy in memory of what is stored, so that a message anywhere
//! else costs no database call.

use std::{
    collections::HashSet,
    sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard},
};

use tokio::sync::Mutex;

use crate::{
    chat::{Channel, Location, Refusal},
    ids::ChannelId,
};

/// Whether the bot reads messages at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ChatAccess {
    /// The host has not asked for it.
    #[default]
    NotAllowed,
    /// The host has asked for it, but the portal's switch is off.
    Unreadable,
    /// The bot reads messages.
    Granted,
}

/// The channels whose messages the bot looks at.
#[derive(Default)]
pub struct TypingChannels {
    known: RwLock<Known>,
    /// Reloads take turns, so that an older list never replaces a newer one.
    reloading: Mutex<()>,
}

#[derive(Default)]
struct Known {
    access: ChatAccess,
    channels: HashSet<ChannelId>,
}

impl TypingChannels {
    /// Says whether the bot reads messages from now on.
    pub fn set_access(&self, access: ChatAccess) {
        self.write().access = access;
    }

    /// Checks that the bot reads messages.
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

    /// Replaces the channels with those that a read of the database returns.
    pub async fn replace_with<E>(
        &self,
        read: impl Future<Output = Result<Vec<ChannelId>, E>>,
    ) -> Result<(), E> {
        let _reloading = self.reloading.lock().await;
        let channels = read.await?;
        self.write().channels = channels.into_iter().collect();
        Ok(())
    }

    fn read(&self) -> RwLockReadGuard<'_, Known> {
        self.known.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Known> {
        self.known.write().unwrap_or_else(PoisonError::into_inner)
    }
}
