//! HTTP calls to Discord, each with a timeout and bounded retries.
//!
//! Serenity's client is not used: its rate limiter ignores a changed base URL and grows with every
//! interaction.

use std::time::Duration;

use reqwest::{
    Client, Method, RequestBuilder, Response, StatusCode,
    header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, RETRY_AFTER},
    multipart, redirect,
};
use serde::{Deserialize, de::DeserializeOwned};
use tokio::time::sleep;

use super::error::{ErrorCode, RestError};
use crate::chat::File;

const USER_AGENT: &str = concat!("DiscordBot (devinette, ", env!("CARGO_PKG_VERSION"), ")");
const START_UP_TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_START_UP_BACKOFF: Duration = Duration::from_millis(250);
const LONGEST_START_UP_BACKOFF: Duration = Duration::from_secs(60);
const FIRST_ANSWER_BACKOFF: Duration = Duration::from_millis(100);
/// The wait after a rate limit that names none.
const DEFAULT_RATE_LIMIT: Duration = Duration::from_secs(1);

/// How hard to try to deliver an answer.
#[derive(Clone, Copy)]
pub(super) struct RetryPolicy {
    /// The most calls made.
    pub attempts: u32,
    /// The longest wait for each call.
    pub timeout: Duration,
    /// A rate limit longer than this is given up on.
    pub longest_pause: Duration,
}

impl RetryPolicy {
    /// How long to wait after a failed attempt, counted from 1. `None` if it was the last.
    pub fn pause(self, error: &RestError, attempt: u32) -> Option<Duration> {
        let pause = error.pause(FIRST_ANSWER_BACKOFF * 2u32.pow(attempt - 1))?;
        (attempt < self.attempts && pause <= self.longest_pause).then_some(pause)
    }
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

    /// A start-up call, made as the bot.
    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        json: Option<String>,
    ) -> Result<T, RestError> {
        let mut backoff = FIRST_START_UP_BACKOFF;
        loop {
            let request = self.bot_request(method.clone(), path, json.clone());
            let error = match send(request.timeout(START_UP_TIMEOUT)).await {
                Ok(body) => {
                    return Ok(serde_json::from_slice(&body)?);
                }
                Err(error) => error,
            };
            let Some(pause) = error.pause(backoff).filter(|_| self.is_patient) else {
                return Err(error);
            };
            let pause = pause.max(backoff);
            tracing::warn!("{error}; trying again in {pause:.1?}");
            sleep(pause).await;
            backoff = (backoff * 2).min(LONGEST_START_UP_BACKOFF);
        }
    }

    /// One attempt at a call in a channel, made as the bot. It returns how long the next such call
    /// must wait, which is no time at all unless this one was the last that its route allows.
    pub(super) async fn act(
        &self,
        method: Method,
        path: &str,
        json: Option<String>,
        timeout: Duration,
    ) -> Result<Duration, RestError> {
        let has_no_body = json.is_none();
        let mut request = self.bot_request(method, path, json).timeout(timeout);
        if has_no_body {
            request = request.header(CONTENT_LENGTH, 0);
        }
        let response = request.send().await.map_err(unreachable)?;
        let is_used_up = number_in(&response, "x-ratelimit-remaining") == Some(0.0);
        let reset_after = number_in(&response, "x-ratelimit-reset-after").filter(|_| is_used_up);
        read(response).await?;
        Ok(duration(reset_after).unwrap_or_default())
    }

    /// A call made with an interaction's token, which is in `path`. It returns Discord's answer.
    pub(super) async fn answer(
        &self,
        method: Method,
        path: &str,
        json: &str,
        files: &[File],
        policy: RetryPolicy,
    ) -> Result<Vec<u8>, RestError> {
        let mut attempt = 1;
        loop {
            let request = self.request(method.clone(), path, Some(json.to_owned()), files);
            let error = match send(request.timeout(policy.timeout)).await {
                Ok(body) => return Ok(body),
                Err(error) => error,
            };
            // An earlier attempt got through, though its receipt did not.
            if attempt > 1 && error.has_code(ErrorCode::AlreadyAcknowledged) {
                return Ok(Vec::new());
            }
            match policy.pause(&error, attempt) {
                Some(pause) => sleep(pause).await,
                None => return Err(error),
            }
            attempt += 1;
        }
    }

    fn bot_request(&self, method: Method, path: &str, json: Option<String>) -> RequestBuilder {
        let request = self.request(method, path, json, &[]);
        request.header(AUTHORIZATION, format!("Bot {}", self.token))
    }

    fn request(
        &self,
        method: Method,
        path: &str,
        json: Option<String>,
        files: &[File],
    ) -> RequestBuilder {
        let url = format!("{}/api/v10{path}", self.base);
        let request = self.client.request(method, url);
        match json {
            None => request,
            Some(json) if files.is_empty() => {
                request.header(CONTENT_TYPE, "application/json").body(json)
            }
            Some(json) => request.multipart(upload(json, files)),
        }
    }
}

fn upload(json: String, files: &[File]) -> multipart::Form {
    // The names of the parts have brackets, which must go out as they are.
    let mut form = multipart::Form::new()
        .percent_encode_noop()
        .text("payload_json", json);
    for (index, file) in files.iter().enumerate() {
        let part = multipart::Part::bytes(file.bytes.clone()).file_name(file.name.clone());
        form = form.part(format!("files[{index}]"), part);
    }
    form
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    retry_after: Option<f64>,
    global: Option<bool>,
}

async fn send(request: RequestBuilder) -> Result<Vec<u8>, RestError> {
    read(request.send().await.map_err(unreachable)?).await
}

async fn read(response: Response) -> Result<Vec<u8>, RestError> {
    let status = response.status();
    let retry_after = number_in(&response, RETRY_AFTER.as_str());
    let body = response.bytes().await.map_err(unreachable)?;
    if status.is_success() {
        return Ok(body.into());
    }
    let body: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
    if status == StatusCode::TOO_MANY_REQUESTS {
        return Err(RestError::RateLimited {
            wait: duration(body.retry_after.or(retry_after)).unwrap_or(DEFAULT_RATE_LIMIT),
            // Discord always says which it is. An answer that does not is from in front of it.
            is_global: body.global.unwrap_or(true),
        });
    }
    Err(RestError::Refused {
        status,
        code: body.code,
    })
}

fn number_in(response: &Response, header: &str) -> Option<f64> {
    response.headers().get(header)?.to_str().ok()?.parse().ok()
}

fn duration(seconds: Option<f64>) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds?).ok()
}

/// Reqwest's own error is dropped, because it quotes the URL and so the token.
fn unreachable(error: reqwest::Error) -> RestError {
    if error.is_timeout() {
        RestError::Unreachable("timed out")
    } else if error.is_connect() {
        RestError::Unreachable("no connection")
    } else {
        RestError::Unreachable("connection lost")
    }
}
