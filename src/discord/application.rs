//! What Discord says about the application and about connecting it.
//!
//! Serenity's models of these are not used, since they fail over any field that Discord drops.

use std::{collections::HashMap, time::Duration};

use reqwest::Url;
use serde::{Deserialize, de::IgnoredAny};
use serenity::{
    all::{ApplicationFlags, ApplicationId, InstallationContext, Permissions, UserId},
    http::Route,
};

use super::{error::RestError, rest::Rest};

/// Discord resets the token at 1,000 logins in a day. With fewer than this left, the bot waits.
pub const LOGIN_RESERVE: u32 = 100;
/// Where a host lets the bot read messages.
pub const MESSAGE_CONTENT_SWITCH: &str = "turn on Message Content Intent under Bot > Privileged \
    Gateway Intents at https://discord.com/developers/applications";
const AUTHORIZE: &str = "https://discord.com/oauth2/authorize";

/// The application, as set in the developer portal.
#[derive(Clone, Deserialize)]
pub struct Application {
    /// The application's id.
    pub id: ApplicationId,
    /// The application's name.
    #[serde(default)]
    pub name: String,
    /// While this is set, Discord sends interactions there and none to the bot.
    interactions_endpoint_url: Option<String>,
    /// Whether anyone may add the bot, or only its owner.
    pub bot_public: Option<bool>,
    /// While this is set, the install link does not work.
    pub bot_require_code_grant: Option<bool>,
    bot: Option<BotUser>,
    flags: Option<ApplicationFlags>,
    integration_types_config: Option<HashMap<u8, IgnoredAny>>,
}

#[derive(Clone, Deserialize)]
struct BotUser {
    id: UserId,
}

impl Application {
    /// Asks Discord about the application that the token belongs to.
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        rest.get(Route::Oauth2ApplicationCurrent).await
    }

    /// Whether a server can add the application.
    pub fn allows_server_install(&self) -> bool {
        let types = self.integration_types_config.as_ref();
        types.is_some_and(HashMap::is_empty) || self.allows(InstallationContext::Guild)
    }

    /// Whether a user can add the application to their account.
    pub fn allows_user_install(&self) -> bool {
        self.allows(InstallationContext::User)
    }

    /// If Discord does not say, the install is taken to be allowed, and registering will tell.
    fn allows(&self, install: InstallationContext) -> bool {
        let types = self.integration_types_config.as_ref();
        types.is_none_or(|types| types.contains_key(&u8::from(install)))
    }

    /// Whether the portal lets the bot read the text of messages.
    pub fn may_read_messages(&self) -> bool {
        let flags = self.flags.unwrap_or_default();
        flags.intersects(
            ApplicationFlags::GATEWAY_MESSAGE_CONTENT
                | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED,
        )
    }

    /// Whether interactions are sent to a URL instead of the gateway.
    pub fn has_endpoint(&self) -> bool {
        let url = self.interactions_endpoint_url.as_ref();
        url.is_some_and(|url| !url.is_empty())
    }

    /// The link that adds the bot to a server, with no permission.
    pub fn server_link(&self) -> String {
        self.link_with(Permissions::empty())
    }

    /// The same link, for a server that wants the bot to give a role.
    pub fn server_link_with_roles(&self) -> String {
        self.link_with(Permissions::MANAGE_ROLES)
    }

    fn link_with(&self, permissions: Permissions) -> String {
        let (id, bits) = (self.id, permissions.bits());
        format!("{AUTHORIZE}?client_id={id}&scope=bot+applications.commands&permissions={bits}")
    }

    /// The bot's own account. Only the oldest applications have an id that is not its.
    pub fn bot_id(&self) -> UserId {
        self.bot.as_ref().map_or(self.id.get().into(), |bot| bot.id)
    }

    /// The link that adds the bot to a user's account.
    pub fn user_link(&self) -> String {
        let id = self.id;
        let install = u8::from(InstallationContext::User);
        format!("{AUTHORIZE}?client_id={id}&scope=applications.commands&integration_type={install}")
    }
}

/// Where to connect, with how many shards, and how many logins are left today.
#[derive(Clone, Deserialize)]
pub struct GatewayAdvice {
    url: Url,
    /// How many shards to run.
    pub shards: u32,
    session_start_limit: LoginBudget,
}

#[derive(Clone, Deserialize)]
struct LoginBudget {
    remaining: u32,
    reset_after: u64,
}

impl GatewayAdvice {
    /// Asks Discord how to connect.
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        rest.get(Route::GatewayBot).await
    }

    /// The gateway's address.
    pub(super) fn url(&self) -> &str {
        self.url.as_str()
    }

    /// The logins left today.
    pub fn logins_left(&self) -> u32 {
        self.session_start_limit.remaining
    }

    /// How long to wait before logging in, if the reserve has been reached.
    pub fn login_delay(&self) -> Option<Duration> {
        if self.logins_left() >= LOGIN_RESERVE {
            return None;
        }
        let delay = Duration::from_millis(self.session_start_limit.reset_after);
        Some(delay.clamp(Duration::from_secs(1), Duration::from_hours(24)))
    }
}
