//! Making REST calls fail on purpose, and counting them.

use std::time::Duration;

use axum::http::{HeaderValue, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use serde_json::json;

use crate::Discord;
use crate::refusal::{Refusal, respond};

/// A kind of REST call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    /// `GET /gateway` and `GET /gateway/bot`.
    Gateway,
    /// `GET /applications/@me` and `GET /oauth2/applications/@me`.
    Application,
    /// `GET /applications/{id}/commands`.
    ListCommands,
    /// `PUT /applications/{id}/commands`.
    Register,
    /// The first response to an interaction.
    Callback,
    /// A follow-up message.
    FollowUp,
    /// `GET` of the original message or of a follow-up.
    Fetch,
    /// `PATCH` of one.
    Edit,
    /// `DELETE` of one.
    Delete,
    /// A message posted in a channel with the bot's token.
    Post,
    /// `PATCH` of such a post, with the bot's token.
    EditPost,
    /// A reaction to a message.
    React,
    /// `GET /guilds/{id}`.
    Guild,
    /// `GET /guilds/{id}/roles`.
    Roles,
    /// `GET /guilds/{id}/members/{id}`.
    Member,
    /// `PUT` of a member's role.
    GiveRole,
    /// `DELETE` of a member's role.
    TakeRole,
    /// Anything that the stand-in does not serve.
    Unknown,
}

/// What goes wrong with a call.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// 429, with this `retry_after`.
    RateLimit(Duration),
    /// A 429 for all of the bot's calls together.
    GlobalRateLimit(Duration),
    /// This 5xx, with a body that is not JSON. The call has no effect.
    ServerError(u16),
    /// This 5xx, although the call took effect.
    ServerErrorAfterEffect(u16),
    /// No response ever, and no effect.
    Hang,
    /// No response ever, although the call took effect.
    HangAfterEffect,
    /// The call takes effect at once, and its response comes this much later.
    SlowReceipt(Duration),
    /// This status with a web page, as Cloudflare sends when it blocks an address for an hour.
    Cloudflare(u16),
    /// A ban of the address as JSON: 429 and code 0, with this wait in its header alone.
    Ban(Duration),
    /// This HTTP status, with this error code of Discord's.
    Error(u16, u32),
}

impl Fault {
    pub(crate) fn takes_effect(self) -> bool {
        matches!(
            self,
            Self::ServerErrorAfterEffect(_) | Self::HangAfterEffect | Self::SlowReceipt(_)
        )
    }

    /// What is sent in place of the call's own response, if anything.
    pub(crate) fn response(self, own: Option<Response>) -> Option<Response> {
        match self {
            Self::SlowReceipt(_) => own,
            Self::Cloudflare(status) => {
                let status = StatusCode::from_u16(status).expect("an HTTP status");
                let page = Html("<!DOCTYPE html><title>Access denied | Cloudflare</title>");
                Some((status, [("retry-after", "3600")], page).into_response())
            }
            Self::Ban(wait) => {
                let refusal = Refusal::new(429, 0, "You are being blocked from accessing our API");
                let header = [("retry-after", wait.as_secs().to_string())];
                Some((header, refusal.response()).into_response())
            }
            Self::Hang | Self::HangAfterEffect => None,
            Self::Error(status, code) => {
                Some(Refusal::new(status, code, "Injected error").response())
            }
            Self::ServerError(status) | Self::ServerErrorAfterEffect(status) => {
                let status = StatusCode::from_u16(status).expect("an HTTP status");
                Some((status, "upstream connect error").into_response())
            }
            Self::RateLimit(wait) => Some(rate_limited(wait, false)),
            Self::GlobalRateLimit(wait) => Some(rate_limited(wait, true)),
        }
    }
}

fn rate_limited(wait: Duration, is_global: bool) -> Response {
    let seconds = wait.as_secs_f64();
    let scope = if is_global { "global" } else { "user" };
    let body = json!({
        "message": "You are being rate limited.", "retry_after": seconds, "global": is_global,
    });
    let mut response = respond(429, &body);
    for (name, value) in [
        ("retry-after", seconds.ceil().to_string()),
        ("x-ratelimit-limit", "5".into()),
        ("x-ratelimit-remaining", "0".into()),
        ("x-ratelimit-reset-after", seconds.to_string()),
        ("x-ratelimit-scope", scope.into()),
    ] {
        response
            .headers_mut()
            .insert(name, HeaderValue::try_from(value).expect("an ASCII header"));
    }
    response
}

impl Discord {
    /// Makes the next `times` calls of a kind fail, after the faults already queued for it.
    pub fn fail(&self, route: Route, times: usize, fault: Fault) {
        self.shared
            .lock()
            .faults
            .entry(route)
            .or_default()
            .extend(std::iter::repeat_n(fault, times));
    }

    /// Forgets the queued faults.
    pub fn clear_faults(&self) {
        self.shared.lock().faults.clear();
    }

    /// Makes the tokens of all the interactions so far this much older. Each lives 15 minutes.
    pub fn age_tokens(&self, by: Duration) {
        for exchange in self.shared.lock().exchanges.values_mut() {
            exchange.aged += by;
        }
    }

    /// While down, REST calls and new gateway connections get 503. Open sockets stay open.
    pub fn set_down(&self, down: bool) {
        self.shared.lock().down = down;
    }

    /// How many calls of a kind arrived, failed ones included.
    pub fn calls(&self, route: Route) -> usize {
        self.shared.lock().calls.get(&route).copied().unwrap_or(0)
    }

    /// Waits until at least `count` calls of a kind have been handled since the start.
    pub async fn wait_for_calls(&self, route: Route, count: usize) {
        let what = format!("{count} {route:?} calls");
        self.until(&what, |state| {
            state.calls.get(&route).copied().unwrap_or(0) >= count
        })
        .await;
    }
}
