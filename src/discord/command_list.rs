//! The command table, as Discord wants it.

use serde_json::Value;
use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use super::encode::Json;
use crate::{
    chat::{CommandSpec, Field, OptionKind, OptionSpec},
    commands,
    text::{Language, tr},
};

/// How the application can be added.
#[derive(Clone, Copy)]
pub struct Installs {
    /// To a server.
    pub to_servers: bool,
    /// To a member's account.
    pub to_users: bool,
}

/// Our commands, followed by the entry points of the application's Activity.
pub fn command_list(installs: Installs, entry_points: &[Value]) -> Json {
    let specs: Vec<&CommandSpec> = commands::specs().collect();
    let mut list = Vec::new();
    for family in specs.chunk_by(|a, b| a.root() == b.root()) {
        if let Some(command) = command(family, installs) {
            list.push(serde_json::to_value(command)?);
        }
    }
    list.extend_from_slice(entry_points);
    serde_json::to_vec(&list)
}

/// One top-level command, from the lines of the table that start with its name. `None` if it cannot
/// be installed anywhere.
///
/// Names are not translated, so that everyone can quote them.
fn command(family: &[&CommandSpec], installs: Installs) -> Option<CreateCommand> {
    let first = family.first()?;
    let is_server_only = family.iter().all(|spec| spec.is_server_only());
    let mut integration_types = Vec::new();
    let mut contexts = vec![InteractionContext::Guild];
    if installs.to_servers {
        integration_types.push(InstallationContext::Guild);
    }
    if !is_server_only {
        contexts.push(InteractionContext::BotDm);
        if installs.to_users {
            integration_types.push(InstallationContext::User);
            contexts.push(InteractionContext::PrivateChannel);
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
    let mut command = CreateCommand::new(first.root())
        .kind(CommandType::ChatInput)
        .description(tr!(Language::ENGLISH, &key))
        .integration_types(integration_types)
        .contexts(contexts)
        .set_options(options);
    for (locale, description) in translations(&key) {
        command = command.description_localized(locale, description);
    }
    if family.iter().all(|spec| spec.is_for_moderators()) {
        command = command.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    Some(command)
}

fn subcommand(spec: &CommandSpec) -> Option<CreateCommandOption> {
    let key = format!("command-{}", spec.key());
    let subcommand = described(CommandOptionType::SubCommand, spec.subcommand()?, &key);
    Some(subcommand.set_sub_options(options(spec)))
}

fn options(spec: &CommandSpec) -> Vec<CreateCommandOption> {
    spec.options.iter().map(|each| option(spec, each)).collect()
}

fn option(command: &CommandSpec, option: &OptionSpec) -> CreateCommandOption {
    let key = description_key(command, option);
    let of_type = |kind| described(kind, option.name, &key).required(option.is_required);
    match option.kind {
        OptionKind::Text => of_type(CommandOptionType::String).max_length(Field::MAX_LENGTH),
        OptionKind::Theme | OptionKind::Pack => of_type(CommandOptionType::String)
            .max_length(Field::MAX_LENGTH)
            .set_autocomplete(true),
        OptionKind::Choice(_) | OptionKind::Language => {
            let mut choices = of_type(CommandOptionType::String);
            for value in option.kind.choices() {
                choices = add_choice(choices, option, value);
            }
            choices
        }
        OptionKind::Integer(None) => of_type(CommandOptionType::Integer),
        OptionKind::Integer(Some(bounds)) => of_type(CommandOptionType::Integer)
            .min_int_value(bounds.least)
            .max_int_value(bounds.most),
        OptionKind::Boolean => of_type(CommandOptionType::Boolean),
        OptionKind::Role => of_type(CommandOptionType::Role),
        OptionKind::Member => of_type(CommandOptionType::User),
    }
}

/// A choice's value is a promise. Its label is `choice-sort-wins`, and so on, or for a language that
/// has no such message its own name for itself.
fn add_choice(
    choices: CreateCommandOption,
    option: &OptionSpec,
    value: &str,
) -> CreateCommandOption {
    let key = format!("choice-{}-{value}", option.name);
    if matches!(option.kind, OptionKind::Language) && !Language::ENGLISH.has(&key) {
        return choices.add_string_choice(tr!(Language::of(value), "language-name"), value);
    }
    choices.add_string_choice_localized(tr!(Language::ENGLISH, &key), value, translations(&key))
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

/// An option with only its name and its descriptions.
fn described(kind: CommandOptionType, name: &str, key: &str) -> CreateCommandOption {
    let mut option = CreateCommandOption::new(kind, name, tr!(Language::ENGLISH, key));
    for (locale, description) in translations(key) {
        option = option.description_localized(locale, description);
    }
    option
}

/// A message in each of Discord's locales that has a language other than English.
fn translations(key: &str) -> Vec<(String, String)> {
    let mut translations = Vec::new();
    for language in Language::all().filter(|language| *language != Language::ENGLISH) {
        for locale in tr!(language, "discord-locales").split_whitespace() {
            translations.push((locale.to_owned(), tr!(language, key)));
        }
    }
    translations
}
