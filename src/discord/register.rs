//! Registering the command table with Discord.

use reqwest::Method;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Application, Rest, RestError};
use crate::{
    chat::{CommandLinks, CommandSpec, Field, OptionKind, OptionSpec},
    commands,
    text::{Language, tr},
};

/// Discord's code for a list that leaves out the application's Activity entry point.
const ENTRY_POINT_MISSING: u32 = 50240;
const ENTRY_POINT: u64 = 4;
/// Manage Server, as a permission set.
const MANAGE_SERVER: &str = "32";

#[derive(Deserialize)]
struct Registered {
    id: String,
    name: String,
}

/// Replaces the application's commands with ours, and returns their ids.
pub async fn register(rest: &Rest, application: &Application) -> Result<CommandLinks, RestError> {
    let path = format!("/applications/{}/commands", application.id);
    let mut with_user_install = application.allows_user_install();
    let mut kept: Option<Vec<Value>> = None;
    let registered: Vec<Registered> = loop {
        let mut list = definitions(application.allows_server_install(), with_user_install);
        list.extend(kept.iter().flatten().cloned());
        match rest
            .call(Method::PUT, &path, Some(Value::from(list).to_string()))
            .await
        {
            Err(error) if error.code() == ENTRY_POINT_MISSING && kept.is_none() => {
                let existing: Vec<Value> = rest
                    .call(
                        Method::GET,
                        &format!("{path}?with_localizations=true"),
                        None,
                    )
                    .await?;
                kept = Some(
                    existing
                        .into_iter()
                        .filter(|command| command["type"] == ENTRY_POINT)
                        .collect(),
                );
            }
            Err(RestError::Refused { status: 400, .. }) if with_user_install => {
                with_user_install = false
            }
            outcome => break outcome?,
        }
    };
    tracing::info!(count = registered.len(), "commands registered");
    if with_user_install {
        tracing::info!("add it to your account: {}", application.user_link());
    } else {
        tracing::info!(
            "user installs are off, so the commands are for servers only; see Installation in the portal"
        );
    }
    Ok(CommandLinks(
        registered
            .into_iter()
            .map(|command| (command.name, command.id))
            .collect(),
    ))
}

/// The table as Discord's top-level commands.
fn definitions(with_server_install: bool, with_user_install: bool) -> Vec<Value> {
    let specs: Vec<&CommandSpec> = commands::specs().collect();
    let families = specs.chunk_by(|a, b| a.root() == b.root());
    let define = |family: &[&CommandSpec]| {
        let first = family.first()?;
        let mut command = entry(1, first.root(), &format!("command-{}", first.root()));
        command["options"] = match first.path == first.root() {
            true => options(first),
            false => family.iter().map(|spec| subcommand(spec)).collect(),
        };
        let for_users = with_user_install && !first.is_for_moderators();
        let installs = [(0, with_server_install), (1, for_users)];
        command["integration_types"] = installs
            .into_iter()
            .filter_map(|(kind, is_on)| is_on.then_some(kind))
            .collect();
        command["contexts"] = if for_users {
            json!([0, 1, 2])
        } else {
            json!([0, 1])
        };
        if first.is_for_moderators() {
            command["contexts"] = json!([0]);
            command["default_member_permissions"] = MANAGE_SERVER.into();
        }
        (with_server_install || for_users).then_some(command)
    };
    families.filter_map(define).collect()
}

fn subcommand(spec: &CommandSpec) -> Value {
    let name = spec.path.rsplit(' ').next().unwrap_or(spec.path);
    let mut subcommand = entry(1, name, &spec.description_key());
    subcommand["options"] = options(spec);
    subcommand
}

fn options(spec: &CommandSpec) -> Value {
    spec.options
        .iter()
        .map(|option| self::option(spec, option))
        .collect()
}

fn option(spec: &CommandSpec, option: &OptionSpec) -> Value {
    let choices = || {
        option
            .kind
            .choices()
            .into_iter()
            .map(|word| json!({"name": word, "value": word}))
            .collect()
    };
    let (kind, constraints) = match option.kind {
        OptionKind::Text => (3, vec![("max_length", Field::MAX_LENGTH.into())]),
        OptionKind::Choice(_) | OptionKind::Language => (3, vec![("choices", choices())]),
        OptionKind::Integer(Some((least, most))) => (
            4,
            vec![("min_value", least.into()), ("max_value", most.into())],
        ),
        OptionKind::Integer(None) => (4, Vec::new()),
        OptionKind::Member => (6, Vec::new()),
    };
    let keys = [
        spec.path.replace(' ', "-") + "-",
        format!("{}-", spec.root()),
        String::new(),
    ];
    let key = keys
        .map(|owner| format!("option-{owner}{}", option.name))
        .into_iter()
        .find(|key| Language::ENGLISH.has(key));
    let mut entry = entry(kind, option.name, &key.unwrap_or_default());
    entry["required"] = option.is_required.into();
    for (name, value) in constraints {
        entry[name] = value;
    }
    entry
}

/// A name with its description in every language. Names are not translated, so that everyone can
/// quote them.
fn entry(kind: u8, name: &str, key: &str) -> Value {
    let mut translations = Map::new();
    for language in Language::all().filter(|language| *language != Language::ENGLISH) {
        for locale in tr!(language, "discord-locales").split_whitespace() {
            translations.insert(locale.to_owned(), tr!(language, key).into());
        }
    }
    json!({"type": kind, "name": name, "description": tr!(Language::ENGLISH, key), "description_localizations": translations})
}
