//! The routes that a bot calls as it starts.

use std::net::SocketAddr;

use serde_json::{Value, json};

use crate::message::bot_user;
use crate::refusal::{Refusal, Verdict};
use crate::state::{State, items};
use crate::{APPLICATION_ID, Config, rules};

/// The application's flag for the portal's switch.
const MESSAGE_CONTENT_LIMITED: u64 = 1 << 19;

pub(super) fn gateway(state: &mut State, address: SocketAddr, for_bot: bool) -> Value {
    let own = format!("ws://{address}");
    let url = state.config.gateway_url.clone().unwrap_or(own);
    if !for_bot {
        return json!({"url": url});
    }
    let reset_after = state.gateway.refill(&mut state.config).as_millis() as u64;
    let remaining = state.config.identifies_left;
    let limit = json!({
        "total": 1000, "remaining": remaining, "reset_after": reset_after, "max_concurrency": 1,
    });
    json!({"url": url, "shards": state.config.shards, "session_start_limit": limit})
}

pub(super) fn application(config: &Config) -> Value {
    let install =
        |scopes: &[&str]| json!({"oauth2_install_params": {"scopes": scopes, "permissions": "0"}});
    let mut installs = json!({"0": install(&["applications.commands", "bot"])});
    if config.user_install {
        installs["1"] = install(&["applications.commands"]);
    }
    json!({
        "id": APPLICATION_ID.to_string(), "name": "Devinette", "icon": null,
        "description": "", "bot": bot_user(),
        "bot_public": config.bot_public, "bot_require_code_grant": config.bot_require_code_grant,
        "verify_key": "0".repeat(64), "team": null,
        "flags": if config.message_content { MESSAGE_CONTENT_LIMITED } else { 0 },
        "approximate_guild_count": config.guilds.len(),
        "interactions_endpoint_url": config.interactions_endpoint_url,
        "integration_types_config": config.lists_installs.then_some(installs),
    })
}

/// The command that Discord creates when Activities are enabled.
pub(crate) fn entry_point() -> Value {
    json!({
        "id": "400000000000000001", "application_id": APPLICATION_ID.to_string(),
        "version": "400000000000000002",
        "type": 4, "name": "launch", "description": "Launch an activity", "handler": 2,
        "nsfw": false,
        "default_member_permissions": null, "integration_types": [0], "contexts": [0, 1, 2],
    })
}

pub(super) fn commands(state: &State, with_localizations: bool) -> Value {
    let mut list = Value::from(state.commands.clone());
    if !with_localizations {
        strip_localizations(&mut list);
    }
    list
}

fn strip_localizations(value: &mut Value) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(strip_localizations),
        Value::Object(fields) => {
            fields.retain(|key, _| !key.ends_with("_localizations"));
            fields.values_mut().for_each(strip_localizations);
        }
        _ => {}
    }
}

pub(super) fn register(state: &mut State, body: &Value) -> Verdict<Value> {
    if !state.config.lean {
        rules::commands::check(body, state.config.user_install)?;
    }
    let has_entry_point = |list: &[Value]| list.iter().any(|command| command["type"] == 4);
    if has_entry_point(&state.commands) && !has_entry_point(items(body)) {
        let reason = "You cannot remove this app's Entry Point command in a bulk update operation";
        return Err(Refusal::new(400, 50240, reason));
    }
    let mut commands = items(body).to_vec();
    for command in commands.iter_mut().filter(|command| command.is_object()) {
        let defaults = [
            ("type", json!(1)),
            ("description", json!("")),
            ("nsfw", json!(false)),
            ("integration_types", json!([0])),
            ("contexts", Value::Null),
            ("default_member_permissions", Value::Null),
        ];
        for (key, default) in defaults {
            if command[key].is_null() {
                command[key] = default;
            }
        }
        // A command keeps its id for as long as it keeps its name.
        let fresh = Value::from(state.next_id().to_string());
        let known = state
            .commands
            .iter()
            .find(|old| ["name", "type"].iter().all(|key| old[key] == command[key]));
        command["id"] = known.map_or(&fresh, |old| &old["id"]).clone();
        command["version"] = fresh;
        command["application_id"] = APPLICATION_ID.to_string().into();
    }
    state.commands = commands.clone();
    Ok(commands.into())
}
