//! Registering the command table with Discord, in the shape that Discord wants.

use std::{sync::Arc, time::Duration};

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;
use serenity::{
    all::{
        CommandId, CommandOptionType, CommandType, CreateCommand, CreateCommandOption,
        InstallationContext::{self, Guild, User},
        InteractionContext, Permissions,
    },
    http::{LightMethod, Request, Route},
};

use super::{
    application::Application,
    encode::Json,
    error::{ErrorCode, RestError},
    rest::Rest,
    retry::{backoff, retry},
};
use crate::{
    chat::{CommandSpec, Field, OptionKind, OptionSpec},
    handler::Context,
    languages::capital,
    router,
    text::{Language, tr},
};

const FIRST_BACKOFF: Duration = Duration::from_secs(1);
/// Discord counts the commands that are created in a day, so a refusal can last for hours.
const LONGEST_BACKOFF: Duration = Duration::from_hours(1);

#[derive(Deserialize)]
struct Registered {
    id: CommandId,
    name: String,
}

struct Registrar {
    rest: Rest,
    application: Application,
    context: Arc<Context>,
}

/// Replaces the application's commands with ours. If Discord will not have that now, the bot goes on
/// with those that it has, and tries again in the background. Only a refused token is an error.
pub async fn register(
    rest: &Rest,
    application: &Application,
    context: &Arc<Context>,
) -> Result<(), RestError> {
    let registrar = Registrar {
        rest: rest.with_backoff(None),
        application: application.clone(),
        context: Arc::clone(context),
    };
    match registrar.replace_commands().await {
        Ok(()) => {}
        Err(error) if error.has_status(StatusCode::UNAUTHORIZED) => return Err(error),
        Err(error) => {
            // Without their ids the commands still work, but they are not clickable in messages.
            registrar.link(
                registrar
                    .rest
                    .get(registrar.route())
                    .await
                    .unwrap_or_default(),
            );
            tokio::spawn(registrar.keep_trying(error));
        }
    }
    Ok(())
}

impl Registrar {
    async fn keep_trying(self, first_error: RestError) -> Result<(), RestError> {
        let call = async |attempt| match attempt {
            1 => Err(first_error.clone()),
            _ => self.replace_commands().await,
        };
        let pause = |error: &RestError, attempt| {
            let backoff = backoff(FIRST_BACKOFF, attempt).min(LONGEST_BACKOFF);
            let pause = error.asked_wait().unwrap_or_default().max(backoff);
            tracing::warn!(
                "the commands could not be registered ({error}), so members have those that Discord \
                 already had; trying again in {pause:.1?}"
            );
            Some(pause)
        };
        retry(call, pause).await
    }

    async fn replace_commands(&self) -> Result<(), RestError> {
        let mut installs = Vec::new();
        if self.application.allows_server_install() {
            installs.push(Guild);
        }
        if self.application.allows_user_install() {
            installs.push(User);
        }
        let mut entry_points: Option<Vec<Value>> = None;
        let registered: Vec<Registered> = loop {
            let body = command_list(&installs, entry_points.as_deref().unwrap_or_default())?;
            let request = Request::new(self.route(), LightMethod::Put).body(Some(body));
            match self.rest.call(request).await {
                Ok(registered) => break registered,
                Err(error)
                    if error.has_code(ErrorCode::EntryPointMissing) && entry_points.is_none() =>
                {
                    entry_points = Some(self.fetch_entry_points().await?);
                }
                // The application may not have said that user installs are off.
                Err(error) if error.names_field("integration_type") && installs.contains(&User) => {
                    installs.retain(|install| *install != User);
                }
                Err(error) => return Err(error),
            }
        };
        let count = registered.len();
        self.link(registered);
        tracing::info!(count, "commands registered");
        if installs.contains(&User) {
            tracing::info!("add it to your account: {}", self.application.user_link());
        } else {
            tracing::info!(
                "user installs are off, so the commands are for servers only; see Installation in \
                 the portal"
            );
        }
        Ok(())
    }

