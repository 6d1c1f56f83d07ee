//! HTTP calls to Discord, each with a timeout and bounded retries.
//!
//! The routes and headers are serenity's, but its `Http` does not make the calls. With its rate
//! limiter on, it ignores `DISCORD_API_BASE`, retries a 429 without end, and has all tokens' edits
//! wait for one another. With it off, it has no retry and forgets how long a 429 asks to wait.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use reqwest::{
    Client, RequestBuilder, Response, Url,
    header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, RETRY_AFTER},
    multipart, redirect,
};
use serde::de::DeserializeOwned;
use serenity::{
    all::ChannelId,
    http::{Http, HttpBuilder, LightMethod, Request, Route},
};

use super::{
    error::{BAN_RECHECK, ErrorCode, NetworkFault, RestError, read_error, seconds},
    retry::{RetryPolicy, backoff, retry},
};
use crate::{chat::File, lock::lock, quota::Quota};

/// Each call under way holds a socket, and others are kept for the next calls. Together they stay
/// well below the usual limit of 1,024 open files, which the database shares.
const MOST_FIRST_REPLIES: usize = 256;
const MOST_OTHER_CALLS: usize = 128;
const MOST_IDLE_SOCKETS: usize = 128;
/// One channel may hold only some of those sockets, so that its slow calls hold up no other.
const FIRST_REPLIES_PER_CHANNEL: usize = 192;
const OTHER_CALLS_PER_CHANNEL: usize = 32;
const START_UP_TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_START_UP_BACKOFF: Duration = Duration::from_millis(250);
const FOLLOW_UPS_PER_WINDOW: usize = 20;
/// A minute, and a margin for a call that is slow to arrive.
const RATION_WINDOW: Duration = Duration::from_secs(62);

/// Discord's HTTP API.
#[derive(Clone)]
pub struct Rest {
    client: Client,
    base: String,
    /// The token as serenity wants it, which is after `Bot `.
    token: String,
    /// First replies have only three seconds, so they never wait behind an upload or a slow edit.
    first_replies: Arc<Quota<Option<ChannelId>>>,
    other_calls: Arc<Quota<Option<ChannelId>>>,
    /// When a call may next be tried, if this machine's address is banned. Calls during a ban can
    /// prolong it. It is set by the call that meets the ban, until a later one gets through.
    banned_until: Arc<Mutex<Option<Instant>>>,
    ration: Arc<Mutex<FollowUpRation>>,
    /// The longest pause between start-up calls. With `None`, they are not tried again.
    longest_backoff: Option<Duration>,
}

/// Discord's answer to a call that it has carried out.
pub(super) struct Success {
    /// What Discord said, which is JSON or nothing.
    pub body: Vec<u8>,
    /// How long the route's next call must wait. That is no time at all, unless this call was the last that
    /// its route allows.
    pub next_call_in: Duration,
}

