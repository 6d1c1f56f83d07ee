//! An interaction: who acted, where, and with what rights.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, GuildId, InteractionContext, InteractionId,
    InteractionType, MessageFlags, MessageId, Permissions,
};

use super::{
    event::{Unreadable, User, read},
    input::{self, InteractionData},
    permissions::PermissionSet,
};
use crate::{
    chat::{BotRights, Channel, ChannelKind, Location, Permission, Request, Rights, Visibility},
    discord::webhook::Address,
    ids,
};

/// What Discord lets every server upload, for a payload that does not say.
const USUAL_FILE_LIMIT: usize = 10 * 1024 * 1024;
/// Discord takes no request over 25 MiB, whatever a server may upload. The last MiB is left for the
/// message itself.
const LARGEST_UPLOAD: usize = 24 * 1024 * 1024;
/// The key that stands for a server among those who have installed the app.
const SERVER_INSTALL: &str = "0";

#[derive(Deserialize)]
struct Interaction {
    id: InteractionId,
    application_id: ApplicationId,
    token: String,
    #[serde(rename = "type")]
    kind: InteractionType,
    data: InteractionData,
    /// In a server, the account that acted is in `member`. Elsewhere it is in `user`.
    member: Option<ServerMember>,
    user: Option<User>,
    guild_id: Option<GuildId>,
    channel_id: Option<ChannelId>,
    channel: Option<PartialChannel>,
    context: Option<InteractionContext>,
    message: Option<PressedMessage>,
    locale: Option<String>,
    app_permissions: Option<PermissionSet>,
    attachment_size_limit: Option<usize>,
    #[serde(default)]
    authorizing_integration_owners: Value,
}

#[derive(Deserialize)]
struct ServerMember {
    user: Option<User>,
    nick: Option<String>,
    permissions: Option<PermissionSet>,
}

#[derive(Deserialize)]
struct PartialChannel {
    id: Option<ChannelId>,
    #[serde(rename = "type")]
    kind: Option<ChannelType>,
    /// A thread's channel, or any other channel's category.
    parent_id: Option<ChannelId>,
}

#[derive(Deserialize)]
struct PressedMessage {
    id: Option<MessageId>,
    flags: Option<MessageFlags>,
}

/// An interaction that has been read.
pub struct Received {
    /// What the member did.
    pub request: Request,
    /// Where to answer.
    pub address: Address,
    /// The message that was pressed, if one was.
    pub pressed_message: Option<MessageId>,
    /// Whether the app is known to be installed where it happened, and not only by a member.
    pub is_installed_here: bool,
}

/// Reads an interaction.
pub fn interaction(data: &str) -> Result<Received, Unreadable> {
    let mut it: Interaction = read(data)?;
    // Serenity drops the context of a form, so its id says whether it is in a DM with the bot.
    if it.kind == InteractionType::Modal && it.data.has_dm_mark() {
        it.context.get_or_insert(InteractionContext::BotDm);
    }
    let in_server = it.member.as_ref();
    let user = in_server.and_then(|member| member.user.as_ref());
    let user = user.or(it.user.as_ref().filter(|user| !user.is_made_up()));
    let user = user.ok_or_else(|| Unreadable::at("member.user or user"))?;
    let partial_channel = it.channel.as_ref();
    let channel = it.channel_id.or_else(|| partial_channel?.id);
    let channel = channel.ok_or_else(|| Unreadable::at("channel_id or channel.id"))?;
    let channel_kind = kind_of(partial_channel.and_then(|channel| channel.kind));
    let parent = partial_channel.and_then(|channel| channel.parent_id);
    let parent = parent.filter(|_| channel_kind.is_thread());
    let pressed_message = it.message.as_ref().and_then(|message| message.id);
    let file_limit = it.attachment_size_limit.unwrap_or(USUAL_FILE_LIMIT);
    let request = Request {
        id: Some(ids::InteractionId(it.id.get())),
        member: user.as_member(in_server.and_then(|member| member.nick.as_deref())),
        rights: rights(in_server.and_then(|member| member.permissions)),
        bot_rights: bot_rights(it.app_permissions, channel_kind),
        channel: Channel {
            id: ids::ChannelId(channel.get()),
            parent: parent.map(|parent| ids::ChannelId(parent.get())),
            location: location(it.guild_id, it.context),
        },
        locale: it.locale.unwrap_or_default(),
        file_limit: file_limit.min(LARGEST_UPLOAD),
        is_overdue: false,
        input: input::read(it.kind, it.data, it.message.map(visibility))?,
    };
    let owners = it.authorizing_integration_owners;
    Ok(Received {
        request,
        address: Address {
            id: it.id,
            application: it.application_id,
            token: it.token,
            channel: Some(channel),
        },
        pressed_message,
        is_installed_here: owners.get(SERVER_INSTALL).is_some(),
    })
}

