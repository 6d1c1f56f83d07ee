//! What can go wrong with a call to Discord, and reading it from an HTTP response.

use std::{error::Error, time::Duration};

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

/// How soon a ban of the address is put to the test again, however long it is said to last.
pub const BAN_RECHECK: Duration = Duration::from_secs(60);
/// The most faults that an error names, since one mistake in a list is repeated for each item.
const MOST_FIELDS: usize = 5;

/// The codes in Discord's error bodies that the bot acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorCode {
    /// The channel has been deleted.
    UnknownChannel = 10_003,
    /// The bot is not in the server.
    UnknownGuild = 10_004,
    /// The member has left the server.
    UnknownMember = 10_007,
    /// The message to update has been deleted.
    UnknownMessage = 10_008,
    /// The role has been deleted.
    UnknownRole = 10_011,
    /// An interaction's token was used before its first reply had landed.
    UnknownWebhook = 10_015,
    /// The interaction's first reply came after its three seconds.
    UnknownInteraction = 10_062,
    /// The request is too large.
    RequestTooLarge = 40_005,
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
    /// A file is too large.
    FileTooLarge = 50_045,
    /// The thread is archived and locked.
    ThreadArchived = 50_083,
    /// A list of commands leaves out the entry point of the application's Activity.
    EntryPointMissing = 50_240,
    /// The server requires two-factor authentication, and the application's owner has none.
    TwoFactorRequired = 60_003,
    /// The member whose message would get a reaction has blocked the bot.
    ReactionBlocked = 90_001,
    /// The bot may not read the channel's history, and so may not reply to a message.
    CannotReply = 160_002,
    /// The thread is locked.
    ThreadLocked = 160_005,
    /// The server's AutoMod refused the message.
    BlockedByAutoMod = 200_000,
    /// Discord took a link in the message for a harmful one.
    HarmfulLink = 240_000,
    /// Discord has restricted this server's uploads.
    UploadsRestricted = 400_001,
}

/// Why a connection failed.
#[derive(Clone, Debug, thiserror::Error)]
pub enum NetworkFault {
    /// No answer came in time.
    #[error("timed out")]
    TimedOut,
    /// Whatever answered could not prove that it is Discord.
    #[error(
        "{0}; a proxy or an antivirus may be opening the bot's connections, or this machine's \
         clock may be wrong"
    )]
    Certificate(String),
    /// Any other fault, in the words of the operating system.
    #[error("{0}")]
    Other(String),
}

impl NetworkFault {
    /// The first cause of a library's error. The library's own message is left out, since it may quote
    /// a URL, and so a token.
    pub fn of(error: &dyn Error) -> Self {
        let causes = std::iter::successors(error.source(), |cause| (*cause).source());
        let cause = causes.last().map(ToString::to_string);
        match cause {
            Some(cause) if cause.contains("certificate") => Self::Certificate(cause),
            Some(cause) => Self::Other(cause),
            None => Self::Other("connection lost".to_owned()),
        }
    }
}

