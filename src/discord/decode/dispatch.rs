//! From serenity's events to the JSON that the rest of this module reads.
//!
//! An event that serenity cannot parse comes with its JSON intact. One that it can is turned back into
//! JSON, so that a single reader serves both.

use serde_json::{Value, json};
use serenity::all::{Event, Interaction, UnknownEvent, UserId};

/// An event that the bot acts on.
pub enum Dispatch {
    /// The data of an interaction.
    Interaction(Value),
    /// The data of a new message.
    Message(Value),
    /// A login has succeeded, for so many servers.
    Ready { servers: Option<usize> },
    /// A session has been resumed.
    Resumed,
}

/// `None` for an event that is of no use to the bot.
pub fn dispatch(event: Event) -> Option<Dispatch> {
    Some(match event {
        Event::InteractionCreate(event) => Dispatch::Interaction(as_sent(&event.interaction)),
        Event::MessageCreate(event) => {
            Dispatch::Message(serde_json::to_value(event.message).unwrap_or_default())
        }
        Event::Ready(event) => Dispatch::Ready {
            servers: Some(event.ready.guilds.len()),
        },
        Event::Resumed(_) => Dispatch::Resumed,
        Event::Unknown(UnknownEvent { kind, value, .. }) => match kind.as_str() {
            "INTERACTION_CREATE" => Dispatch::Interaction(value),
            "MESSAGE_CREATE" => Dispatch::Message(value),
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
fn as_sent(interaction: &Interaction) -> Value {
    // If the whole cannot be written, this much is enough to apologise for it.
    let envelope = |_| {
        json!({
            "id": interaction.id(),
            "application_id": interaction.application_id(),
            "token": interaction.token(),
        })
    };
    let mut data = serde_json::to_value(interaction).unwrap_or_else(envelope);
    data["type"] = u8::from(interaction.kind()).into();
    // Serenity makes up a user when none was sent, and no move may be played in that name.
    if data["user"]["id"] == UserId::default().to_string() {
        data["user"] = Value::Null;
    }
    data
}