/// Where to apologise for an unreadable interaction, and in what locale. `None` if it cannot be
/// answered by a message.
pub fn apology_address(data: &str) -> Option<(Address, String)> {
    use InteractionType::{Command, Component, Modal};
    let fields: Value = read(data).ok()?;
    let kind = InteractionType::deserialize(&fields["type"]).ok()?;
    let locale = fields["locale"].as_str().unwrap_or_default();
    let address = read(data).ok()?;
    matches!(kind, Command | Component | Modal).then(|| (address, locale.to_owned()))
}

fn allows(granted: Option<PermissionSet>, permission: Permissions) -> bool {
    granted.is_some_and(|set| set.allows(permission))
}

fn rights(granted: Option<PermissionSet>) -> Rights {
    Rights {
        manage_messages: allows(granted, Permissions::MANAGE_MESSAGES),
        manage_server: allows(granted, Permissions::MANAGE_GUILD),
    }
}

fn bot_rights(granted: Option<PermissionSet>, channel_kind: ChannelKind) -> BotRights {
    let has = |permission| {
        let bit = match permission {
            Permission::ViewChannel => Permissions::VIEW_CHANNEL,
            Permission::SendMessages => Permissions::SEND_MESSAGES,
            Permission::SendMessagesInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
            Permission::EmbedLinks => Permissions::EMBED_LINKS,
            Permission::ReadMessageHistory => Permissions::READ_MESSAGE_HISTORY,
            Permission::AddReactions => Permissions::ADD_REACTIONS,
            Permission::Connect => Permissions::CONNECT,
        };
        allows(granted, bit)
    };
    BotRights::new(has, channel_kind)
}

fn kind_of(channel: Option<ChannelType>) -> ChannelKind {
    match channel {
        Some(ChannelType::PublicThread | ChannelType::NewsThread) => ChannelKind::Thread,
        Some(ChannelType::PrivateThread) => ChannelKind::PrivateThread,
        Some(ChannelType::Voice | ChannelType::Stage) => ChannelKind::Voice,
        _ => ChannelKind::Text,
    }
}

/// Without its context, a DM with the bot is taken for one between two people. That is the safe
/// mistake, since it treats nothing as private that another person could see.
fn location(server: Option<GuildId>, context: Option<InteractionContext>) -> Location {
    match server {
        Some(server) => Location::Server(ids::ServerId(server.get())),
        None if context == Some(InteractionContext::BotDm) => Location::BotDm,
        None => Location::Group,
    }
}

fn visibility(message: PressedMessage) -> Visibility {
    match message.flags {
        Some(flags) if flags.contains(MessageFlags::EPHEMERAL) => Visibility::Private,
        _ => Visibility::Public,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn no_request_passes_25_mib_whatever_a_server_may_upload() {
        let data = json!({
            "id": "1", "application_id": "2", "token": "t", "type": 2, "data": {"name": "help"},
            "user": {"id": "3"}, "channel_id": "4", "attachment_size_limit": 100 << 20,
        });
        assert_eq!(
            interaction(&data.to_string()).unwrap().request.file_limit,
            24 << 20
        );
    }
}