/// Why a call failed. It holds no URL and no body, since those carry tokens and secrets.
#[derive(Clone, Debug, thiserror::Error)]
pub enum RestError {
    /// No connection could be opened, so nothing was sent.
    #[error("Discord could not be reached ({0})")]
    Unconnected(NetworkFault),
    /// No answer came.
    #[error("Discord could not be reached ({0})")]
    Unreachable(NetworkFault),
    /// Too many calls, on one route or on all of the bot's together.
    #[error("Discord asked to wait {wait:.1?}")]
    RateLimited { wait: Duration, is_global: bool },
    /// An error status. `fields` names what Discord objects to in the body, and is usually empty.
    #[error("Discord answered HTTP {} (code {code}){fields}", status.as_u16())]
    Refused {
        status: StatusCode,
        code: u32,
        fields: String,
    },
    /// Cloudflare, which stands in front of Discord, lets no call from this address through.
    #[error(
        "Cloudflare has blocked this machine's address from Discord, and asks to wait {} s; on a \
         shared host, another bot may be the cause",
        wait.as_secs()
    )]
    AddressBlocked { wait: Duration },
    /// A refusal that is not in Discord's format.
    #[error("Cloudflare or a proxy answered HTTP {} in Discord's place", .0.as_u16())]
    Intercepted(StatusCode),
    /// A success that is not what the docs describe.
    #[error("the answer is not Discord's")]
    Unreadable,
    /// A call that could not even be made.
    #[error("an id or a token is not one that Discord could have given")]
    Unsendable,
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

    /// Whether Discord answered with one of these error codes.
    pub fn has_any_code(&self, wanted: &[ErrorCode]) -> bool {
        wanted.iter().any(|code| self.has_code(*code))
    }

    /// Whether the server refused this message, though it might take another.
    pub fn is_blocked(&self) -> bool {
        self.has_code(ErrorCode::MissingPermissions) || self.is_filtered()
    }

    /// Whether this message was refused for its files.
    pub fn is_about_an_upload(&self) -> bool {
        use ErrorCode::{FileTooLarge, RequestTooLarge, UploadsRestricted};
        self.has_any_code(&[RequestTooLarge, FileTooLarge, UploadsRestricted])
            || matches!(self, Self::Intercepted(StatusCode::PAYLOAD_TOO_LARGE))
    }

    /// Whether Discord objects to a field whose path has this text in it.
    pub fn names_field(&self, name: &str) -> bool {
        matches!(self, Self::Refused { fields, .. } if fields.to_lowercase().contains(name))
    }

    /// Whether a filter refused this message for what it says.
    pub fn is_filtered(&self) -> bool {
        self.has_code(ErrorCode::BlockedByAutoMod) || self.has_code(ErrorCode::HarmfulLink)
    }

    /// Whether Discord may have carried the call out, and only its receipt is missing.
    pub fn may_have_landed(&self) -> bool {
        match self {
            Self::Unreachable(_) => true,
            Self::Refused { status, .. } => status.is_server_error(),
            _ => false,
        }
    }

    /// How long every call of the bot's must wait, if this error is about them all.
    pub fn global_wait(&self) -> Option<Duration> {
        match self {
            Self::RateLimited { is_global, .. } if !is_global => None,
            _ => self.asked_wait(),
        }
    }

    /// How long Discord has asked this call to wait, if it has.
    pub fn asked_wait(&self) -> Option<Duration> {
        match self {
            Self::RateLimited { wait, .. } => Some(*wait),
            Self::AddressBlocked { wait } => Some(BAN_RECHECK.min(*wait)),
            _ => None,
        }
    }

    /// Whether the bot may not post in this channel. Another 403 may be about the whole bot.
    pub fn is_forbidden(&self) -> bool {
        self.has_any_code(&[ErrorCode::MissingAccess, ErrorCode::MissingPermissions])
            || self.has_any_code(&[ErrorCode::ThreadArchived, ErrorCode::ThreadLocked])
    }

    /// Whether a first reply was refused for its content, so that another can take its place.
    pub fn allows_another_first_reply(&self) -> bool {
        let is_spent = self.has_code(ErrorCode::AlreadyAcknowledged)
            || self.has_code(ErrorCode::UnknownInteraction);
        matches!(self, Self::Refused { status, .. } if status.is_client_error()) && !is_spent
    }

    /// How long to wait before trying again, or `None` if that is pointless.
    pub fn pause(&self, backoff: Duration) -> Option<Duration> {
        let may_pass = self.may_have_landed()
            || matches!(self, Self::Unconnected(_))
            || self.has_code(ErrorCode::UnknownWebhook);
        self.asked_wait().or(may_pass.then_some(backoff))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    errors: Value,
    retry_after: Option<f64>,
    global: bool,
}

