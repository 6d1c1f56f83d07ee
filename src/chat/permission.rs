//! What the bot may do in a channel. Answering an interaction needs none of it.

use strum::{IntoStaticStr, VariantArray};

/// A permission that the bot needs in order to speak in a channel by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Permission {
    /// To do anything there.
    ViewChannel,
    /// To post, outside a thread.
    SendMessages,
    /// To post in a thread.
    SendMessagesInThreads,
    /// To post a card.
    EmbedLinks,
    /// To reply to a message, or react to it.
    ReadMessageHistory,
    /// To react.
    AddReactions,
    /// To use the chat of a voice channel.
    Connect,
}

/// The kinds of channel that ask different things of the bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ChannelKind {
    /// A text channel, or a DM.
    #[default]
    Text,
    /// A public thread, or a forum's post.
    Thread,
    /// A thread that the bot must also have been added to. Its permissions may not show that.
    PrivateThread,
    /// The chat of a voice channel or of a stage.
    Voice,
}

impl ChannelKind {
    /// Whether it is a thread of either kind.
    pub fn is_thread(self) -> bool {
        matches!(self, Self::Thread | Self::PrivateThread)
    }
}

/// The bot's permissions in the channel of a request. By default it has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct BotRights {
    granted: [bool; Permission::VARIANTS.len()],
    /// The kind of that channel.
    pub channel_kind: ChannelKind,
}

impl BotRights {
    /// The permissions for which `has` is true.
    pub fn new(has: impl Fn(Permission) -> bool, channel_kind: ChannelKind) -> Self {
        Self {
            granted: std::array::from_fn(|index| has(Permission::VARIANTS[index])),
            channel_kind,
        }
    }

    /// What the bot lacks in order to post in the channel.
    pub fn missing_to_post(self) -> Vec<Permission> {
        let to_send = if self.channel_kind.is_thread() {
            Permission::SendMessagesInThreads
        } else {
            Permission::SendMessages
        };
        let mut missing = self.missing(&[Permission::ViewChannel, to_send, Permission::EmbedLinks]);
        if self.channel_kind == ChannelKind::Voice {
            missing.extend(self.missing(&[Permission::Connect]));
        }
        missing
    }

    /// What the bot lacks in order to reply and react to members' messages in the channel.
    pub fn missing_to_reply(self) -> Vec<Permission> {
        let mut missing = self.missing_to_post();
        missing.extend(self.missing(&[Permission::ReadMessageHistory, Permission::AddReactions]));
        missing
    }

    fn missing(self, needed: &[Permission]) -> Vec<Permission> {
        let is_missing = |permission: &Permission| !self.granted[*permission as usize];
        needed.iter().copied().filter(is_missing).collect()
    }
}
