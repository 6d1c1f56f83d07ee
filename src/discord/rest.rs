//! HTTP calls to Discord, each with a timeout and bounded retries.
//!
//! Serenity's client is not used: its rate limiter ignores a changed base URL and grows with every
//! interaction.

use std::time::Duration;

use reqwest::{
    Client, Method, RequestBuilder,
    header::{AUTHORIZATION, CONTENT_TYPE},
    multipart, redirect,
};
use serde::{Deserialize, de::DeserializeOwned};
use tokio::time::sleep;

use crate::chat::File;

const USER_AGENT: &str = concat!("DiscordBot (devinette, ", env!("CARGO_PKG_VERSION"), ")");
/// Discord's code for a token that is used before its first reply has landed.
const UNKNOWN_WEBHOOK: u32 = 10015;
/// Discord's code for a second reply to one interaction.
const ALREADY_ANSWERED: u32 = 40060;

/// Why a call failed. It holds no URL and no body, since those carry tokens and secrets.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    /// No answer came.
    #[error("Discord could not be reached ({0})")]
    Unreachable(&'static str),
    /// Too many calls.
    #[error("Discord asked to wait {0:.1?}")]
    RateLimited(Duration),
    /// An error status.
    #[error("Discord answered HTTP {status} (code {code})")]
    Refused { status: u16, code: u32 },
    /// A success that is not what the docs describe.
    #[error("the answer is not Discord's")]
    Unreadable,
}

impl RestError {
    /// Discord's own error code, or 0.
    pub fn code(&self) -> u32 {
        if let Self::Refused { code, .. } = self {
            *code
        } else {
            0
        }
    }

    /// Whether the interaction has had its first reply.
    pub(super) fn is_already_answered(&self) -> bool {
        self.code() == ALREADY_ANSWERED
    }

    /// How long to wait before trying again, or `None` if that is pointless.
    fn pause(&self, backoff: Duration) -> Option<Duration> {
        match *self {
            Self::RateLimited(wait) => Some(wait),
            Self::Unreachable(_)
            | Self::Refused { status: 500.., .. }
            | Self::Refused {
                code: UNKNOWN_WEBHOOK,
                ..
            } => Some(backoff),
            Self::Refused { .. } | Self::Unreadable => None,
        }
    }
}

/// How hard to try to deliver an answer.
#[derive(Clone, Copy)]
pub(super) struct RetryPolicy {
    pub attempts: u32,
    pub timeout: Duration,
    /// A rate limit longer than this is given up on.
    pub longest_pause: Duration,
}

/// Discord's HTTP API.
#[derive(Clone)]
pub struct Rest {
    pub(super) client: Client,
    pub(super) base: String,
    pub(super) token: String,
    /// Whether start-up calls wait out an outage.
    is_patient: bool,
}

impl Rest {
    /// A client that reports the first failure of a start-up call.
    pub fn new(base: String, token: &str) -> Result<Self, reqwest::Error> {
        // A redirect could lead away from the base.
        let client = Client::builder()
            .user_agent(USER_AGENT)
            .redirect(redirect::Policy::none())
            .build()?;
        Ok(Self {
            client,
            base,
            token: token.to_owned(),
            is_patient: false,
        })
    }

    /// The same client, but waiting for as long as Discord is down.
    pub fn patient(&self) -> Self {
        Self {
            is_patient: true,
            ..self.clone()
        }
    }

    /// A call made as the bot.
    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        json: Option<String>,
    ) -> Result<T, RestError> {
        let mut backoff = Duration::from_millis(250);
        loop {
            let request = self.request(method.clone(), path, json.clone(), &[]);
            let request = request
                .header(AUTHORIZATION, format!("Bot {}", self.token))
                .timeout(Duration::from_secs(10));
            let error = match send(request).await {
                Ok(body) => {
                    return serde_json::from_slice(&body).map_err(|_| RestError::Unreadable);
                }
                Err(error) => error,
            };
            let Some(pause) = error.pause(backoff).filter(|_| self.is_patient) else {
                return Err(error);
            };
            tracing::warn!("{error}; trying again in {:.1?}", pause.max(backoff));
            sleep(pause.max(backoff)).await;
            backoff = (backoff * 2).min(Duration::from_secs(60));
        }
    }

    /// A call made with an interaction's token, which is in `path`.
    pub(super) async fn answer(
        &self,
        method: Method,
        path: &str,
        json: &str,
        files: &[File],
        how: RetryPolicy,
    ) -> Result<(), RestError> {
        let mut attempt = 1;
        loop {
            let error = match send(
                self.request(method.clone(), path, Some(json.to_owned()), files)
                    .timeout(how.timeout),
            )
            .await
            {
                Ok(_) => return Ok(()),
                // An earlier attempt got through, though its answer did not.
                Err(error) if attempt > 1 && error.is_already_answered() => return Ok(()),
                Err(error) => error,
            };
            match error.pause(Duration::from_millis(50 << attempt)) {
                Some(pause) if attempt < how.attempts && pause <= how.longest_pause => {
                    sleep(pause).await
                }
                _ => return Err(error),
            }
            attempt += 1;
        }
    }

    fn request(
        &self,
        method: Method,
        path: &str,
        json: Option<String>,
        files: &[File],
    ) -> RequestBuilder {
        let request = self
            .client
            .request(method, format!("{}/api/v10{path}", self.base));
        match json {
            None => request,
            Some(json) if files.is_empty() => {
                request.header(CONTENT_TYPE, "application/json").body(json)
            }
            Some(json) => {
                let add = |form: multipart::Form, (index, file): (usize, &File)| {
                    form.part(
                        format!("files[{index}]"),
                        multipart::Part::bytes(file.bytes.clone()).file_name(file.name.clone()),
                    )
                };
                let form = multipart::Form::new()
                    .percent_encode_noop()
                    .text("payload_json", json);
                request.multipart(files.iter().enumerate().fold(form, add))
            }
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    retry_after: Option<f64>,
}

async fn send(request: RequestBuilder) -> Result<Vec<u8>, RestError> {
    let unreachable = |error: reqwest::Error| {
        RestError::Unreachable(match error {
            _ if error.is_timeout() => "timed out",
            _ if error.is_connect() => "no connection",
            _ => "connection lost",
        })
    };
    let response = request.send().await.map_err(unreachable)?;
    let status = response.status();
    let retry_after = response
        .headers()
        .get("retry-after")
        .and_then(|value| value.to_str().ok()?.parse().ok());
    let body = response.bytes().await.map_err(unreachable)?;
    if status.is_success() {
        return Ok(body.into());
    }
    let body: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
    Err(match status.as_u16() {
        429 => {
            let wait = body
                .retry_after
                .or(retry_after)
                .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            RestError::RateLimited(wait.unwrap_or(Duration::from_secs(1)))
        }
        status => RestError::Refused {
            status,
            code: body.code,
        },
    })
}
