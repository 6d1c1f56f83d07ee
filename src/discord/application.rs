//! What Discord says about the application and about connecting it.

use std::{collections::HashMap, time::Duration};

use reqwest::Method;
use serde::{Deserialize, de::IgnoredAny};

use super::{Rest, RestError};

/// Discord resets the token at 1,000 logins in a day. With fewer than this left, the bot waits.
pub const LOGIN_RESERVE: u32 = 100;

/// The application, as set in the developer portal.
#[derive(Deserialize)]
pub struct Application {
    /// Its id.
    pub id: String,
    /// Its name.
    #[serde(default)]
    pub name: String,
    /// While this is set, Discord sends interactions there and none to the bot.
    pub interactions_endpoint_url: Option<String>,
    /// Whether anyone may add the bot, or only its owner.
    pub bot_public: Option<bool>,
    /// While this is set, the install link does not work.
    pub bot_require_code_grant: Option<bool>,
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

impl Application {
    /// Asks Discord.
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        rest.call(Method::GET, "/applications/@me", None).await
    }

    /// Whether a server can add it.
    pub fn allows_server_install(&self) -> bool {
        self.integration_types_config
            .as_ref()
            .is_none_or(|types| types.is_empty() || types.contains_key("0"))
    }

    /// Whether a user can add it to their account. If Discord does not say, registering will tell.
    pub fn allows_user_install(&self) -> bool {
        self.integration_types_config
            .as_ref()
            .is_none_or(|types| types.contains_key("1"))
    }

    /// Whether interactions are sent to a URL instead of the gateway.
    pub fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url
            .as_ref()
            .is_some_and(|url| !url.is_empty())
    }

    /// The link that adds it to a server, with no permission.
    pub fn server_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions=0",
            self.id
        )
    }

    /// The link that adds it to an account.
    pub fn user_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=applications.commands&integration_type=1",
            self.id
        )
    }
}

/// Where to connect, with how many shards, and how many logins are left today.
#[derive(Deserialize)]
pub struct GatewayAdvice {
    pub(super) url: String,
    /// How many shards to run.
    pub shards: u32,
    session_start_limit: LoginBudget,
}

#[derive(Deserialize)]
struct LoginBudget {
    remaining: u32,
    reset_after: u64,
}

impl GatewayAdvice {
    /// Asks Discord.
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        rest.call(Method::GET, "/gateway/bot", None).await
    }

    /// The logins left today.
    pub fn logins_left(&self) -> u32 {
        self.session_start_limit.remaining
    }

    /// How long to wait before logging in, if the reserve has been reached.
    pub fn login_delay(&self) -> Option<Duration> {
        let delay = Duration::from_millis(self.session_start_limit.reset_after);
        (self.logins_left() < LOGIN_RESERVE)
            .then(|| delay.clamp(Duration::from_secs(1), Duration::from_hours(24)))
    }
}
