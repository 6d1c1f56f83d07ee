//! Registering the command table with Discord.

use std::collections::HashMap;

use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde_json::{Map, Value};
use twilight_model::{
    application::{
        command::{
            Command, CommandOption, CommandOptionChoice, CommandOptionType, CommandOptionValue,
            CommandType,
        },
        interaction::InteractionContextType,
    },
    guild::Permissions,
    oauth::ApplicationIntegrationType,
};
use twilight_util::builder::command::{CommandBuilder, SubCommandBuilder};

use super::{
    application::Application,
    error::{ErrorCode, RestError},
    rest::Rest,
};
use crate::{
    chat::{CommandLinks, CommandSpec, Field, OptionKind, OptionSpec},
    commands,
    text::{Language, tr},
};

/// The type of an Activity's command, for which twilight has no name.
const ENTRY_POINT: u8 = 4;

/// How the application can be added.
#[derive(Clone, Copy)]
struct Installs {
    to_servers: bool,
    to_users: bool,
}

#[derive(Deserialize)]
struct Registered {
    id: String,
    name: String,
}

/// Replaces the application's commands with ours, and returns their ids.
pub async fn register(rest: &Rest, application: &Application) -> Result<CommandLinks, RestError> {
    let path = format!("/applications/{}/commands", application.id);
    let mut installs = Installs {
        to_servers: application.allows_server_install(),
        to_users: application.allows_user_install(),
    };
    let mut entry_points: Option<Vec<Value>> = None;
    let registered: Vec<Registered> = loop {
        let body = command_list(installs, entry_points.as_deref().unwrap_or_default())?;
        match rest.call(Method::PUT, &path, Some(body)).await {
            Ok(registered) => break registered,
            Err(error)
                if error.has_code(ErrorCode::EntryPointMissing) && entry_points.is_none() =>
            {
                entry_points = Some(fetch_entry_points(rest, &path).await?);
            }
            // The application may not have said that user installs are off.
            Err(error) if error.has_status(StatusCode::BAD_REQUEST) && installs.to_users => {
                installs.to_users = false;
            }
            Err(error) => return Err(error),
        }
    };
    tracing::info!(count = registered.len(), "commands registered");
    if installs.to_users {
        tracing::info!("add it to your account: {}", application.user_link());
    } else {
        tracing::info!(
            "user installs are off, so the commands are for servers only; see Installation in the \
             portal"
        );
    }
    let ids = registered
        .into_iter()
        .map(|command| (command.name, command.id));
    Ok(CommandLinks(ids.collect()))
}

/// The commands that Discord made for the application's Activity. They stay as raw JSON, so that
/// they go back exactly as they came.
async fn fetch_entry_points(rest: &Rest, path: &str) -> Result<Vec<Value>, RestError> {
    let path = format!("{path}?with_localizations=true");
    let mut commands: Vec<Value> = rest.call(Method::GET, &path, None).await?;
    commands.retain(|command| command["type"] == ENTRY_POINT);
    Ok(commands)
}

fn command_list(installs: Installs, entry_points: &[Value]) -> serde_json::Result<String> {
    let specs: Vec<&CommandSpec> = commands::specs().collect();
    let mut list = Vec::new();
    for family in specs.chunk_by(|a, b| a.root() == b.root()) {
        if let Some(command) = command(family, installs) {
            let mut json: Map<String, Value> =
                serde_json::from_value(serde_json::to_value(command)?)?;
            // Twilight's model has it, but it is Discord's to set.
            json.remove("version");
            list.push(json.into());
        }
    }
    list.extend_from_slice(entry_points);
    serde_json::to_string(&list)
}

