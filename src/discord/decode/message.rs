//! A message in the chat, which may be a guess.

use serde::{Deserialize, de::IgnoredAny};
use serenity::all::{ChannelId, GuildId, MessageId, MessageType};

use super::event::{Nickname, Unreadable, User, read};
use crate::{
    chat::{BotRights, Channel, Input, Location, Request, Rights},
    ids,
};

#[derive(Deserialize)]
struct ChatMessage {
    id: MessageId,
    channel_id: ChannelId,
    guild_id: Option<GuildId>,
    #[serde(rename = "type")]
    kind: MessageType,
    content: String,
    author: User,
    member: Option<Nickname>,
    webhook_id: Option<IgnoredAny>,
    attachments: Option<Vec<IgnoredAny>>,
    sticker_items: Option<Vec<IgnoredAny>>,
}

/// A message that somebody typed.
pub struct TypedMessage {
    /// The message's id.
    pub id: MessageId,
    /// The channel that it was typed in.
    pub channel: ChannelId,
    /// Who typed what.
    pub request: Request,
}

/// The message, if it is text alone and somebody typed it. Discord's own notices have text
/// too: a boost's text is a number.
pub fn message(data: &str) -> Result<Option<TypedMessage>, Unreadable> {
    let message: ChatMessage = read(data)?;
    let is_typed = matches!(
        message.kind,
        MessageType::Regular | MessageType::InlineReply
    );
    let extras = [message.attachments, message.sticker_items];
    let is_text_alone = extras.iter().flatten().all(Vec::is_empty);
    if !is_typed || !is_text_alone {
        return Ok(None);
    }
    let nickname = message.member.and_then(|member| member.nick);
    let mut member = message.author.as_member(nickname.as_deref());
    member.is_bot |= message.webhook_id.is_some();
    let text = message.content;
    let request = Request {
        id: Some(ids::InteractionId(message.id.get())),
        member,
        rights: Rights::default(),
        bot_rights: BotRights::default(),
        channel: Channel {
            id: ids::ChannelId(message.channel_id.get()),
            parent: None,
            // The only DMs that a bot hears are its own.
            location: match message.guild_id {
                Some(server) => Location::Server(ids::ServerId(server.get())),
                None => Location::BotDm,
            },
        },
        // A message has no locale, and its verdict is public and so in its game's language.
        locale: String::new(),
        file_limit: 0,
        is_overdue: false,
        input: Input::Message { text },
    };
    Ok(Some(TypedMessage {
        id: message.id,
        channel: message.channel_id,
        request,
    }))
}
