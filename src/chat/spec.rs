//! Commands as data: what registration, routing and the console's parser all read.

use std::{
    collections::HashMap,
    sync::{OnceLock, PoisonError, RwLock},
};

use strum::VariantArray;

use super::{message::Field, request::Value};
use crate::{game::Kind, text::Language};

/// A slash command or subcommand.
#[derive(Clone, Copy, Debug)]
pub struct CommandSpec {
    /// The command's words, such as `prix start`.
    pub path: &'static str,
    /// The command's options, required ones first.
    pub options: &'static [OptionSpec],
    /// Who may use it, and where.
    pub guards: &'static [Guard],
}

/// A condition that a member must meet to use a command, a button or a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    /// They are in a server.
    ServerOnly,
    /// They have Manage Server or Manage Messages.
    Moderator,
    /// They have one of those two, or are in a DM, where nobody has.
    ModeratorIfInServer,
    /// They have Manage Server.
    Manager,
    /// Moderators have not excluded them here.
    NotExcluded,
    /// Moderators have not excluded them here, or they have Manage Messages.
    NotExcludedUnlessModerating,
}

/// The lowest and highest numbers that an option takes.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// The lowest number allowed.
    pub least: u64,
    /// The highest number allowed.
    pub most: u64,
}

impl Bounds {
    fn contains(self, number: i64) -> bool {
        u64::try_from(number).is_ok_and(|number| (self.least..=self.most).contains(&number))
    }
}

/// An option of a command.
#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    /// The option's name.
    pub name: &'static str,
    /// What kind of value the option takes.
    pub kind: OptionKind,
    /// Whether it must be given.
    pub is_required: bool,
}

/// What an option takes.
#[derive(Clone, Copy, Debug)]
pub enum OptionKind {
    /// A whole number, between these bounds if there are any.
    Integer(Option<Bounds>),
    /// A line of text.
    Text,
    /// The name of a theme or a pack, with suggestions.
    Theme,
    /// The name of a pack, which may be a new one, with suggestions.
    Pack,
    /// The name of a time zone, with suggestions.
    Zone,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// `auto`, or the code of one of the bot's languages.
    Language,
    /// Yes or no.
    Boolean,
    /// A member.
    Member,
    /// A role.
    Role,
    /// A file.
    File,
}

impl OptionKind {
    /// Whether it takes a value.
    pub fn takes(self, value: &Value) -> bool {
        match (self, value) {
            (Self::Integer(bounds), Value::Integer(number)) => {
                bounds.is_none_or(|bounds| bounds.contains(*number))
            }
            (Self::Text | Self::Theme | Self::Pack | Self::Zone, Value::Text(text)) => {
                Field::fits(text)
            }
            (Self::Choice(_) | Self::Language, Value::Text(text)) => {
                self.choices().contains(&text.as_str())
            }
            (Self::Boolean, Value::Boolean(_))
            | (Self::Member, Value::Member(_))
            | (Self::Role, Value::Role(_))
            | (Self::File, Value::File(_)) => true,
            _ => false,
        }
    }

    /// The words that it takes, if it is a choice.
    pub fn choices(self) -> Vec<&'static str> {
        match self {
            Self::Choice(words) => words.to_vec(),
            Self::Language => Language::choices().collect(),
            Self::Boolean => vec!["true", "false"],
            Self::Integer(_)
            | Self::Text
            | Self::Theme
            | Self::Pack
            | Self::Zone
            | Self::Member
            | Self::Role
            | Self::File => Vec::new(),
        }
    }
}

impl CommandSpec {
    /// The first word of its path.
    pub fn root(&self) -> &'static str {
        self.path
            .split_once(' ')
            .map_or(self.path, |(root, _)| root)
    }

    /// The second word of its path, if it has one.
    pub fn subcommand(&self) -> Option<&'static str> {
        self.path.split_once(' ').map(|(_, subcommand)| subcommand)
    }

    /// What the language files call it, such as `prix-start`.
    pub fn key(&self) -> String {
        self.path.replace(' ', "-")
    }

    /// The games that it is about: the one that it is named after, or else all of them.
    pub fn kinds(&self) -> Vec<Kind> {
        match self.root().parse() {
            Ok(kind) => vec![kind],
            Err(_) => Kind::VARIANTS.to_vec(),
        }
    }

    /// Whether it works in servers only.
    pub fn is_server_only(&self) -> bool {
        self.guards.contains(&Guard::ServerOnly)
    }

    /// Whether it needs a moderator's rights.
    pub fn is_for_moderators(&self) -> bool {
        self.guards.contains(&Guard::Moderator) || self.guards.contains(&Guard::Manager)
    }
}

/// The links that depend on the application. The commands' ids may come while the bot is running.
#[derive(Debug, Default)]
pub struct CommandLinks {
    /// The ids that Discord gave to the commands, which make them clickable in a message.
    ids: RwLock<HashMap<String, String>>,
    /// The link that adds the bot to a server.
    pub invite: OnceLock<String>,
    /// The same link, which also grants the bot Manage Roles.
    pub invite_with_roles: OnceLock<String>,
}

impl CommandLinks {
    /// Replaces the commands' ids, which are given by name.
    pub fn set_ids(&self, ids: HashMap<String, String>) {
        *self.ids.write().unwrap_or_else(PoisonError::into_inner) = ids;
    }

    /// A command as a clickable mention, or as code where it has no id.
    pub fn mention(&self, path: &str) -> String {
        let ids = self.ids.read().unwrap_or_else(PoisonError::into_inner);
        match path.split(' ').next().and_then(|root| ids.get(root)) {
            Some(id) => format!("</{path}:{id}>"),
            None => format!("`/{path}`"),
        }
    }
}
