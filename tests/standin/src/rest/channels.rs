//! What a bot does in a channel with its own token: posts and reactions, within its permissions.

use serde_json::Value;

use super::compose::{self, unknown_message};
use crate::refusal::{Refusal, Verdict, require};
use crate::state::{State, items, number, text};
use crate::{File, GUILD, Message, permission};

/// The codes of refusals that a bot could not have foreseen, since it is not told when a channel
/// or a message is deleted, or a permission taken away.
pub(super) const UNFORESEEABLE: [u32; 5] = [10003, 10008, 50001, 50013, 160_002];

/// The largest file that a bot may post, in bytes.
const FILE_LIMIT: usize = 10 << 20;

pub(super) fn post(
    state: &mut State,
    channel: u64,
    data: &Value,
    uploads: Vec<File>,
) -> Verdict<Value> {
    let to_send = if state.channels.is_thread(channel) {
        permission::SEND_MESSAGES_IN_THREADS
    } else {
        permission::SEND_MESSAGES
    };
    let to_attach = if uploads.is_empty() {
        0
    } else {
        permission::ATTACH_FILES
    };
    let granted = permit(state, channel, to_send | to_attach)?;
    let nonce = &data["nonce"];
    require!(
        nonce.is_i64() || text(nonce).len() <= 25,
        "the nonce is over 25 characters"
    );
    let nonce = (data["enforce_nonce"] == true && !nonce.is_null()).then(|| nonce.to_string());
    if let Some(earlier) = nonce.as_ref().and_then(|it| state.channels.nonces.get(it)) {
        return Ok(earlier.raw().clone());
    }
    require!(
        data["flags"].as_u64().unwrap_or_default() & 1 << 6 == 0,
        "a post cannot be ephemeral"
    );
    let replies_to = reference(state, channel, granted, &data["message_reference"])?;

    let mut shown = data.clone();
    if granted & permission::EMBED_LINKS == 0 {
        shown["embeds"] = Value::Null;
    }
    let blank = Message::blank_post(state.next_id(), channel, replies_to);
    let files = compose::attach(state, FILE_LIMIT, &[], &data["attachments"], uploads)?;
    let mut message = blank.written(&shown, files, false);
    let said = replies_to.and_then(|id| state.channels.said.get(&id));
    let guild = said.map_or(Some(GUILD), |said| said.guild);
    message.pings = pings(data, said.map(|said| said.author));
    let message = compose::publish(state, message, data)?;

    if let Some(said) = replies_to.and_then(|id| state.channels.said.get_mut(&id)) {
        said.replies.push(message.clone());
    }
    state
        .channels
        .nonces
        .extend(nonce.map(|nonce| (nonce, message.clone())));
    // A bot hears its own messages.
    let mut echo = message.raw().clone();
    if let Some(guild) = guild {
        echo["guild_id"] = guild.to_string().into();
    }
    state
        .gateway
        .dispatch_message("MESSAGE_CREATE", &echo, state.config.lean);
    Ok(message.raw().clone())
}

/// Editing its own post takes a bot no permission but that of seeing the channel.
pub(super) fn edit(state: &mut State, channel: u64, message: &str, data: &Value) -> Verdict<Value> {
    permit(state, channel, permission::VIEW_CHANNEL)?;
    let found = message.parse().ok().and_then(|id| state.messages.get(&id));
    let found = found.filter(|it| it.channel() == channel && !it.ephemeral());
    let current = compose::existing(state, found.ok_or_else(unknown_message)?)?;
    let edited = compose::publish(state, current.written(data, Vec::new(), true), data)?;
    Ok(edited.raw().clone())
}

pub(super) fn react(state: &mut State, channel: u64, message: &str, emoji: &str) -> Verdict {
    let needed = permission::ADD_REACTIONS | permission::READ_MESSAGE_HISTORY;
    permit(state, channel, needed)?;
    let emoji = percent_encoding::percent_decode_str(emoji).decode_utf8_lossy();
    if emoji.is_ascii() {
        return Err(Refusal::new(400, 10014, "Unknown Emoji"));
    }
    if state.config.lean {
        return Ok(());
    }
    let said = message
        .parse()
        .ok()
        .and_then(|id| state.channels.said.get_mut(&id));
    let said = said.filter(|said| said.channel == channel && !said.is_deleted);
    said.ok_or_else(unknown_message)?
        .reactions
        .push(emoji.into_owned());
    Ok(())
}

/// Checks that the bot has some permissions in a channel, and returns all those that it has.
fn permit(state: &State, channel: u64, needed: u64) -> Verdict<u64> {
    if state.channels.deleted.contains(&channel) {
        return Err(Refusal::new(404, 10003, "Unknown Channel"));
    }
    let granted = state.channels.permissions(channel);
    if granted & permission::VIEW_CHANNEL == 0 {
        return Err(Refusal::new(403, 50001, "Missing Access"));
    }
    if granted & needed != needed {
        return Err(Refusal::new(403, 50013, "Missing Permissions"));
    }
    Ok(granted)
}

/// The message that a post replies to. One that is gone fails the post, unless the post allows it.
fn reference(state: &State, channel: u64, granted: u64, reference: &Value) -> Verdict<Option<u64>> {
    let Some(id) = number(&reference["message_id"]) else {
        return Ok(None);
    };
    if granted & permission::READ_MESSAGE_HISTORY == 0 {
        let reason = "Cannot reply without permission to read message history";
        return Err(Refusal::new(403, 160_002, reason));
    }
    let said = state.channels.said.get(&id);
    let exists =
        state.config.lean || said.is_some_and(|it| it.channel == channel && !it.is_deleted);
    require!(
        exists || reference["fail_if_not_exists"] == false,
        "the message replied to is unknown"
    );
    Ok(exists.then_some(id))
}

/// The members whom a post both names and allows, and the author that it replies to if it allows that.
fn pings(data: &Value, replied_to: Option<u64>) -> Vec<u64> {
    let allowed = &data["allowed_mentions"];
    let mut pings = Vec::new();
    for (kind, sign) in [("users", "@"), ("roles", "@&")] {
        let is_named = |id: &u64| text(&data["content"]).contains(&format!("<{sign}{id}>"));
        pings.extend(
            items(&allowed[kind])
                .iter()
                .filter_map(number)
                .filter(is_named),
        );
    }
    if allowed.is_null() || allowed["replied_user"] == true {
        pings.extend(replied_to);
    }
    pings
}
