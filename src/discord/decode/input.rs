//! What a member did in an interaction: a command, an option being typed, a press or a form.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::all::{AttachmentId, CommandOptionType, InteractionType, RoleId, UserId};

use super::event::{Nickname, Unreadable, User};
use crate::{
    chat::{Action, Attachment, Input, Role, Value, Visibility},
    discord::encode::IN_BOT_DM,
    ids,
};

/// The fields of every kind of interaction together, since the kind may come after them.
#[derive(Deserialize)]
pub struct InteractionData {
    name: Option<String>,
    options: Option<Vec<GivenOption>>,
    resolved: Option<Resolved>,
    custom_id: Option<String>,
    components: Option<Vec<Component>>,
}

impl InteractionData {
    /// Whether it is from a form that was opened in a DM with the bot.
    pub fn has_dm_mark(&self) -> bool {
        let id = self.custom_id.as_ref();
        id.is_some_and(|id| id.ends_with(IN_BOT_DM))
    }
}

/// An option, or a subcommand with its own options.
#[derive(Deserialize)]
struct GivenOption {
    name: String,
    #[serde(rename = "type")]
    kind: CommandOptionType,
    #[serde(default)]
    value: serde_json::Value,
    options: Option<Vec<GivenOption>>,
    focused: Option<bool>,
}

/// The members, roles and files that options name by their ids.
#[derive(Default, Deserialize)]
struct Resolved {
    users: Option<HashMap<UserId, User>>,
    members: Option<HashMap<UserId, Nickname>>,
    roles: Option<HashMap<RoleId, ResolvedRole>>,
    attachments: Option<HashMap<AttachmentId, ResolvedFile>>,
}

#[derive(Deserialize)]
struct ResolvedFile {
    filename: String,
    url: String,
}

#[derive(Deserialize)]
struct ResolvedRole {
    mentionable: Option<bool>,
}

/// Reads what a member did. `on` is the visibility of the message that they pressed, if any.
pub fn read(
    kind: InteractionType,
    data: InteractionData,
    on: Option<Visibility>,
) -> Result<Input, Unreadable> {
    let name = data.name.ok_or(Unreadable::at("data.name"));
    let id = data.custom_id.ok_or(Unreadable::at("data.custom_id"));
    let options = data.options.unwrap_or_default();
    match kind {
        InteractionType::Command => Ok(command(name?, options, &data.resolved.unwrap_or_default())),
        InteractionType::Autocomplete => autocomplete(name?, options),
        InteractionType::Component => Ok(Input::Button {
            id: id?,
            on: on.ok_or(Unreadable::at("message"))?,
        }),
        InteractionType::Modal => {
            let marked_id = id?;
            let id = marked_id.strip_suffix(IN_BOT_DM).unwrap_or(&marked_id);
            let id = id.to_owned();
            let fields = match fields(data.components.unwrap_or_default()) {
                // A form that is not ours is refused as unknown, whatever it holds.
                Err(_) if Action::read(&id).is_none() => Vec::new(),
                fields => fields?,
            };
            Ok(Input::Form { id, fields, on })
        }
        _ => Err(Unreadable::at("type")),
    }
}

fn command(name: String, options: Vec<GivenOption>, resolved: &Resolved) -> Input {
    let (path, given) = path_and_options(name, options);
    let mut options = Vec::new();
    for option in given {
        // What cannot be read becomes empty text, which is then refused by the option's name.
        let value = value_of(&option, resolved).unwrap_or(Value::Text(String::new()));
        options.push((option.name, value));
    }
    Input::Command { path, options }
}

/// A command with an option that is being typed.
fn autocomplete(name: String, options: Vec<GivenOption>) -> Result<Input, Unreadable> {
    let (path, given) = path_and_options(name, options);
    let focused = given.into_iter().find(|it| it.focused == Some(true));
    let focused = focused.ok_or_else(|| Unreadable::at("data.options.*.focused"))?;
    Ok(Input::Autocomplete {
        path,
        typed: focused.value.as_str().unwrap_or_default().to_owned(),
        option: focused.name,
    })
}

/// A command's words, and the options under the last of them.
fn path_and_options(name: String, mut options: Vec<GivenOption>) -> (String, Vec<GivenOption>) {
    match options.pop_if(|only| only.kind == CommandOptionType::SubCommand) {
        Some(subcommand) => (
            format!("{name} {}", subcommand.name),
            subcommand.options.unwrap_or_default(),
        ),
        None => (name, options),
    }
}

fn value_of(option: &GivenOption, resolved: &Resolved) -> Option<Value> {
    match (option.kind, &option.value) {
        (CommandOptionType::User, id) => {
            let id = UserId::deserialize(id).ok()?;
            let user = resolved.users.as_ref()?.get(&id)?;
            let in_server = resolved.members.as_ref().and_then(|all| all.get(&id));
            let nickname = in_server.and_then(|member| member.nick.as_deref());
            Some(Value::Member(user.as_member(nickname)))
        }
        (CommandOptionType::Role, id) => {
            let id = RoleId::deserialize(id).ok()?;
            let role = resolved.roles.as_ref()?.get(&id)?;
            Some(Value::Role(Role {
                id: ids::RoleId(id.get()),
                is_mentionable: role.mentionable.unwrap_or_default(),
            }))
        }
        (CommandOptionType::Attachment, id) => {
            let id = AttachmentId::deserialize(id).ok()?;
            let file = resolved.attachments.as_ref()?.get(&id)?;
            Some(Value::File(Attachment {
                name: file.filename.clone(),
                address: file.url.clone(),
            }))
        }
        (_, serde_json::Value::String(text)) => Some(Value::Text(text.clone())),
        (_, serde_json::Value::Bool(is_true)) => Some(Value::Boolean(*is_true)),
        (_, number) => number.as_i64().map(Value::Integer),
    }
}

/// A field, or what holds one: a row has a list of them, and the newer Label has one.
#[derive(Deserialize)]
struct Component {
    custom_id: Option<String>,
    value: Option<String>,
    components: Option<Vec<Component>>,
    component: Option<Box<Component>>,
}

/// Each field's name and text.
///
/// Every form of ours has a field in each of its rows. Serenity makes an empty row of any other shape
/// and loses its text, which must not pass for a field that was left empty.
fn fields(components: Vec<Component>) -> Result<Vec<(String, String)>, Unreadable> {
    let is_empty_row = |row: &Component| row.components.as_ref().is_some_and(Vec::is_empty);
    let has_lost_text = components.iter().any(is_empty_row);
    let mut fields = Vec::new();
    collect(components, &mut fields);
    if has_lost_text || fields.is_empty() {
        return Err(Unreadable::at("data.components"));
    }
    Ok(fields)
}

fn collect(components: Vec<Component>, fields: &mut Vec<(String, String)>) {
    for component in components {
        if let Some(name) = component.custom_id {
            fields.push((name, component.value.unwrap_or_default()));
        }
        let mut inner = component.components.unwrap_or_default();
        inner.extend(component.component.map(|labelled| *labelled));
        collect(inner, fields);
    }
}
