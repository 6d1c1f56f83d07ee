//! The life of an interaction: one callback, then follow-ups, edits and deletions.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::compose::{self, existing, unknown_message};
use super::{Body, Target};
use crate::message::{EPHEMERAL, LOADING};
use crate::refusal::{Refusal, Verdict, require};
use crate::state::{Exchange, State};
use crate::{Message, Route, rules};

const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

pub(super) fn apply(state: &mut State, target: &Target, body: Body) -> Verdict<Option<Value>> {
    // Taken out for the call, so that it and the rest of the state can change together.
    let Some((id, mut exchange)) = target
        .interaction
        .and_then(|id| state.exchanges.remove_entry(&id))
    else {
        // In lean mode an interaction may be freed before the bot is done with it.
        return if state.config.lean {
            Ok(Some(json!({})))
        } else {
            Err(bad_token(target.route))
        };
    };
    let result = match target.route {
        route if exchange.origin.token != target.token => Err(bad_token(route)),
        Route::Callback => callback(state, &mut exchange, body).map(|kind| {
            target
                .asks("with_response")
                .then(|| callback_response(id, kind, &exchange))
        }),
        _ if exchange.callback.is_none() => Err(Refusal::new(404, 10015, "Unknown Webhook")),
        route if exchange.sent.elapsed() + exchange.aged > TOKEN_LIFE => Err(bad_token(route)),
        Route::FollowUp => {
            follow_up(state, &mut exchange, body).map(|message| Some(message.raw().clone()))
        }
        _ => on_message(state, &mut exchange, target, body),
    };
    state.exchanges.insert(id, exchange);
    result
}

fn bad_token(route: Route) -> Refusal {
    match route {
        Route::Callback => Refusal::new(404, 10062, "Unknown interaction"),
        _ => Refusal::new(401, 50027, "Invalid Webhook Token"),
    }
}

fn callback(state: &mut State, exchange: &mut Exchange, body: Body) -> Verdict<u64> {
    let latency = exchange.sent.elapsed();
    if exchange.callback.is_some() {
        return Err(Refusal::new(
            400,
            40060,
            "Interaction has already been acknowledged.",
        ));
    }
    if !state.config.lean && latency > state.config.deadline {
        return Err(bad_token(Route::Callback));
    }
    let origin = &exchange.origin;
    let data = &body.json["data"];
    let kind = body.json["type"].as_u64().unwrap_or_default();
    let suits = matches!(
        (origin.kind, kind),
        (2, 4 | 5 | 9) | (3, 4..=7 | 9) | (4, 8) | (5, 4..=7)
    );
    require!(
        suits,
        "callback {kind} does not suit an interaction of type {}",
        origin.kind
    );
    let source = || origin.source.as_ref().ok_or_else(unknown_message);
    exchange.original = match kind {
        4 => Some(compose::create(state, origin, data, body.files)?),
        5 => {
            let flags = data["flags"].as_u64().unwrap_or_default();
            require!(
                flags & !EPHEMERAL == 0,
                "a deferred reply takes no flag but 64"
            );
            let thinking = Message::blank(state.next_id(), origin, flags | LOADING);
            state.publish(&thinking);
            Some(thinking)
        }
        6 => Some(source()?.clone()),
        7 => Some(compose::edit(state, origin, source()?, data, body.files)?),
        _ if state.config.lean => None,
        8 => rules::commands::suggestions(&data["choices"]).map(|()| None)?,
        _ => rules::form::check(data).map(|()| None)?,
    };
    exchange.reply = exchange.original.clone().filter(|_| matches!(kind, 4 | 7));
    exchange.callback = Some((Arc::new(body.json), latency));
    Ok(kind)
}

fn callback_response(id: u64, kind: u64, exchange: &Exchange) -> Value {
    let mut interaction = json!({"id": id.to_string(), "type": exchange.origin.kind});
    if let Some(message) = &exchange.original {
        interaction["response_message_id"] = message.id().to_string().into();
        interaction["response_message_loading"] = message.loading().into();
        interaction["response_message_ephemeral"] = message.ephemeral().into();
    }
    let mut resource = json!({"type": kind});
    if let Some(message) = &exchange.reply {
        resource["message"] = message.raw().clone();
    }
    json!({"interaction": interaction, "resource": resource})
}

fn follow_up(state: &mut State, exchange: &mut Exchange, body: Body) -> Verdict<Message> {
    // Straight after a deferred reply, a follow-up creates nothing: it fills in the "thinking"
    // message.
    if let Some(thinking) = exchange
        .original
        .clone()
        .filter(|message| message.loading() && !message.deleted)
    {
        return edit(state, exchange, &thinking, body);
    }
    if exchange.origin.user_install_only && exchange.follow_ups.len() >= 5 {
        return Err(Refusal::new(
            400,
            40094,
            "This interaction has hit the maximum number of follow up messages",
        ));
    }
    let message = compose::create(state, &exchange.origin, &body.json, body.files)?;
    exchange.follow_ups.push(message.clone());
    Ok(message)
}

fn on_message(
    state: &mut State,
    exchange: &mut Exchange,
    target: &Target,
    body: Body,
) -> Verdict<Option<Value>> {
    let named = match target.message {
        "@original" | "%40original" => exchange.original.as_ref(),
        id => exchange
            .original
            .iter()
            .chain(&exchange.follow_ups)
            .find(|message| id.parse() == Ok(message.id())),
    };
    let mut message = existing(state, named.ok_or_else(unknown_message)?)?;
    match target.route {
        Route::Edit => Ok(Some(edit(state, exchange, &message, body)?.raw().clone())),
        Route::Delete => {
            message.deleted = true;
            state
                .messages
                .entry(message.id())
                .and_modify(|stored| stored.deleted = true);
            if let Some(original) = exchange
                .original
                .as_mut()
                .filter(|original| original.id() == message.id())
            {
                original.deleted = true;
            }
            exchange.deletions.push(message);
            Ok(None)
        }
        _ => Ok(Some(message.raw().clone())),
    }
}

fn edit(
    state: &mut State,
    exchange: &mut Exchange,
    message: &Message,
    body: Body,
) -> Verdict<Message> {
    let edited = compose::edit(state, &exchange.origin, message, &body.json, body.files)?;
    if let Some(original) = exchange
        .original
        .as_mut()
        .filter(|original| original.id() == edited.id())
    {
        *original = edited.clone();
        exchange.reply.get_or_insert_with(|| edited.clone());
    }
    exchange.edits.push(edited.clone());
    Ok(edited)
}