/// The error in a response from Discord, or from what stands in front of it. `retry_after`
/// is its header of that name.
pub fn read_error(status: StatusCode, retry_after: Option<Duration>, body: &[u8]) -> RestError {
    let body = serde_json::from_slice::<ErrorBody>(body).ok();
    let route_wait = body.as_ref().and_then(|body| seconds(body.retry_after));
    if let (StatusCode::TOO_MANY_REQUESTS, Some(wait)) = (status, route_wait) {
        let is_global = body.is_some_and(|body| body.global);
        return RestError::RateLimited { wait, is_global };
    }
    match (status, body) {
        // A rate limit gives its wait in its body. A ban is a web page, or JSON with no wait or code.
        (StatusCode::TOO_MANY_REQUESTS, None | Some(ErrorBody { code: 0, .. })) => {
            RestError::AddressBlocked {
                wait: retry_after.unwrap_or(BAN_RECHECK),
            }
        }
        (status, None) if status.is_client_error() && status != StatusCode::UNAUTHORIZED => {
            RestError::Intercepted(status)
        }
        (status, body) => {
            let ErrorBody { code, errors, .. } = body.unwrap_or_default();
            let mut faults = Vec::new();
            list_faults(&errors, &mut Vec::new(), &mut faults);
            faults.truncate(MOST_FIELDS);
            let lead_in = if faults.is_empty() { "" } else { ", about " };
            RestError::Refused {
                status,
                code,
                fields: format!("{lead_in}{}", faults.join(", ")),
            }
        }
    }
}

/// A number of seconds, unless it is absurd.
pub fn seconds(seconds: Option<f64>) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds?).ok()
}

/// Discord's `errors` mirror the body, down to a list of `_errors`. Their codes are kept and their
/// messages are not, since a message may quote the value.
fn list_faults<'a>(errors: &'a Value, path: &mut Vec<&'a str>, faults: &mut Vec<String>) {
    for (key, inner) in errors.as_object().into_iter().flatten() {
        if key == "_errors" {
            let code = inner[0]["code"].as_str().unwrap_or_default();
            faults.push(format!("{} {code}", path.join(".")).trim().to_owned());
        } else {
            path.push(key);
            list_faults(inner, path, faults);
            path.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_refused_body_is_named_by_its_fields_and_never_quoted() {
        let fault = |code| json!({"_errors": [{"code": code, "message": "\"potence\" is wrong"}]});
        let body = json!({"code": 50035, "errors": {"data": {
            "content": fault("BASE_TYPE_MAX_LENGTH"),
            "embeds": {"0": {"title": fault("BASE_TYPE_REQUIRED")}},
        }}});
        let error = read_error(StatusCode::BAD_REQUEST, None, body.to_string().as_bytes());
        assert_eq!(
            error.to_string(),
            "Discord answered HTTP 400 (code 50035), about data.content BASE_TYPE_MAX_LENGTH, \
             data.embeds.0.title BASE_TYPE_REQUIRED"
        );
    }

    #[test]
    fn a_rate_limit_holds_back_other_channels_only_if_it_says_that_it_is_global() {
        let hold = |body: Value| {
            let body = body.to_string();
            read_error(StatusCode::TOO_MANY_REQUESTS, None, body.as_bytes()).global_wait()
        };
        assert_eq!(hold(json!({"retry_after": 40.0})), None);
        let global = json!({"retry_after": 2.0, "global": true});
        assert_eq!(hold(global), Some(Duration::from_secs(2)));
    }

    #[test]
    fn a_web_page_is_not_taken_for_discords_word() {
        let page = b"<!DOCTYPE html><title>Access denied</title>";
        let blocked = read_error(StatusCode::TOO_MANY_REQUESTS, None, page);
        assert_eq!(blocked.global_wait(), Some(BAN_RECHECK));
        let forbidden = read_error(StatusCode::FORBIDDEN, None, page);
        assert!(forbidden.to_string().contains("Cloudflare or a proxy"));
        assert!(!forbidden.has_status(StatusCode::FORBIDDEN));
    }
}
