//! An interaction: who acted, where, and with what rights.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, GuildId, InteractionContext, InteractionId,
    InteractionType, MessageFlags, MessageId, Permissions,
};

use super::{
    command::{self, GivenOption, Resolved},
    event::{Unreadable, read},
    form::{self, Component},
    parts::{Granted, User},
};
use crate::{
    chat::{
        Action, BotRights, Channel, ChannelKind, Input, Location, Permission, Request, Rights,
        Visibility,
    },
    discord::{form_id, webhook::Address},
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
    data: Data,
    /// In a server, who acted is here. Elsewhere they are in `user`.
    member: Option<ServerMember>,
    user: Option<User>,
    guild_id: Option<GuildId>,
    channel_id: Option<ChannelId>,
    channel: Option<PartialChannel>,
    context: Option<InteractionContext>,
    message: Option<PressedMessage>,
    locale: Option<String>,
    app_permissions: Option<Granted>,
    attachment_size_limit: Option<usize>,
    #[serde(default)]
    authorizing_integration_owners: Value,
}

/// The fields of every kind of interaction together, since the kind may come after them.
#[derive(Deserialize)]
struct Data {
    name: Option<String>,
    options: Option<Vec<GivenOption>>,
    resolved: Option<Resolved>,
    custom_id: Option<String>,
    components: Option<Vec<Component>>,
}

#[derive(Deserialize)]
struct ServerMember {
    user: Option<User>,
    nick: Option<String>,
    permissions: Option<Granted>,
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
pub fn interaction(data: &Value) -> Result<Received, Unreadable> {
    let mut it: Interaction = read(data)?;
    if it.kind == InteractionType::Modal {
        restore_context(&mut it);
    }
    let in_server = it.member.as_ref();
    let user = in_server.and_then(|member| member.user.as_ref());
    let user = user.or(it.user.as_ref());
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
        input: input(it.kind, it.data, it.message.map(visibility))?,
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

/// The least that it takes to tell a member that their interaction could not be read.
pub struct Caller {
    /// Where to answer.
    pub address: Address,
    /// The member's locale.
    pub locale: String,
}

/// Who sent an unreadable interaction. `None` if it cannot be answered by a message.
pub fn caller(data: &Value) -> Option<Caller> {
    #[derive(Deserialize)]
    struct Envelope {
        id: InteractionId,
        application_id: ApplicationId,
        token: String,
        #[serde(rename = "type")]
        kind: InteractionType,
        #[serde(default)]
        locale: Value,
    }
    let it: Envelope = read(data).ok()?;
    let takes_a_message = matches!(
        it.kind,
        InteractionType::Command | InteractionType::Component | InteractionType::Modal
    );
    takes_a_message.then(|| Caller {
        address: Address {
            id: it.id,
            application: it.application_id,
            token: it.token,
            channel: None,
        },
        locale: it.locale.as_str().unwrap_or_default().to_owned(),
    })
}

/// Takes from a form's id the context that serenity has dropped.
fn restore_context(form: &mut Interaction) {
    if let Some((id, true)) = form.data.custom_id.as_deref().map(form_id::read) {
        form.data.custom_id = Some(id.to_owned());
        form.context.get_or_insert(InteractionContext::BotDm);
    }
}

fn input(kind: InteractionType, data: Data, on: Option<Visibility>) -> Result<Input, Unreadable> {
    let name = || data.name.ok_or_else(|| Unreadable::at("data.name"));
    let id = || {
        data.custom_id
            .ok_or_else(|| Unreadable::at("data.custom_id"))
    };
    let options = data.options.unwrap_or_default();
    match kind {
        InteractionType::Command => {
            let resolved = data.resolved.unwrap_or_default();
            Ok(command::command(name()?, options, &resolved))
        }
        InteractionType::Autocomplete => command::autocomplete(name()?, options),
        InteractionType::Component => Ok(Input::Button {
            id: id()?,
            on: on.ok_or_else(|| Unreadable::at("message"))?,
        }),
        InteractionType::Modal => {
            let id = id()?;
            let fields = match form::fields(data.components.unwrap_or_default()) {
                // A form that is not ours is refused as unknown, whatever it holds.
                Err(_) if Action::read(&id).is_none() => Vec::new(),
                fields => fields?,
            };
            Ok(Input::Form { id, fields, on })
        }
        _ => Err(Unreadable::at("type")),
    }
}

fn rights(granted: Option<Granted>) -> Rights {
    let has = |permission| granted.is_some_and(|granted| granted.has(permission));
    Rights {
        manage_messages: has(Permissions::MANAGE_MESSAGES),
        manage_server: has(Permissions::MANAGE_GUILD),
    }
}

fn bot_rights(granted: Option<Granted>, channel_kind: ChannelKind) -> BotRights {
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
        granted.is_some_and(|granted| granted.has(bit))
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
        assert_eq!(interaction(&data).unwrap().request.file_limit, 24 << 20);
    }
}
