//! From our messages and forms to Discord's JSON.

use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    chat::{Button, Field, Form, Message, Tone, Visibility},
    ids::InteractionId,
};

/// The flag of a message that only its reader sees.
pub const EPHEMERAL: u32 = 64;
const BUTTONS_PER_ROW: usize = 5;

/// The first reply to an interaction.
#[derive(Serialize)]
pub struct Callback<T> {
    #[serde(rename = "type")]
    pub kind: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data: Option<T>,
}

/// A message's body. Every list is sent even when empty, so that an edit leaves nothing of the old
/// message.
#[derive(Serialize)]
pub struct Body<'a> {
    content: &'a str,
    embeds: Vec<Embed<'a>>,
    components: Vec<Row<'a>>,
    attachments: Vec<Value>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u32>,
}

#[derive(Serialize)]
struct Embed<'a> {
    title: &'a str,
    description: &'a str,
    color: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    image: Option<Value>,
}

#[derive(Serialize)]
struct Row<'a> {
    r#type: u8,
    components: Vec<Pressable<'a>>,
}

#[derive(Serialize)]
struct Pressable<'a> {
    r#type: u8,
    style: u8,
    label: &'a str,
    custom_id: String,
}

#[derive(Serialize)]
struct Mentions {
    parse: [&'static str; 0],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    users: Vec<String>,
}

/// A new message.
pub fn message(message: &Message) -> Body<'_> {
    Body {
        flags: (message.visibility == Visibility::Private).then_some(EPHEMERAL),
        ..edit(message)
    }
}

/// New contents for a message, whose visibility is fixed.
pub fn edit(message: &Message) -> Body<'_> {
    let picture = message.files.iter().find(|file| file.alt.is_some());
    let embed = message.card.as_ref().map(|card| Embed {
        title: &card.title,
        description: &card.body,
        color: match card.tone {
            Tone::Active => 0x58_65F2,
            Tone::Good => 0x23_A559,
            Tone::Bad => 0xDA_373C,
            Tone::Neutral => 0x80_848E,
        },
        image: picture.map(|picture| json!({"url": format!("attachment://{}", picture.name)})),
    });
    let attachments = message.files.iter().enumerate();
    Body {
        content: &message.text,
        embeds: Vec::from_iter(embed),
        components: message.buttons.chunks(BUTTONS_PER_ROW).map(row).collect(),
        attachments: attachments
            .map(|(id, file)| json!({"id": id, "filename": file.name, "description": file.alt}))
            .collect(),
        allowed_mentions: Mentions {
            parse: [],
            users: message.ping.iter().map(ToString::to_string).collect(),
        },
        flags: None,
    }
}

/// A modal, in the action-row form, which is the only one whose answer serenity reads.
///
/// Its id is new each time: phones fill a modal with what was last typed under the same id.
pub fn form(form: &Form, opened_by: InteractionId) -> Value {
    let row = |field: &Field| {
        let mut input = json!({
            "type": 4, "style": 1, "custom_id": field.name, "label": field.label, "placeholder": field.placeholder,
            "required": !field.is_optional, "max_length": Field::MAX_LENGTH,
        });
        if !field.value.is_empty() {
            input["value"] = field.value.as_str().into();
        }
        json!({"type": 1, "components": [input]})
    };
    let rows: Vec<Value> = form.fields.iter().map(row).collect();
    json!({"custom_id": format!("{}~{opened_by}", form.action), "title": form.title, "components": rows})
}

fn row(buttons: &[Button]) -> Row<'_> {
    let style = |tone| match tone {
        Tone::Active => 1,
        Tone::Neutral => 2,
        Tone::Good => 3,
        Tone::Bad => 4,
    };
    let buttons = buttons.iter();
    let components = buttons.map(|b| Pressable {
        r#type: 2,
        style: style(b.tone),
        label: &b.label,
        custom_id: b.action.to_string(),
    });
    Row {
        r#type: 1,
        components: components.collect(),
    }
}
