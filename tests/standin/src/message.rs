//! A message, as a member's client would get it.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::APPLICATION_ID;
use crate::state::{Origin, items, number, text};

pub(crate) const EPHEMERAL: u64 = 1 << 6;
pub(crate) const LOADING: u64 = 1 << 7;
pub(crate) const TIMESTAMP: &str = "2026-01-01T00:00:00.000000+00:00";

/// One version of a message. [`Discord::latest`](crate::Discord::latest) gives the current one.
#[derive(Clone, Debug)]
pub struct Message {
    raw: Arc<Value>,
    files: Vec<File>,
    /// The user who caused it, and who alone sees it if it is ephemeral.
    pub(crate) owner: u64,
    pub(crate) pings: Vec<u64>,
    pub(crate) deleted: bool,
}

/// A button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// Its label, or its emoji if it has none.
    pub label: String,
    /// Empty for a link.
    pub custom_id: String,
    /// 1 primary, 2 secondary, 3 success, 4 danger, 5 link.
    pub style: u64,
    /// Whether it is greyed out.
    pub disabled: bool,
}

/// An uploaded file.
#[derive(Clone)]
pub struct File {
    /// Its file name.
    pub name: String,
    /// Its alt text.
    pub description: Option<String>,
    /// Its content.
    pub bytes: Arc<[u8]>,
    /// Its index in the upload, then its attachment id.
    pub(crate) id: u64,
}

impl std::fmt::Debug for File {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} ({} bytes)", self.name, self.bytes.len())
    }
}

impl Message {
    /// Its id.
    pub fn id(&self) -> u64 {
        number(&self.raw["id"]).unwrap_or_default()
    }

    /// The id of its channel.
    pub fn channel(&self) -> u64 {
        number(&self.raw["channel_id"]).unwrap_or_default()
    }

    /// Its `content` alone.
    pub fn content(&self) -> &str {
        text(&self.raw["content"])
    }

