//! From Discord's interaction to our request.

use serenity::model::{
    application::{
        ActionRowComponent, CommandData, CommandDataOption, CommandDataOptionValue, Interaction,
        InteractionContext, ModalInteractionData,
    },
    channel::{ChannelType, Message, MessageFlags, PartialChannel},
    guild,
    id::GuildId,
    permissions::Permissions,
    user::User,
};

use super::webhook::Address;
use crate::{
    chat::{
        BotRights, Channel, Input, Location, Member, Permission, Request, Rights, Role, Value,
        Visibility,
    },
    ids::{ChannelId, InteractionId, RoleId, ServerId, UserId},
};

/// Serenity's three kinds of interaction have these fields in common, and no trait for them.
macro_rules! envelope {
    ($interaction:ident, $member:expr, $context:expr, $input:expr) => {{
        let member: Option<&guild::Member> = $member;
        let request = Request {
            id: Some(InteractionId($interaction.id.get())),
            member: self::member(
                &$interaction.user,
                member.and_then(|member| member.nick.as_deref()),
            ),
            rights: rights(
                member
                    .and_then(|member| member.permissions)
                    .unwrap_or_default(),
            ),
            bot_rights: bot_rights($interaction.app_permissions, $interaction.channel.as_ref()),
            channel: Channel {
                id: ChannelId($interaction.channel_id.get()),
                location: location($interaction.guild_id, $context),
            },
            file_limit: $interaction.attachment_size_limit as usize,
            input: $input,
            locale: $interaction.locale,
        };
        let address = Address {
            id: InteractionId($interaction.id.get()),
            application: $interaction.application_id.get(),
            token: $interaction.token,
        };
        Some((request, address))
    }};
}

/// The request, and where to answer it. `None` for a kind that the bot never asks for.
pub fn decode(interaction: Interaction) -> Option<(Request, Address)> {
    match interaction {
        Interaction::Command(it) => {
            envelope!(it, it.member.as_deref(), it.context, command(&it.data))
        }
        Interaction::Autocomplete(it) => {
            envelope!(
                it,
                it.member.as_deref(),
                it.context,
                autocomplete(&it.data)?
            )
        }
        Interaction::Component(it) => {
            envelope!(
                it,
                it.member.as_ref(),
                it.context,
                Input::Button {
                    id: it.data.custom_id,
                    on: visibility(&it.message)
                }
            )
        }
        // Serenity drops a form's context.
        Interaction::Modal(it) => envelope!(
            it,
            it.member.as_ref(),
            None,
            form(it.data, it.message.as_deref())
        ),
        _ => None,
    }
}

fn member(user: &User, nickname: Option<&str>) -> Member {
    let name = nickname
        .or(user.global_name.as_deref())
        .unwrap_or(&user.name);
    Member {
        id: UserId(user.id.get()),
        name: name.to_owned(),
        is_bot: user.bot,
    }
}

fn rights(permissions: Permissions) -> Rights {
    let has = |permission| permissions.intersects(permission | Permissions::ADMINISTRATOR);
    Rights {
        manage_messages: has(Permissions::MANAGE_MESSAGES),
        manage_server: has(Permissions::MANAGE_GUILD),
    }
}

fn bot_rights(permissions: Option<Permissions>, channel: Option<&PartialChannel>) -> BotRights {
    let has = |permission| {
        let bit = match permission {
            Permission::ViewChannel => Permissions::VIEW_CHANNEL,
            Permission::SendMessages => Permissions::SEND_MESSAGES,
            Permission::SendMessagesInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
            Permission::EmbedLinks => Permissions::EMBED_LINKS,
            Permission::ReadMessageHistory => Permissions::READ_MESSAGE_HISTORY,
            Permission::AddReactions => Permissions::ADD_REACTIONS,
        };
        permissions.is_some_and(|granted| granted.intersects(bit | Permissions::ADMINISTRATOR))
    };
    let is_in_thread = matches!(
        channel.map(|channel| channel.kind),
        Some(ChannelType::NewsThread | ChannelType::PublicThread | ChannelType::PrivateThread)
    );
    BotRights::new(has, is_in_thread)
}

/// Without its context, a DM with the bot looks like one between two people.
///
/// Taking it for the second is safe for a form: what the first forbids was checked when the form
/// was opened.
fn location(server: Option<GuildId>, context: Option<InteractionContext>) -> Location {
    match (server, context) {
        (Some(server), _) => Location::Server(ServerId(server.get())),
        (None, Some(InteractionContext::BotDm)) => Location::BotDm,
        (None, _) => Location::Group,
    }
}

fn visibility(message: &Message) -> Visibility {
    let flags = message.flags.unwrap_or_default();
    if flags.contains(MessageFlags::EPHEMERAL) {
        Visibility::Private
    } else {
        Visibility::Public
    }
}

/// A command's words, and the options under the last of them.
fn path_and_options(data: &CommandData) -> (String, &[CommandDataOption]) {
    if let Some(first) = data.options.first()
        && let CommandDataOptionValue::SubCommand(options) = &first.value
    {
        return (format!("{} {}", data.name, first.name), options);
    }
    (data.name.clone(), &data.options)
}

fn autocomplete(data: &CommandData) -> Option<Input> {
    let (path, _) = path_and_options(data);
    let focused = data.autocomplete()?;
    Some(Input::Autocomplete {
        path,
        option: focused.name.to_owned(),
        typed: focused.value.to_owned(),
    })
}

fn command(data: &CommandData) -> Input {
    let (path, given) = path_and_options(data);
    let mut options = Vec::new();
    for option in given {
        // What cannot be read becomes empty text, which is then refused by the option's name.
        let value = option_value(data, &option.value).unwrap_or(Value::Text(String::new()));
        options.push((option.name.clone(), value));
    }
    Input::Command { path, options }
}

fn option_value(data: &CommandData, value: &CommandDataOptionValue) -> Option<Value> {
    match value {
        CommandDataOptionValue::Integer(number) => Some(Value::Integer(*number)),
        CommandDataOptionValue::String(text) => Some(Value::Text(text.clone())),
        CommandDataOptionValue::Boolean(is_true) => Some(Value::Boolean(*is_true)),
        CommandDataOptionValue::Role(id) => Some(Value::Role(Role {
            id: RoleId(id.get()),
            is_mentionable: data.resolved.roles.get(id)?.mentionable,
        })),
        CommandDataOptionValue::User(id) => {
            let user = data.resolved.users.get(id)?;
            let in_server = data.resolved.members.get(id);
            let nickname = in_server.and_then(|member| member.nick.as_deref());
            Some(Value::Member(member(user, nickname)))
        }
        _ => None,
    }
}

fn form(data: ModalInteractionData, message: Option<&Message>) -> Input {
    let fields = data
        .components
        .into_iter()
        .flat_map(|row| row.components)
        .filter_map(|component| match component {
            ActionRowComponent::InputText(input) => {
                Some((input.custom_id, input.value.unwrap_or_default()))
            }
            _ => None,
        });
    Input::Form {
        id: data.custom_id,
        fields: fields.collect(),
        on: message.map(visibility),
    }
}
