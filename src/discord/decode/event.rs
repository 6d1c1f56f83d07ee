//! What all events share: getting their JSON, naming a field that cannot be read, and accounts.

use std::borrow::Cow;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::json;
use serde_path_to_error::Segment;
use serenity::all::{Event, Interaction, InteractionType, UnknownEvent, UserId};

use crate::{chat::Member, game::typed_text::is_blank, ids};

/// The path of a field that is missing or has the wrong shape. It holds no value, since a value may
/// be a secret or a token.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(Cow<'static, str>);

impl Unreadable {
    /// The error for a field that is optional to serde, but that the bot cannot do without.
    pub(super) fn at(path: &'static str) -> Self {
        Self(path.into())
    }
}

/// Reads an event's data.
pub fn read<T: DeserializeOwned>(data: &str) -> Result<T, Unreadable> {
    // Keeping track of the path is slower, so it is done only after a failure.
    serde_json::from_str(data).map_err(|_| find_fault::<T>(data))
}

fn find_fault<T: DeserializeOwned>(data: &str) -> Unreadable {
    let data = &mut serde_json::Deserializer::from_str(data);
    let mut path = Vec::new();
    if let Err(error) = serde_path_to_error::deserialize::<_, T>(data) {
        path.extend(error.path().iter().map(step));
        path.extend(missing_field(&error.inner().to_string()).map(str::to_owned));
    }
    if path.is_empty() {
        return Unreadable::at("d");
    }
    Unreadable(path.join(".").into())
}

/// Some objects have members' ids for keys, and those stay out of the log.
fn step(segment: &Segment) -> String {
    match segment {
        Segment::Map { key } if key.starts_with(|first: char| first.is_ascii_digit()) => "*".into(),
        Segment::Unknown => "*".into(),
        Segment::Seq { index } => index.to_string(),
        _ => segment.to_string(),
    }
}

/// The path of a missing field ends at its parent. Its own name is only in serde's message.
fn missing_field(message: &str) -> Option<&str> {
    let (name, _) = message.strip_prefix("missing field `")?.split_once('`')?;
    Some(name)
}

/// An account.
#[derive(Deserialize)]
pub struct User {
    id: UserId,
    username: Option<String>,
    global_name: Option<String>,
    bot: Option<bool>,
}

impl User {
    /// Whether serenity has made it up, as it does when an interaction names no user. No move may be
    /// played in that name.
    pub fn is_made_up(&self) -> bool {
        self.id == UserId::default()
    }

    /// The account as it appears in a place where it may have a nickname.
    pub fn as_member(&self, nickname: Option<&str>) -> Member {
        let names = [
            nickname,
            self.global_name.as_deref(),
            self.username.as_deref(),
        ];
        let name = names.into_iter().flatten().find(|name| !is_blank(name));
        Member {
            id: ids::UserId(self.id.get()),
            name: name.unwrap_or_default().to_owned(),
            is_bot: self.bot.unwrap_or_default(),
        }
    }
}

/// What a server calls an account.
#[derive(Deserialize)]
pub struct Nickname {
    /// The nickname, if the account has one in that server.
    pub nick: Option<String>,
}

/// An event that the bot acts on.
pub enum Dispatch {
    /// The data of an interaction.
    Interaction(String),
    /// The data of a new message.
    Message(String),
    /// A login has succeeded, and the bot is in this many servers.
    Ready { servers: Option<usize> },
    /// A session has been resumed.
    Resumed,
}

/// An event's JSON, or `None` for an event that is of no use to the bot.
///
/// An event that serenity cannot parse comes with its JSON intact. One that it can is turned back into
/// JSON, so that a single reader serves both. That is text, which costs less to make than a tree of values.
pub fn dispatch(event: Event) -> Option<Dispatch> {
    Some(match event {
        Event::InteractionCreate(event) => Dispatch::Interaction(as_sent(&event.interaction)),
        Event::MessageCreate(event) => {
            Dispatch::Message(serde_json::to_string(&event.message).unwrap_or_default())
        }
        Event::Ready(event) => Dispatch::Ready {
            servers: Some(event.ready.guilds.len()),
        },
        Event::Resumed(_) => Dispatch::Resumed,
        Event::Unknown(UnknownEvent { kind, value, .. }) => match kind.as_str() {
            "INTERACTION_CREATE" => Dispatch::Interaction(value.to_string()),
            "MESSAGE_CREATE" => Dispatch::Message(value.to_string()),
            "READY" => Dispatch::Ready {
                servers: value["guilds"].as_array().map(Vec::len),
            },
            "RESUMED" => Dispatch::Resumed,
            _ => return None,
        },
        _ => return None,
    })
}

/// An interaction as Discord sent it, as far as serenity has kept that.
fn as_sent(interaction: &Interaction) -> String {
    /// Serenity does not write an interaction's type.
    #[derive(Serialize)]
    struct WithType<'a> {
        #[serde(rename = "type")]
        kind: InteractionType,
        #[serde(flatten)]
        interaction: &'a Interaction,
    }

    let kind = interaction.kind();
    // If the whole cannot be written, these fields are enough to apologise for it.
    let envelope = |_| {
        let fields = json!({
            "type": kind,
            "id": interaction.id(),
            "application_id": interaction.application_id(),
            "token": interaction.token(),
        });
        fields.to_string()
    };
    serde_json::to_string(&WithType { kind, interaction }).unwrap_or_else(envelope)
}
