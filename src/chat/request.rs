//! One thing that a member did.

use super::Visibility;
use crate::ids::{ChannelId, InteractionId, ServerId, UserId};

/// A command, a button press or a submitted form. It has no `Debug`: a form may hold a secret.
#[derive(Clone)]
pub struct Request {
    /// Discord's id for it, by which a second delivery is recognised. The console has none.
    pub id: Option<InteractionId>,
    /// Who did it.
    pub member: Member,
    /// What they may do here.
    pub rights: Rights,
    /// The kind of place.
    pub place: Location,
    /// The channel, thread or conversation.
    pub channel: ChannelId,
    /// The member's locale, such as `fr` or `en-GB`.
    pub locale: String,
    /// The largest file that the answer may carry, in bytes.
    pub file_limit: usize,
    /// What they did.
    pub input: Input,
}

/// A Discord account as it appears in one place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// The account.
    pub id: UserId,
    /// Its display name here.
    pub name: String,
    /// Whether it is a bot.
    pub is_bot: bool,
}

/// The two permissions that the bot looks at.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rights {
    /// Manage Messages in this channel.
    pub manage_messages: bool,
    /// Manage Server.
    pub manage_server: bool,
}

/// Where a request comes from.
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
    /// A button, on a message of this visibility.
    Button { id: String, on: Visibility },
    /// A form, with the visibility of the message whose button opened it, if one did.
    Form {
        id: String,
        fields: Vec<(String, String)>,
        on: Option<Visibility>,
    },
}

/// The value of a command's option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A whole number.
    Integer(i64),
    /// Free text, or a choice.
    Text(String),
    /// A member.
    Member(Member),
}

impl Request {
    /// The Discord id of what has its own standings: the server, or else the conversation.
    pub fn community(&self) -> u64 {
        match self.place {
            Location::Server(server) => server.0,
            Location::BotDm | Location::Group => self.channel.0,
        }
    }

    /// Whether it comes from a server.
    pub fn is_in_server(&self) -> bool {
        matches!(self.place, Location::Server(_))
    }

    /// The visibility of the message that was pressed, if there is one to update.
    pub fn source(&self) -> Option<Visibility> {
        match self.input {
            Input::Command { .. } => None,
            Input::Button { on, .. } => Some(on),
            Input::Form { on, .. } => on,
        }
    }

    /// An integer option, if it was given and fits.
    pub fn integer<T: TryFrom<i64>>(&self, name: &str) -> Option<T> {
        match self.option(name)? {
            Value::Integer(number) => T::try_from(*number).ok(),
            _ => None,
        }
    }

    /// A text or choice option.
    pub fn text(&self, name: &str) -> Option<&str> {
        match self.option(name)? {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// A member option.
    pub fn member_option(&self, name: &str) -> Option<&Member> {
        match self.option(name)? {
            Value::Member(member) => Some(member),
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

    fn option(&self, name: &str) -> Option<&Value> {
        let Input::Command { options, .. } = &self.input else {
            return None;
        };
        options
            .iter()
            .find(|(option, _)| option == name)
            .map(|(_, value)| value)
    }
}
