//! The road of every REST call: read, inject a fault, check, apply, record.

mod body;
mod channels;
mod compose;
mod guilds;
mod rate_limits;
mod responses;
mod startup;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{self, Request};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::Value;

use crate::refusal::{Refusal, Verdict, respond};
use crate::state::{Shared, State};
use crate::{APPLICATION_ID, Call, Fault, Route, TOKEN, rules};
use body::Body;
pub(crate) use startup::entry_point;

pub(crate) const LARGEST_REQUEST: usize = 25 << 20;
const BLOCKED_BY_AUTOMOD: u32 = 200_000;

/// What a method and a path ask for.
struct Target<'a> {
    route: Route,
    needs_bot_token: bool,
    application: Option<&'a str>,
    interaction: Option<u64>,
    token: &'a str,
    message: &'a str,
    /// The channel of a post or a reaction.
    channel: Option<u64>,
    /// The guild, the member and the role of a guild's route, as far as it names them.
    guild_ids: Option<[u64; 3]>,
    emoji: &'a str,
    query: &'a str,
}

impl<'a> Target<'a> {
    fn parse(method: &str, path: &'a str, query: &'a str) -> Self {
        let parts: Vec<&str> = path
            .strip_prefix("/api/v10/")
            .unwrap_or_default()
            .split('/')
            .collect();
        let (route, application, token, message) = match (method, parts.as_slice()) {
            ("GET", ["gateway"] | ["gateway", "bot"]) => (Route::Gateway, None, "", ""),
            ("GET", ["applications", "@me" | "%40me"] | ["oauth2", "applications", "@me"]) => {
                (Route::Application, None, "", "")
            }
            ("GET", ["applications", app, "commands"]) => (Route::ListCommands, Some(*app), "", ""),
            ("PUT", ["applications", app, "commands"]) => (Route::Register, Some(*app), "", ""),
            ("POST", ["interactions", _, token, "callback"]) => (Route::Callback, None, *token, ""),
            ("POST", ["webhooks", app, token]) => (Route::FollowUp, Some(*app), *token, ""),
            ("GET", ["webhooks", app, token, "messages", id]) => {
                (Route::Fetch, Some(*app), *token, *id)
            }
            ("PATCH", ["webhooks", app, token, "messages", id]) => {
                (Route::Edit, Some(*app), *token, *id)
            }
            ("DELETE", ["webhooks", app, token, "messages", id]) => {
                (Route::Delete, Some(*app), *token, *id)
            }
            ("POST", ["channels", _, "messages"]) => (Route::Post, None, "", ""),
            (
                "PUT",
                [
                    "channels",
                    _,
                    "messages",
                    id,
                    "reactions",
                    _,
                    "@me" | "%40me",
                ],
            ) => (Route::React, None, "", *id),
            ("PATCH", ["channels", _, "messages", id]) => (Route::EditPost, None, "", *id),
            ("GET", ["guilds", _]) => (Route::Guild, None, "", ""),
            ("GET", ["guilds", _, "roles"]) => (Route::Roles, None, "", ""),
            ("GET", ["guilds", _, "members", _]) => (Route::Member, None, "", ""),
            ("PUT", ["guilds", _, "members", _, "roles", _]) => (Route::GiveRole, None, "", ""),
            ("DELETE", ["guilds", _, "members", _, "roles", _]) => (Route::TakeRole, None, "", ""),
            _ => (Route::Unknown, None, "", ""),
        };
        // The stand-in's tokens end with their interaction's id.
        let id = if route == Route::Callback {
            Some(parts[1])
        } else {
            token.rsplit('-').next()
        };
        let needs_bot_token = token.is_empty() && route != Route::Unknown && parts != ["gateway"];
        let interaction = id.and_then(|id| id.parse().ok());
        let is_in_a_channel = matches!(route, Route::Post | Route::EditPost | Route::React);
        let id_at = |index| parts.get(index).and_then(|id: &&str| id.parse().ok());
        Self {
            route,
            needs_bot_token,
            application,
            interaction,
            token,
            message,
            channel: is_in_a_channel.then(|| parts[1].parse().unwrap_or_default()),
            guild_ids: (parts[0] == "guilds").then(|| [1, 3, 5].map(|at| id_at(at).unwrap_or(0))),
            emoji: parts.get(5).copied().unwrap_or_default(),
            query,
        }
    }

    fn asks(&self, flag: &str) -> bool {
        self.query
            .split('&')
            .any(|pair| matches!(pair.strip_prefix(flag), Some("=true" | "=True" | "=1")))
    }
}