/// One top-level command, from the lines of the table that start with its name. `None` if it cannot
/// be installed anywhere.
///
/// Names are not translated, so that everyone can quote them.
fn command(family: &[&CommandSpec], installs: Installs) -> Option<Command> {
    let first = family.first()?;
    let is_server_only = family.iter().all(|spec| spec.is_server_only());
    let mut integration_types = Vec::new();
    let mut contexts = vec![InteractionContextType::Guild];
    if installs.to_servers {
        integration_types.push(ApplicationIntegrationType::GuildInstall);
    }
    if !is_server_only {
        contexts.push(InteractionContextType::BotDm);
        if installs.to_users {
            integration_types.push(ApplicationIntegrationType::UserInstall);
            contexts.push(InteractionContextType::PrivateChannel);
        }
    }
    if integration_types.is_empty() {
        return None;
    }

    let options = match first.subcommand() {
        None => options(first),
        Some(_) => family.iter().filter_map(|spec| subcommand(spec)).collect(),
    };
    let key = format!("command-{}", first.root());
    let mut command = CommandBuilder::new(
        first.root(),
        tr!(Language::ENGLISH, &key),
        CommandType::ChatInput,
    )
    .description_localizations(translations(&key))
    .integration_types(integration_types)
    .contexts(contexts);
    if family.iter().all(|spec| spec.is_for_moderators()) {
        command = command.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    Some(Command {
        options,
        ..command.build()
    })
}

fn subcommand(spec: &CommandSpec) -> Option<CommandOption> {
    let key = format!("command-{}", spec.key());
    Some(CommandOption {
        options: Some(options(spec)),
        ..described(CommandOptionType::SubCommand, spec.subcommand()?, &key)
    })
}

fn options(spec: &CommandSpec) -> Vec<CommandOption> {
    spec.options.iter().map(|each| option(spec, each)).collect()
}

fn option(command: &CommandSpec, option: &OptionSpec) -> CommandOption {
    let key = description_key(command, option);
    let of_type = |kind| CommandOption {
        required: Some(option.is_required),
        ..described(kind, option.name, &key)
    };
    let bound = |bound: u64| i64::try_from(bound).ok().map(CommandOptionValue::Integer);
    match option.kind {
        OptionKind::Text | OptionKind::Theme | OptionKind::Pack => CommandOption {
            max_length: Some(Field::MAX_LENGTH),
            autocomplete: Some(!matches!(option.kind, OptionKind::Text)),
            ..of_type(CommandOptionType::String)
        },
        OptionKind::Choice(_) | OptionKind::Language => {
            let values = option.kind.choices().into_iter();
            CommandOption {
                choices: Some(values.map(|value| choice(option, value)).collect()),
                ..of_type(CommandOptionType::String)
            }
        }
        OptionKind::Integer(bounds) => CommandOption {
            min_value: bounds.and_then(|bounds| bound(bounds.least)),
            max_value: bounds.and_then(|bounds| bound(bounds.most)),
            ..of_type(CommandOptionType::Integer)
        },
        OptionKind::Boolean => of_type(CommandOptionType::Boolean),
        OptionKind::Role => of_type(CommandOptionType::Role),
        OptionKind::Member => of_type(CommandOptionType::User),
    }
}

/// A choice's value is a promise. Its label is `choice-sort-wins`, and so on, or for a language that
/// has no such message its own name for itself.
fn choice(option: &OptionSpec, value: &str) -> CommandOptionChoice {
    let key = format!("choice-{}-{value}", option.name);
    let has_no_label = matches!(option.kind, OptionKind::Language) && !Language::ENGLISH.has(&key);
    let (name, name_localizations) = if has_no_label {
        (tr!(Language::of(value), "language-name"), None)
    } else {
        (tr!(Language::ENGLISH, &key), Some(translations(&key)))
    };
    CommandOptionChoice {
        name,
        name_localizations,
        value: value.to_owned().into(),
    }
}

/// The most specific of `option-prix-start-max`, `option-prix-max` and `option-max` that exists.
fn description_key(command: &CommandSpec, option: &OptionSpec) -> String {
    let name = option.name;
    let specific = [
        format!("option-{}-{name}", command.key()),
        format!("option-{}-{name}", command.root()),
    ];
    let found = specific.into_iter().find(|key| Language::ENGLISH.has(key));
    found.unwrap_or_else(|| format!("option-{name}"))
}

/// An option with its name and descriptions alone. Twilight's builder for a subcommand sets no more.
fn described(kind: CommandOptionType, name: &str, key: &str) -> CommandOption {
    let bare = SubCommandBuilder::new(name, tr!(Language::ENGLISH, key));
    CommandOption {
        kind,
        options: None,
        ..bare.description_localizations(translations(key)).build()
    }
}

/// A message in each of Discord's locales that has a language other than English.
fn translations(key: &str) -> HashMap<String, String> {
    let mut translations = HashMap::new();
    for language in Language::all().filter(|language| *language != Language::ENGLISH) {
        for locale in tr!(language, "discord-locales").split_whitespace() {
            translations.insert(locale.to_owned(), tr!(language, key));
        }
    }
    translations
}
