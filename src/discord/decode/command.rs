//! A slash command and its options, whether it is sent or still being typed.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::all::{CommandOptionType, RoleId, UserId};

use super::{
    event::Unreadable,
    parts::{Nickname, User},
};
use crate::{
    chat::{Input, Role, Value},
    ids,
};

/// An option, or a subcommand with its own.
#[derive(Deserialize)]
pub struct GivenOption {
    name: String,
    #[serde(rename = "type")]
    kind: CommandOptionType,
    #[serde(default)]
    value: serde_json::Value,
    options: Option<Vec<GivenOption>>,
    focused: Option<bool>,
}

/// The members and roles that options name by their ids.
#[derive(Default, Deserialize)]
pub struct Resolved {
    users: Option<HashMap<UserId, User>>,
    members: Option<HashMap<UserId, Nickname>>,
    roles: Option<HashMap<RoleId, ResolvedRole>>,
}

#[derive(Deserialize)]
struct ResolvedRole {
    mentionable: Option<bool>,
}

/// A command that was sent.
pub fn command(name: String, options: Vec<GivenOption>, resolved: &Resolved) -> Input {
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
pub fn autocomplete(name: String, options: Vec<GivenOption>) -> Result<Input, Unreadable> {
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
        (_, serde_json::Value::String(text)) => Some(Value::Text(text.clone())),
        (_, serde_json::Value::Bool(is_true)) => Some(Value::Boolean(*is_true)),
        (_, number) => number.as_i64().map(Value::Integer),
    }
}
