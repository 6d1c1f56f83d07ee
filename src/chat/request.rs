//! One thing that a member did.

use super::{
    action::{Action, MatchAction, MatchButton, QuickStart},
    message::Visibility,
    permission::BotRights,
};
use crate::ids::{ChannelId, CommunityId, InteractionId, RoleId, ServerId, UserId};

/// A command, a button press, a submitted form, a key typed in an option, or a message in the
/// chat. It has no `Debug`: a form may hold a secret.
#[derive(Clone)]
pub struct Request {
    /// Discord's id for it, by which a second delivery is recognised. The console has none.
    pub id: Option<InteractionId>,
    /// The member who made the request.
    pub member: Member,
    /// What the member may do in this channel.
    pub rights: Rights,
    /// What the bot may do here.
    pub bot_rights: BotRights,
    /// The channel in which the request was made.
    pub channel: Channel,
    /// The member's locale, such as `fr` or `en-GB`.
    pub locale: String,
    /// The largest file that the answer may carry, in bytes.
    pub file_limit: usize,
    /// Whether it may be impossible to answer. It then changes nothing until Discord has confirmed that
    /// it can be.
    pub is_overdue: bool,
    /// What the member did.
    pub input: Input,
}

/// A Discord account as it appears in one place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// The account.
    pub id: UserId,
    /// The account's display name here.
    pub name: String,
    /// Whether it is a bot.
    pub is_bot: bool,
}

/// A role in a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Role {
    /// Discord's id for it. That of @everyone is the server's.
    pub id: RoleId,
    /// Whether anyone may ping it.
    pub is_mentionable: bool,
}

/// The two permissions that the bot looks at.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rights {
    /// Manage Messages in this channel.
    pub manage_messages: bool,
    /// Manage Server.
    pub manage_server: bool,
}

/// A channel, a thread or a DM conversation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    /// Discord's id for it.
    pub id: ChannelId,
    /// The channel that it is a thread of. An interaction says so, and a message does not.
    pub parent: Option<ChannelId>,
    /// The server or conversation that the channel is part of.
    pub location: Location,
}

impl Channel {
    /// Whose settings and standings apply in it: its server's, or else its own.
    pub fn community(self) -> CommunityId {
        match self.location {
            Location::Server(server) => CommunityId(server.0),
            Location::BotDm | Location::Group => CommunityId(self.id.0),
        }
    }

    /// Whether it is in a server.
    pub fn is_in_server(self) -> bool {
        matches!(self.location, Location::Server(_))
    }

    /// Whether a member is alone in it with the bot.
    pub fn is_bot_dm(self) -> bool {
        self.location == Location::BotDm
    }
}

/// What a channel is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// A server, whether or not it has added the bot.
    Server(ServerId),
    /// The member's DM with the bot.
    BotDm,
    /// Another DM or a group DM.
    Group,
}

/// What a member did.
#[derive(Clone)]
pub enum Input {
    /// A slash command, with a path such as `prix start`.
    Command {
        path: String,
        options: Vec<(String, Value)>,
    },
    /// What has been typed so far in an option of a command, which asks for suggestions.
    Autocomplete {
        path: String,
        option: String,
        typed: String,
    },
    /// A button, on a message of this visibility.
    Button { id: String, on: Visibility },
    /// A form, with the visibility of the message whose button opened it, if one did.
    Form {
        id: String,
        fields: Vec<(String, String)>,
        on: Option<Visibility>,
    },
    /// A message in the chat, which may be a guess.
    Message { text: String },
}

/// The value of a command's option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A whole number.
    Integer(i64),
    /// Free text, or a choice.
    Text(String),
    /// Yes or no.
    Boolean(bool),
    /// A member.
    Member(Member),
    /// A role.
    Role(Role),
    /// A file.
    File(Attachment),
}

/// A file that a member has attached to a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachment {
    /// The file's name.
    pub name: String,
    /// Where the file is: its URL on Discord, or its path in the console.
    pub address: String,
}

impl Value {
    /// Its text, if it is text or a choice.
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

impl Request {
    /// Whether the bot may post a message of its own in the channel.
    pub fn lets_the_bot_post(&self) -> bool {
        self.channel.is_bot_dm() || self.bot_rights.missing_to_post().is_empty()
    }

    /// The visibility of the message that was pressed, if there is one to update.
    pub fn pressed_message(&self) -> Option<Visibility> {
        match self.input {
            Input::Command { .. } | Input::Autocomplete { .. } | Input::Message { .. } => None,
            Input::Button { on, .. } => Some(on),
            Input::Form { on, .. } => on,
        }
    }

    /// Whether it is a press whose answer is likely to go into the message that was pressed, or to be no
    /// message at all. A form's answer may well be a refusal, which is a message of its own.
    pub fn expects_an_update(&self) -> bool {
        let Input::Button { id, on } = &self.input else {
            return false;
        };
        match Action::read(id) {
            _ if *on == Visibility::Private => true,
            Some(Action::Page(_, owner) | Action::Overview(_, owner)) => owner == self.member.id,
            Some(Action::Match(button)) => button.action == MatchAction::Start,
            _ => false,
        }
    }

    /// Whether it is `/match`, or the button that stands for that command.
    pub fn asks_for_a_match(&self) -> bool {
        match &self.input {
            Input::Command { path, .. } => path == "match",
            Input::Button { id, .. } => {
                Action::read(id) == Some(Action::QuickStart(QuickStart::Match))
            }
            _ => false,
        }
    }

    /// The match's button that was pressed, if it was on one of that match's public pages.
    pub fn pressed_page(&self) -> Option<MatchButton> {
        let (Input::Button { id, .. } | Input::Form { id, .. }) = &self.input else {
            return None;
        };
        match Action::read(id)? {
            Action::Match(button) if self.pressed_message()? == Visibility::Public => Some(button),
            _ => None,
        }
    }

    /// What was typed in a form's field, if the form had that field.
    pub fn field(&self, name: &str) -> Option<&str> {
        let Input::Form { fields, .. } = &self.input else {
            return None;
        };
        fields
            .iter()
            .find(|(field, _)| field == name)
            .map(|(_, text)| text.as_str())
    }

    /// The value of a command's option, if it was given. Handlers read typed options instead.
    pub fn option(&self, name: &str) -> Option<&Value> {
        let Input::Command { options, .. } = &self.input else {
            return None;
        };
        let (_, value) = options.iter().find(|(option, _)| option == name)?;
        Some(value)
    }
}
