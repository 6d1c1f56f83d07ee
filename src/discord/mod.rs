//! Discord's side: logging in, registering the commands, and carrying requests and responses.

mod application;
mod decode;
mod deliver;
mod encode;
mod gateway;
mod intake;
mod pulse;
mod register;
mod rest;
mod throttle;

pub use application::{Application, GatewayAdvice, LOGIN_RESERVE};
pub use gateway::Gateway;
pub use intake::Intake;
pub use register::register;
pub use rest::{Rest, RestError};

/// Why the bot cannot go on. Each message says what to do.
#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    /// The token was refused, over HTTP or with close code 4004.
    #[error(
        "Discord refused DISCORD_TOKEN ({0}); get a new one from Bot > Reset Token at \
         https://discord.com/developers/applications and put it in .env"
    )]
    Token(&'static str),
    /// Close code 4013 or 4014.
    #[error(
        "Discord closed the gateway with code {0}; the bot asks for no intent, so check any proxy, or upgrade"
    )]
    Intents(&'static str),
    /// A shard stayed unconnected.
    #[error(
        "shard {shard} has not connected for {seconds} seconds; likely causes are a firewall or proxy that blocks \
         WebSockets, an outage at Discord, or a bot that now needs more shards, which a restart mends"
    )]
    Unconnected { shard: u32, seconds: u64 },
    /// A start-up call was refused.
    #[error("{0}; check DISCORD_API_BASE and the network, or run `devinette check`")]
    Rest(RestError),
    /// The gateway stopped for another reason.
    #[error("the gateway stopped ({0}); restart the bot")]
    Gateway(String),
}

impl From<RestError> for DiscordError {
    fn from(error: RestError) -> Self {
        match error {
            RestError::Refused { status: 401, .. } => Self::Token("HTTP 401"),
            error => Self::Rest(error),
        }
    }
}