    /// All that a member can read, one part a line: content, embeds, button labels, file names and
    /// alt texts.
    pub fn text(&self) -> String {
        let mut parts = vec![self.content()];
        for embed in self.embeds() {
            parts.extend(
                [
                    &embed["author"]["name"],
                    &embed["title"],
                    &embed["description"],
                ]
                .map(text),
            );
            for field in items(&embed["fields"]) {
                parts.extend([&field["name"], &field["value"]].map(text));
            }
            parts.push(text(&embed["footer"]["text"]));
        }
        parts.extend(self.components().map(|component| text(&component["label"])));
        for file in &self.files {
            parts.extend([
                file.name.as_str(),
                file.description.as_deref().unwrap_or_default(),
            ]);
        }
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    /// Its embeds.
    pub fn embeds(&self) -> &[Value] {
        items(&self.raw["embeds"])
    }

    /// Whether only one user sees it.
    pub fn ephemeral(&self) -> bool {
        self.flags() & EPHEMERAL != 0
    }

    /// Whether it still shows "thinking".
    pub fn loading(&self) -> bool {
        self.flags() & LOADING != 0
    }

    /// For a post in a channel, the members and roles that it notified.
    pub fn pings(&self) -> &[u64] {
        &self.pings
    }

    /// Whether the bot had deleted it.
    pub fn deleted(&self) -> bool {
        self.deleted
    }

    /// Its buttons, row after row.
    pub fn buttons(&self) -> Vec<Button> {
        let button = |raw: &Value| Button {
            label: raw["label"]
                .as_str()
                .unwrap_or(text(&raw["emoji"]["name"]))
                .into(),
            custom_id: text(&raw["custom_id"]).into(),
            style: raw["style"].as_u64().unwrap_or_default(),
            disabled: raw["disabled"] == true,
        };
        self.components()
            .filter(|component| component["type"] == 2)
            .map(button)
            .collect()
    }

    /// Its files, including those shown in embeds.
    pub fn files(&self) -> &[File] {
        &self.files
    }

    /// The message object, with everything that reaches a client, custom ids included.
    pub fn raw(&self) -> &Value {
        &self.raw
    }

    fn flags(&self) -> u64 {
        self.raw["flags"].as_u64().unwrap_or_default()
    }

    fn components(&self) -> impl Iterator<Item = &Value> {
        items(&self.raw["components"])
            .iter()
            .flat_map(|row| items(&row["components"]))
    }

    pub(crate) fn blank(id: u64, origin: &Origin, flags: u64) -> Self {
        let application = APPLICATION_ID.to_string();
        let mut raw = bare(id, origin.channel, bot_user());
        raw["type"] = if origin.kind == 2 { 20 } else { 19 }.into();
        raw["flags"] = if origin.forced_ephemeral {
            flags | EPHEMERAL
        } else {
            flags
        }
        .into();
        raw["webhook_id"] = application.as_str().into();
        raw["application_id"] = application.into();
        raw["interaction_metadata"] = Value::clone(&origin.metadata);
        Self {
            raw: Arc::new(raw),
            files: Vec::new(),
            owner: origin.user,
            pings: Vec::new(),
            deleted: false,
        }
    }

    /// A message that the bot posts with its own token.
    pub(crate) fn blank_post(id: u64, channel: u64, replies_to: Option<u64>) -> Self {
        let mut raw = bare(id, channel, bot_user());
        if let Some(message) = replies_to {
            raw["type"] = 19.into();
            raw["message_reference"] = json!({
                "type": 0, "channel_id": channel.to_string(), "message_id": message.to_string(),
            });
        }
        Self {
            raw: Arc::new(raw),
            files: Vec::new(),
            owner: APPLICATION_ID,
            pings: Vec::new(),
            deleted: false,
        }
    }

    /// The next version: absent fields are kept, null ones are cleared, and visibility never
    /// changes.
    pub(crate) fn written(mut self, data: &Value, files: Vec<File>, edit: bool) -> Self {
        let flags = self.flags() & !LOADING;
        let raw = Arc::make_mut(&mut self.raw);
        raw["flags"] = flags.into();
        for (key, cleared) in [
            ("content", json!("")),
            ("embeds", json!([])),
            ("components", json!([])),
        ] {
            if let Some(value) = data.get(key) {
                raw[key] = if value.is_null() {
                    cleared
                } else {
                    value.clone()
                };
            }
        }
        if edit {
            raw["edited_timestamp"] = TIMESTAMP.into();
        }
        let embedded = |file: &File| {
            let url = format!("attachment://{}", file.name);
            items(&raw["embeds"])
                .iter()
                .flat_map(embed_images)
                .any(|image| image == url)
        };
        raw["attachments"] = files
            .iter()
            .filter(|file| !embedded(file))
            .map(attachment)
            .collect();
        self.files = files;
        self
    }
}

/// What every message has.
pub(crate) fn bare(id: u64, channel: u64, author: Value) -> Value {
    json!({
        "id": id.to_string(), "channel_id": channel.to_string(), "author": author,
        "type": 0, "flags": 0, "content": "", "embeds": [], "components": [], "attachments": [],
        "timestamp": TIMESTAMP, "edited_timestamp": null, "tts": false, "pinned": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [],
    })
}

pub(crate) fn embed_images(embed: &Value) -> [&str; 4] {
    [
        &embed["image"]["url"],
        &embed["thumbnail"]["url"],
        &embed["author"]["icon_url"],
        &embed["footer"]["icon_url"],
    ]
    .map(text)
}

fn attachment(file: &File) -> Value {
    let url = format!("https://cdn.invalid/attachments/{}/{}", file.id, file.name);
    json!({
        "id": file.id.to_string(), "filename": file.name, "description": file.description,
        "size": file.bytes.len(), "url": url, "proxy_url": url,
    })
}

pub(crate) fn bot_user() -> Value {
    json!({
        "id": APPLICATION_ID.to_string(), "username": "Devinette", "discriminator": "0001",
        "global_name": null, "avatar": null, "bot": true,
    })
}
