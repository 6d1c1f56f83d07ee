//! From a message in the chat to our request.
//!
//! It is read from JSON, and only for the fields that are used. Serenity gives up on a message over
//! any field that it does not know how to read, and the guess in it would be lost without a word.

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;
use serenity::model::{
    channel::MessageType,
    id::{self, GuildId},
};

use crate::{
    chat::{BotRights, Channel, Input, Location, Member, Request, Rights},
    ids::{ChannelId, InteractionId, ServerId, UserId},
};

#[derive(Deserialize)]
struct ChatMessage {
    id: id::MessageId,
    channel_id: id::ChannelId,
    guild_id: Option<GuildId>,
    #[serde(rename = "type")]
    kind: MessageType,
    content: String,
    author: Author,
    member: Option<InServer>,
    webhook_id: Option<IgnoredAny>,
    #[serde(default)]
    attachments: Vec<IgnoredAny>,
    #[serde(default)]
    sticker_items: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
struct Author {
    id: id::UserId,
    username: String,
    global_name: Option<String>,
    #[serde(default)]
    bot: bool,
}

#[derive(Deserialize)]
struct InServer {
    nick: Option<String>,
}

/// Where a message was typed. The only DMs that a bot hears are its own.
pub fn channel(id: id::ChannelId, server: Option<GuildId>) -> Channel {
    Channel {
        id: ChannelId(id.get()),
        location: match server {
            Some(server) => Location::Server(ServerId(server.get())),
            None => Location::BotDm,
        },
    }
}

/// The request, if the message is text alone and somebody typed it. Discord's own notices have text
/// too: that of a boost is a number.
pub fn decode(json: &Value) -> Option<Request> {
    let message = ChatMessage::deserialize(json).ok()?;
    let is_typed = matches!(
        message.kind,
        MessageType::Regular | MessageType::InlineReply
    );
    let is_text_alone = message.attachments.is_empty() && message.sticker_items.is_empty();
    if !is_typed || !is_text_alone {
        return None;
    }
    let author = message.author;
    let nickname = message.member.and_then(|member| member.nick);
    Some(Request {
        id: Some(InteractionId(message.id.get())),
        member: Member {
            id: UserId(author.id.get()),
            name: nickname.or(author.global_name).unwrap_or(author.username),
            is_bot: author.bot || message.webhook_id.is_some(),
        },
        rights: Rights::default(),
        bot_rights: BotRights::default(),
        channel: channel(message.channel_id, message.guild_id),
        // A message has no locale, and its verdict is public and so in its game's language.
        locale: String::new(),
        file_limit: 0,
        input: Input::Message {
            text: message.content,
        },
    })
}
