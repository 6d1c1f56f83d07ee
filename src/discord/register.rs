//! Registering the command table with Discord.

use std::{sync::Arc, time::Duration};

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;
use serenity::{
    all::{CommandId, CommandType},
    http::{LightMethod, Request, Route},
};

use super::{
    application::Application,
    command_list::{Installs, command_list},
    error::{ErrorCode, RestError},
    rest::Rest,
    retry::{backoff, retry},
};
use crate::commands::Context;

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
        rest: rest.impatient(),
        application: application.clone(),
        context: Arc::clone(context),
    };
    match registrar.replace_commands().await {
        Ok(()) => {}
        Err(error) if error.has_status(StatusCode::UNAUTHORIZED) => return Err(error),
        Err(error) => {
            let listing = Request::new(registrar.route(), LightMethod::Get);
            // Without their ids the commands still work, and are only not clickable in messages.
            registrar.link(registrar.rest.call(listing).await.unwrap_or_default());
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
        let mut installs = Installs {
            to_servers: self.application.allows_server_install(),
            to_users: self.application.allows_user_install(),
        };
        let mut entry_points: Option<Vec<Value>> = None;
        let registered: Vec<Registered> = loop {
            let body = command_list(installs, entry_points.as_deref().unwrap_or_default())?;
            let request = Request::new(self.route(), LightMethod::Put).body(Some(body));
            match self.rest.call(request).await {
                Ok(registered) => break registered,
                Err(error)
                    if error.has_code(ErrorCode::EntryPointMissing) && entry_points.is_none() =>
                {
                    entry_points = Some(self.fetch_entry_points().await?);
                }
                // The application may not have said that user installs are off.
                Err(error) if error.names_field("integration_type") && installs.to_users => {
                    installs.to_users = false;
                }
                Err(error) => return Err(error),
            }
        };
        let count = registered.len();
        self.link(registered);
        tracing::info!(count, "commands registered");
        if installs.to_users {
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
