//! Why the bot cannot go on with Discord, in words that tell its host what to do.

use reqwest::StatusCode;
use serenity::{
    all::{GatewayError, ShardId},
    constants::close_codes,
};

use super::error::{NetworkFault, RestError};

/// Why the bot cannot go on. Each message says what to do.
#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    /// The token was refused, over HTTP or by the gateway.
    #[error(
        "Discord refused DISCORD_TOKEN ({0}); get a new one from Bot > Reset Token at \
         https://discord.com/developers/applications and put it in .env"
    )]
    Token(&'static str),
    /// The gateway closed with a code that forbids reconnecting.
    #[error("Discord closed the gateway with code {code}, {meaning}; check any proxy, or upgrade")]
    Closed { code: u16, meaning: &'static str },
    /// A shard stayed unconnected.
    #[error(
        "shard {shard} has not connected for {seconds} seconds ({}); likely causes are a firewall \
         or proxy that blocks WebSockets, or an outage at Discord; run `devinette check`",
        cause.as_ref().map_or("the gateway opens, but keeps no session".to_owned(), ToString::to_string)
    )]
    Unconnected {
        shard: ShardId,
        seconds: u64,
        cause: Option<NetworkFault>,
    },
    /// A trial connection failed.
    #[error(
        "it could not be opened ({0}); it never goes through HTTPS_PROXY, so let this machine \
         reach *.discord.gg on port 443 directly"
    )]
    GatewayUnreachable(NetworkFault),
    /// A start-up call was refused.
    #[error("{0}; check the network, any proxy, and DISCORD_API_BASE if it is set")]
    Rest(RestError),
    /// Discord advises more shards than are running.
    #[error("the bot needs more shards")]
    TooFewShards,
    /// A shard's thread could not be started, or it panicked.
    #[error("a shard has stopped; restart the bot")]
    ShardGone,
}

impl DiscordError {
    /// Whether the bot asked for a privileged intent that the portal does not grant.
    pub fn is_about_a_privileged_intent(&self) -> bool {
        let disallowed = close_codes::DISALLOWED_GATEWAY_INTENTS;
        matches!(self, Self::Closed { code, .. } if *code == disallowed)
    }
}

impl From<GatewayError> for DiscordError {
    /// The three closes below are the only ones that serenity's manager reports.
    fn from(error: GatewayError) -> Self {
        match error {
            GatewayError::InvalidAuthentication => {
                Self::Token("close code 4004, authentication failed")
            }
            GatewayError::InvalidGatewayIntents => Self::Closed {
                code: close_codes::INVALID_GATEWAY_INTENTS,
                meaning: "invalid intents",
            },
            GatewayError::DisallowedGatewayIntents => Self::Closed {
                code: close_codes::DISALLOWED_GATEWAY_INTENTS,
                meaning: "disallowed intents",
            },
            _ => Self::ShardGone,
        }
    }
}

impl From<RestError> for DiscordError {
    fn from(error: RestError) -> Self {
        if error.has_status(StatusCode::UNAUTHORIZED) {
            Self::Token("HTTP 401")
        } else {
            Self::Rest(error)
        }
    }
}
