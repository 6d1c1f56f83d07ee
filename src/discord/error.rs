//! What can go wrong between the bot and Discord.

use std::time::Duration;

use reqwest::StatusCode;

/// The codes in Discord's error bodies that the bot acts on. Serenity has no names for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorCode {
    /// The channel has been deleted.
    UnknownChannel = 10_003,
    /// The message to update has been deleted.
    UnknownMessage = 10_008,
    /// An interaction's token was used before its first reply had landed.
    UnknownWebhook = 10_015,
    /// The interaction has already had its first reply.
    AlreadyAcknowledged = 40_060,
    /// The interaction has had all the follow-ups that a user install allows.
    TooManyFollowUps = 40_094,
    /// The interaction's token is over 15 minutes old.
    ExpiredToken = 50_027,
    /// The bot cannot see the channel, or is no longer in its server.
    MissingAccess = 50_001,
    /// The bot lacks a permission that the message needs.
    MissingPermissions = 50_013,
    /// The thread is archived and locked.
    ThreadArchived = 50_083,
    /// A list of commands leaves out the entry point of the application's Activity.
    EntryPointMissing = 50_240,
    /// The thread is locked.
    ThreadLocked = 160_005,
    /// The server's AutoMod refused the message.
    BlockedByAutoMod = 200_000,
    /// Discord took a link in the message for a harmful one.
    HarmfulLink = 240_000,
}

/// Why a call failed. It holds no URL and no body, since those carry tokens and secrets.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    /// No answer came.
    #[error("Discord could not be reached ({0})")]
    Unreachable(&'static str),
    /// Too many calls, on one route or on all of the bot's together.
    #[error("Discord asked to wait {wait:.1?}")]
    RateLimited { wait: Duration, is_global: bool },
    /// An error status.
    #[error("Discord answered HTTP {} (code {code})", status.as_u16())]
    Refused { status: StatusCode, code: u32 },
    /// A success that is not what the docs describe.
    #[error("the answer is not Discord's")]
    Unreadable,
}

impl From<serde_json::Error> for RestError {
    /// Serde's own error is dropped, because it may quote the body.
    fn from(_: serde_json::Error) -> Self {
        Self::Unreadable
    }
}

impl RestError {
    /// Whether Discord answered with this HTTP status.
    pub fn has_status(&self, wanted: StatusCode) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == wanted)
    }

    /// Whether Discord answered with this error code.
    pub fn has_code(&self, wanted: ErrorCode) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted as u32)
    }

    /// Whether the server refused this message, though it might take another.
    pub fn is_blocked(&self) -> bool {
        self.has_code(ErrorCode::MissingPermissions)
            || self.has_code(ErrorCode::BlockedByAutoMod)
            || self.has_code(ErrorCode::HarmfulLink)
    }

    /// Whether the bot may not post in this channel. Another 403 may be about the whole bot.
    pub fn is_forbidden(&self) -> bool {
        use ErrorCode::{MissingAccess, MissingPermissions, ThreadArchived, ThreadLocked};
        let codes = [
            MissingAccess,
            MissingPermissions,
            ThreadArchived,
            ThreadLocked,
        ];
        codes.into_iter().any(|code| self.has_code(code))
    }

    /// Whether an update failed in a way that a new message might not.
    pub fn spares_other_messages(&self) -> bool {
        self.is_blocked() || self.has_code(ErrorCode::UnknownMessage)
    }

    /// How long to wait before trying again, or `None` if that is pointless.
    pub fn pause(&self, backoff: Duration) -> Option<Duration> {
        match self {
            Self::RateLimited { wait, .. } => Some(*wait),
            Self::Unreachable(_) => Some(backoff),
            Self::Refused { status, .. } if status.is_server_error() => Some(backoff),
            Self::Refused { .. } if self.has_code(ErrorCode::UnknownWebhook) => Some(backoff),
            Self::Refused { .. } | Self::Unreadable => None,
        }
    }
}

/// Why the bot cannot go on. Each message says what to do.
#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    /// The token was refused, over HTTP or by the gateway.
    #[error(
        "Discord refused DISCORD_TOKEN ({0}); get a new one from Bot > Reset Token at \
         https://discord.com/developers/applications and put it in .env"
    )]
    Token(&'static str),
    /// The gateway refused the intents.
    #[error(
        "Discord closed the gateway with code {code}, {meaning}; check any proxy, or \
         upgrade"
    )]
    Intents { code: u16, meaning: &'static str },
    /// A shard stayed unconnected.
    #[error(
        "shard {shard} has not connected for {seconds} seconds; likely causes are a firewall or \
         proxy that blocks WebSockets, an outage at Discord, or a bot that now needs more shards, \
         which a restart fixes"
    )]
    Unconnected { shard: u32, seconds: u64 },
    /// A start-up call was refused.
    #[error("{0}; check DISCORD_API_BASE and the network, or run `devinette check`")]
    Rest(RestError),
    /// The gateway stopped for another reason.
    #[error("the gateway stopped ({0}); restart the bot")]
    Gateway(String),
}

impl DiscordError {
    /// The gateway's answer to a privileged intent that the portal does not grant.
    pub const DISALLOWED_INTENTS: u16 = 4014;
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