impl Rest {
    /// A client that reports the first failure of a start-up call.
    pub fn new(base: String, token: &str) -> Result<Self, reqwest::Error> {
        let mut client = Client::builder()
            .pool_max_idle_per_host(MOST_IDLE_SOCKETS)
            // A redirect could lead away from the base.
            .redirect(redirect::Policy::none());
        // A proxy would take loopback for its own machine, and would be sent the token in clear.
        if is_loopback(&base) {
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build()?,
            base,
            token: format!("Bot {token}"),
            first_replies: Arc::new(Quota::new(FIRST_REPLIES_PER_CHANNEL, MOST_FIRST_REPLIES)),
            other_calls: Arc::new(Quota::new(OTHER_CALLS_PER_CHANNEL, MOST_OTHER_CALLS)),
            banned_until: Arc::default(),
            ration: Arc::default(),
            longest_backoff: None,
        })
    }

    /// What serenity's shards read the token from. They make no call with it, and if they did, it would
    /// go to the same base as ours.
    pub(super) fn serenity_http(&self) -> Http {
        HttpBuilder::new(&self.token)
            .client(self.client.clone())
            .proxy(&self.base)
            .ratelimiter_disabled(true)
            .build()
    }

    /// The same client, whose start-up calls wait for as long as Discord is down, with at most this
    /// between two attempts. With `None`, they report their first failure.
    pub fn with_backoff(&self, longest_backoff: Option<Duration>) -> Self {
        Self {
            longest_backoff,
            ..self.clone()
        }
    }

    /// The client that makes the calls. It follows no redirect, and adds no token by itself.
    pub(super) fn client(&self) -> &Client {
        &self.client
    }

    /// Where the API is.
    pub(super) fn base(&self) -> &str {
        &self.base
    }

    /// Whether this machine's address is known to be banned from Discord.
    pub(super) fn is_banned(&self) -> bool {
        lock(&self.banned_until).is_some()
    }

    /// Books a follow-up for a deferred answer, and says how long it must wait. `None` if its channel
    /// has none to spare.
    pub(super) fn book_follow_up(&self, channel: Option<ChannelId>) -> Option<Duration> {
        lock(&self.ration).book(channel, Instant::now())
    }

    /// A start-up call that only reads.
    pub(super) async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        self.call(Request::new(route, LightMethod::Get)).await
    }

    /// A start-up call, made as the bot.
    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        request: Request<'_>,
    ) -> Result<T, RestError> {
        let call = async |_| {
            let request = self.bot_request(request.clone())?;
            self.send(request, &self.other_calls, None, START_UP_TIMEOUT)
                .await
        };
        let pause = |error: &RestError, attempt| {
            let backoff = backoff(FIRST_START_UP_BACKOFF, attempt).min(self.longest_backoff?);
            let pause = error.pause(backoff)?.max(backoff);
            tracing::warn!("{error}; trying again in {pause:.1?}");
            Some(pause)
        };
        Ok(serde_json::from_slice(&retry(call, pause).await?.body)?)
    }

    /// One attempt at a call that is made as the bot, in a channel or in none.
    pub(super) async fn call_once(
        &self,
        request: Request<'_>,
        files: &[File],
        channel: Option<ChannelId>,
        timeout: Duration,
    ) -> Result<Success, RestError> {
        let request = self.with_files(request, files)?;
        self.send(request, &self.other_calls, channel, timeout)
            .await
    }

    /// A call made with an interaction's token, which is in its route. It returns Discord's answer.
    pub(super) async fn answer(
        &self,
        request: Request<'_>,
        files: &[File],
        channel: Option<ChannelId>,
        policy: RetryPolicy,
    ) -> Result<Vec<u8>, RestError> {
        let sockets = match request.route_ref() {
            Route::InteractionResponse { .. } => &self.first_replies,
            _ => &self.other_calls,
        };
        let call = async |attempt| {
            let mut request = self.with_files(request.clone(), files)?;
            // Serenity always adds the bot's token, and an interaction's own is enough.
            request.headers_mut().remove(AUTHORIZATION);
            self.send(request, sockets, channel, policy.timeout * attempt)
                .await
        };
        let mut unconfirmed = None;
        let pause = |error: &RestError, attempt| {
            if error.may_have_landed() {
                unconfirmed = Some(error.clone());
            }
            policy.pause(error, attempt)
        };
        match (retry(call, pause).await, unconfirmed) {
            // An earlier attempt got through, though its receipt did not.
            (Err(last), Some(_)) if last.has_code(ErrorCode::AlreadyAcknowledged) => Ok(Vec::new()),
            // The last attempt came too late, but an earlier one may still have got through.
            (Err(last), Some(unconfirmed)) if last.has_code(ErrorCode::UnknownInteraction) => {
                Err(unconfirmed)
            }
            (sent, _) => Ok(sent?.body),
        }
    }

    async fn send(
        &self,
        mut request: reqwest::Request,
        sockets: &Quota<Option<ChannelId>>,
        channel: Option<ChannelId>,
        timeout: Duration,
    ) -> Result<Success, RestError> {
        *request.timeout_mut() = Some(timeout);
        let _socket = sockets.take(channel).await;
        let started = Instant::now();
        if let Some(until) = lock(&self.banned_until).filter(|until| started < *until) {
            let wait = until - started;
            return Err(RestError::AddressBlocked { wait });
        }
        let receipt = self.exchange(request).await;
        match &receipt {
            // A refusal by Discord itself also shows that the call got past Cloudflare.
            Ok(_) | Err(RestError::RateLimited { .. } | RestError::Refused { code: 1.., .. }) => {
                // A call that was already on its way when the ban began does not lift it.
                lock(&self.banned_until).take_if(|until| *until <= started);
            }
            Err(RestError::AddressBlocked { wait }) => {
                *lock(&self.banned_until) = Some(Instant::now() + BAN_RECHECK.min(*wait));
            }
            Err(_) => {}
        }
        receipt
    }

    async fn exchange(&self, request: reqwest::Request) -> Result<Success, RestError> {
        let response = self.client.execute(request).await.map_err(unreachable)?;
        let status = response.status();
        let retry_after = seconds(number_in(&response, RETRY_AFTER.as_str()));
        let is_used_up = number_in(&response, "x-ratelimit-remaining") == Some(0.0);
        let reset_after = number_in(&response, "x-ratelimit-reset-after").filter(|_| is_used_up);
        let body = response.bytes().await.map_err(unreachable)?;
        if !status.is_success() {
            return Err(read_error(status, retry_after, &body));
        }
        Ok(Success {
            body: body.into(),
            next_call_in: seconds(reset_after).unwrap_or_default(),
        })
    }

    fn bot_request(&self, request: Request<'_>) -> Result<reqwest::Request, RestError> {
        let request = request.build(&self.client, &self.token, Some(&self.base));
        let request = request.map_err(|_| RestError::Unsendable)?;
        request.build().map_err(|_| RestError::Unsendable)
    }

    /// A call made as the bot, which is an upload if it has files.
    fn with_files(
        &self,
        request: Request<'_>,
        files: &[File],
    ) -> Result<reqwest::Request, RestError> {
        let json = request.body_ref().filter(|_| !files.is_empty());
        let upload = json.map(|json| upload(json, files));
        let mut request = self.bot_request(request)?;
        let Some(upload) = upload else {
            return Ok(request);
        };
        // These two headers describe the JSON alone, and the upload sets them anew.
        request.headers_mut().remove(CONTENT_LENGTH);
        request.headers_mut().remove(CONTENT_TYPE);
        let request = RequestBuilder::from_parts(self.client.clone(), request);
        let request = request.multipart(upload).build();
        request.map_err(|_| RestError::Unsendable)
    }
}