pub(crate) async fn serve(
    extract::State(shared): extract::State<Arc<Shared>>,
    request: Request,
) -> Response {
    let method = request.method().clone();
    let uri = request.uri().clone();
    let target = Target::parse(method.as_str(), uri.path(), uri.query().unwrap_or_default());
    let admitted = admit(request.headers(), &target);
    let body = body::read(request).await;
    let one_way = shared.lock().config.latency / 2;
    travel(one_way).await;
    let (response, fault) = shared.update(|state| {
        let logged = body
            .as_ref()
            .ok()
            .filter(|_| !shared.lean)
            .map(|body| body.json.clone());
        let queued = |state: &mut State| state.faults.get_mut(&target.route)?.pop_front();
        let fault = if state.down {
            Some(Fault::ServerError(503))
        } else {
            queued(state).or_else(|| match target.route {
                Route::FollowUp => rate_limits::count_follow_up(state, target.interaction?),
                Route::GiveRole | Route::TakeRole => rate_limits::count_role_change(state),
                route => rate_limits::count(state, route, target.channel?),
            })
        };
        let exchange = target
            .interaction
            .and_then(|id| state.exchanges.get_mut(&id));
        let disturbed = exchange.is_some_and(|exchange| {
            exchange.disturbed |= fault.is_some();
            exchange.changed.notify_waiters();
            exchange.disturbed
        });
        let mut response = None;
        if fault.is_none_or(Fault::takes_effect) {
            response = Some(
                match admitted
                    .and(body)
                    .and_then(|body| apply(&shared, state, &target, body))
                {
                    Ok(Some(json)) => respond(200, &json),
                    Ok(None) => StatusCode::NO_CONTENT.into_response(),
                    Err(refusal) => {
                        let Refusal {
                            status,
                            code,
                            reason,
                            ..
                        } = &refusal;
                        let repeated_delete = *code == 10008 && target.route == Route::Delete;
                        let is_repeat =
                            disturbed && (matches!(code, 40060 | 10062 | 10015) || repeated_delete);
                        let is_unforeseeable = *code == BLOCKED_BY_AUTOMOD
                            || target.channel.is_some() && channels::UNFORESEEABLE.contains(code)
                            || target.guild_ids.is_some() && guilds::UNFORESEEABLE.contains(code);
                        if !is_repeat && !is_unforeseeable {
                            state.violation(format!(
                                "{method} {}: {status} ({code}) {reason}",
                                uri.path()
                            ));
                        }
                        refusal.response()
                    }
                },
            );
        }
        if let Some(fault) = fault {
            response = fault.response(response);
        }
        if let (Route::Post, Some(channel), Some(response)) =
            (target.route, target.channel, &mut response)
        {
            rate_limits::announce(state, channel, response);
        }
        if let (Route::GiveRole | Route::TakeRole, Some(response)) = (target.route, &mut response) {
            rate_limits::announce_role_changes(state, response);
        }
        *state.calls.entry(target.route).or_default() += 1;
        if !shared.lean {
            let status = response.as_ref().map(|response| response.status().as_u16());
            let request = format!("{method} {uri}");
            let body = logged.unwrap_or_default();
            state.log.push(Call {
                route: target.route,
                request,
                body,
                status,
            });
        }
        (response, fault)
    });
    if let Some(Fault::SlowReceipt(delay)) = fault {
        tokio::time::sleep(delay).await;
    }
    travel(one_way).await;
    match response {
        Some(response) => response,
        None => std::future::pending().await,
    }
}

/// Even a sleep of no time waits for the timer's next tick, which would slow the benchmark.
async fn travel(time: Duration) {
    if !time.is_zero() {
        tokio::time::sleep(time).await;
    }
}

fn admit(headers: &HeaderMap, target: &Target) -> Verdict {
    let header = |name| {
        headers
            .get(name)
            .and_then(|value| value.to_str().ok())
            .unwrap_or_default()
    };
    let agent = header(header::USER_AGENT)
        .strip_prefix("DiscordBot (")
        .and_then(|rest| rest.split_once(')'));
    if !agent.is_some_and(|(details, _)| details.starts_with("http") && details.contains(',')) {
        return Err(Refusal::new(
            403,
            40333,
            "The User-Agent must be `DiscordBot (url, version)`",
        ));
    }
    if target.needs_bot_token && header(header::AUTHORIZATION).strip_prefix("Bot ") != Some(TOKEN) {
        return Err(Refusal::new(401, 0, "401: Unauthorized"));
    }
    match target.application {
        Some(id) if id.parse() != Ok(APPLICATION_ID) => {
            Err(Refusal::new(404, 10002, "Unknown Application"))
        }
        _ => Ok(()),
    }
}

fn apply(
    shared: &Shared,
    state: &mut State,
    target: &Target,
    body: Body,
) -> Verdict<Option<Value>> {
    if !shared.lean {
        rules::openapi::check(target.route, &body.json)?;
    }
    if let Some(word) = &state.config.blocked_word
        && body.json.to_string().contains(word)
    {
        return Err(Refusal::new(
            400,
            BLOCKED_BY_AUTOMOD,
            "Message was blocked by automatic moderation",
        ));
    }
    let channel = target.channel.unwrap_or_default();
    match target.route {
        Route::Post => channels::post(state, channel, &body.json, body.files).map(Some),
        Route::EditPost => channels::edit(state, channel, target.message, &body.json).map(Some),
        Route::Guild | Route::Roles | Route::Member | Route::GiveRole | Route::TakeRole => {
            guilds::apply(state, target.route, target.guild_ids.unwrap_or_default())
        }
        Route::React => {
            channels::react(state, channel, target.message, target.emoji).map(|()| None)
        }
        Route::Unknown => Err(Refusal::new(404, 0, "404: Not Found")),
        Route::Gateway => Ok(Some(startup::gateway(
            state,
            shared.address,
            target.needs_bot_token,
        ))),
        Route::Application => Ok(Some(startup::application(&state.config))),
        Route::ListCommands => Ok(Some(startup::commands(
            state,
            target.asks("with_localizations"),
        ))),
        Route::Register => startup::register(state, &body.json).map(Some),
        _ => responses::apply(state, target, body),
    }
}