    /// The commands that Discord made for the application's Activity. They stay as raw JSON, so that
    /// they go back exactly as they came.
    async fn fetch_entry_points(&self) -> Result<Vec<Value>, RestError> {
        let query = vec![("with_localizations", true.to_string())];
        let request = Request::new(self.route(), LightMethod::Get).params(Some(query));
        let mut commands: Vec<Value> = self.rest.call(request).await?;
        commands.retain(|command| command["type"] == u8::from(CommandType::PrimaryEntryPoint));
        Ok(commands)
    }

    /// Makes these commands clickable in messages.
    fn link(&self, commands: Vec<Registered>) {
        let ids = commands.into_iter().map(|it| (it.name, it.id.to_string()));
        self.context.links.set_ids(ids.collect());
    }

    fn route(&self) -> Route<'static> {
        Route::Commands {
            application_id: self.application.id,
        }
    }
}

/// Our commands, followed by the entry points of the application's Activity.
fn command_list(installs: &[InstallationContext], entry_points: &[Value]) -> Json {
    let specs: Vec<&CommandSpec> = router::specs().collect();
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
fn command(family: &[&CommandSpec], installs: &[InstallationContext]) -> Option<CreateCommand> {
    let first = family.first()?;
    let is_server_only = family.iter().all(|spec| spec.is_server_only());
    let mut integration_types = installs.to_vec();
    let mut contexts = vec![InteractionContext::Guild];
    if is_server_only {
        integration_types.retain(|install| *install != User);
    } else {
        contexts.push(InteractionContext::BotDm);
        if installs.contains(&User) {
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
    // A server can change who sees a command, and that does nothing for buttons, so the guards check again.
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
        OptionKind::Theme | OptionKind::Pack | OptionKind::Zone => {
            of_type(CommandOptionType::String)
                .max_length(Field::MAX_LENGTH)
                .set_autocomplete(true)
        }
        OptionKind::Choice(_) | OptionKind::Language => {
            let add = |choices, value| add_choice(choices, option, value);
            let values = option.kind.choices().into_iter();
            values.fold(of_type(CommandOptionType::String), add)
        }
        OptionKind::Integer(None) => of_type(CommandOptionType::Integer),
        OptionKind::Integer(Some(bounds)) => of_type(CommandOptionType::Integer)
            .min_int_value(bounds.least)
            .max_int_value(bounds.most),
        OptionKind::Boolean => of_type(CommandOptionType::Boolean),
        OptionKind::File => of_type(CommandOptionType::Attachment),
        OptionKind::Role => of_type(CommandOptionType::Role),
        OptionKind::Member => of_type(CommandOptionType::User),
    }
}

/// A choice's value must never change. Its label is `choice-sort-wins`, and so on, or a language's name.
fn add_choice(
    choices: CreateCommandOption,
    option: &OptionSpec,
    value: &str,
) -> CreateCommandOption {
    let label = |reader: Language| match value.parse() {
        Ok(language) if option.name == "language" => capitalised(&reader.name_of(language)),
        _ => tr!(reader, &format!("choice-{}-{value}", option.name)),
    };
    choices.add_string_choice_localized(label(Language::ENGLISH), value, in_each_locale(label))
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    let first = letters.next().map(capital);
    first.into_iter().chain(letters).collect()
}

/// The most specific of `option-prix-start-max`, `option-prix-max` and `option-max` that exists.
fn description_key(command: &CommandSpec, option: &OptionSpec) -> String {
    let name = option.name;
    let specific = [
        format!("option-{}-{name}", command.key()),
        format!("option-{}-{name}", command.root()),
    ];
    let found = specific
        .into_iter()
        .find(|key| Language::ENGLISH.has_in_menus(key));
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
    in_each_locale(|language| tr!(language, key))
}

fn in_each_locale(text: impl Fn(Language) -> String) -> Vec<(String, String)> {
    let mut translations = Vec::new();
    for language in Language::all().filter(|language| *language != Language::ENGLISH) {
        for locale in tr!(language, "discord-locales").split_whitespace() {
            translations.push((locale.to_owned(), text(language)));
        }
    }
    translations
}
