//! A message in the chat, which may be a guess.

use serde::{Deserialize, de::IgnoredAny};
use twilight_model::channel::message::MessageType;

use super::{
    event::{Unreadable, read},
    parts::{Nickname, Snowflake, User},
};
use crate::{
    chat::{BotRights, Channel, Input, Location, Request, Rights},
    ids::{ChannelId, InteractionId, ServerId},
};

#[derive(Deserialize)]
struct ChatMessage {
    id: Snowflake,
    channel_id: Snowflake,
    guild_id: Option<Snowflake>,
    #[serde(rename = "type")]
    kind: MessageType,
    content: String,
    author: User,
    member: Option<Nickname>,
    webhook_id: Option<IgnoredAny>,
    attachments: Option<Vec<IgnoredAny>>,
    sticker_items: Option<Vec<IgnoredAny>>,
}

/// The request, if the message is text alone and somebody typed it. Discord's own notices have text
/// too: that of a boost is a number.
pub fn message(frame: &str) -> Result<Option<Request>, Unreadable> {
    let message: ChatMessage = read(frame)?;
    let is_typed = matches!(message.kind, MessageType::Regular | MessageType::Reply);
    let extras = [message.attachments, message.sticker_items];
    let is_text_alone = extras.iter().flatten().all(Vec::is_empty);
    if !is_typed || !is_text_alone {
        return Ok(None);
    }
    let nickname = message.member.and_then(|member| member.nick);
    let mut member = message.author.as_member(nickname.as_deref());
    member.is_bot |= message.webhook_id.is_some();
    Ok(Some(Request {
        id: Some(InteractionId(message.id.get())),
        member,
        rights: Rights::default(),
        bot_rights: BotRights::default(),
        channel: Channel {
            id: ChannelId(message.channel_id.get()),
            // The only DMs that a bot hears are its own.
            location: match message.guild_id {
                Some(server) => Location::Server(ServerId(server.get())),
                None => Location::BotDm,
            },
        },
        // A message has no locale, and its verdict is public and so in its game's language.
        locale: String::new(),
        file_limit: 0,
        input: Input::Message {
            text: message.content,
        },
    }))
}