/// Serenity's own multipart would name every file `files[0]`.
fn upload(json: &[u8], files: &[File]) -> multipart::Form {
    // The names of the parts have brackets, which must go out as they are.
    let mut form = multipart::Form::new()
        .percent_encode_noop()
        .part("payload_json", multipart::Part::bytes(json.to_vec()));
    for (index, file) in files.iter().enumerate() {
        let part = multipart::Part::bytes(file.bytes.clone()).file_name(file.name.clone());
        form = form.part(format!("files[{index}]"), part);
    }
    form
}

/// Whether a base is on this machine, as a stand-in for Discord is.
pub(super) fn is_loopback(base: &str) -> bool {
    let url = Url::parse(base).ok();
    let host = url.as_ref().and_then(Url::host_str).unwrap_or_default();
    match host.trim_matches(['[', ']']).parse::<std::net::IpAddr>() {
        Ok(address) => address.to_canonical().is_loopback(),
        Err(_) => host.trim_end_matches('.').rsplit('.').next() == Some("localhost"),
    }
}

fn number_in(response: &Response, header: &str) -> Option<f64> {
    response.headers().get(header)?.to_str().ok()?.parse().ok()
}

fn unreachable(error: reqwest::Error) -> RestError {
    if error.is_timeout() {
        RestError::Unreachable(NetworkFault::TimedOut)
    } else if error.is_connect() {
        RestError::Unconnected(NetworkFault::of(&error))
    } else {
        RestError::Unreachable(NetworkFault::of(&error))
    }
}

/// The times of each channel's latest follow-ups, including those that still wait for their turn.
/// Deferred public answers take 20 a minute at most, which leaves room for the pages of a match.
#[derive(Default)]
struct FollowUpRation(HashMap<Option<ChannelId>, VecDeque<Instant>>);

impl FollowUpRation {
    /// Books a follow-up, and says how long it must wait. `None` if the next minute is full too.
    fn book(&mut self, channel: Option<ChannelId>, now: Instant) -> Option<Duration> {
        self.0.retain(|_, booked| {
            booked
                .back()
                .is_some_and(|last| now < *last + RATION_WINDOW)
        });
        let booked = self.0.entry(channel).or_default();
        let mut at = now;
        if booked.len() == FOLLOW_UPS_PER_WINDOW {
            at = at.max(booked.pop_front_if(|oldest| *oldest <= now)? + RATION_WINDOW);
        }
        booked.push_back(at);
        Some(at - now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loopback_is_known_however_it_is_written() {
        let hosts = [
            "127.0.0.1:80",
            "127.8.0.1",
            "[::1]",
            "[::ffff:127.0.0.1]",
            "LocalHost:1",
            "a.localhost.",
        ];
        for host in hosts {
            assert!(is_loopback(&format!("http://{host}")), "{host}");
        }
        for host in ["discord.com", "10.0.0.1", "localhost.example.org"] {
            assert!(!is_loopback(&format!("https://{host}")), "{host}");
        }
    }

    #[test]
    fn twenty_follow_ups_go_at_once_twenty_wait_and_other_channels_are_not_counted() {
        let mut ration = FollowUpRation::default();
        let [busy, other] = [1, 2].map(|id| Some(ChannelId::new(id)));
        let now = Instant::now();
        let waits = Vec::from_iter(std::iter::from_fn(|| ration.book(busy, now)));
        assert_eq!(waits, [[Duration::ZERO; 20], [RATION_WINDOW; 20]].concat());
        assert_eq!(ration.book(other, now), Some(Duration::ZERO));
        assert_eq!(
            ration.book(other, now + RATION_WINDOW * 2),
            Some(Duration::ZERO)
        );
        assert_eq!(ration.0.len(), 1);
    }
}
