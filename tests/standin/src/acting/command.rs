//! The data of a slash command, checked against what the bot registered.

use serde_json::{Value, json};

use super::payload::partial_member;
use crate::state::{items, number, text};
use crate::{User, permission};

/// `default_member_permissions` is not enforced, since a server's managers can override it.
pub(super) fn data(user: &User, path: &str, given: &Value, focused: Option<&str>) -> Value {
    let state = user.shared.lock();
    let mut chain: Vec<&Value> = Vec::new();
    for word in path.trim_start_matches('/').split(' ') {
        let candidates = chain
            .last()
            .map_or(&state.commands[..], |parent| items(&parent["options"]));
        let found = candidates
            .iter()
            .find(|node| node["name"] == word && nests(node));
        chain.push(found.unwrap_or_else(|| panic!("/{path} is not registered")));
    }
    let command = chain[0];
    let declared = items(&chain[chain.len() - 1]["options"]);
    assert!(!declared.iter().any(nests), "/{path} needs a subcommand");
    let offered = |key: &str, wanted: u64| {
        command[key].is_null() || items(&command[key]).contains(&wanted.into())
    };
    let installed = offered("integration_types", user.place.user_install_only().into());
    assert!(
        installed && offered("contexts", user.place.context()),
        "/{path} is not offered in {:?}",
        user.place
    );

    assert!(
        given.is_object() || given.is_null(),
        "options are given as an object"
    );
    for name in given.as_object().into_iter().flat_map(|given| given.keys()) {
        assert!(
            declared.iter().any(|option| option["name"] == *name),
            "/{path} has no option {name:?}"
        );
    }
    let mut data = json!({"id": command["id"], "name": command["name"], "type": 1});
    let mut options = Vec::new();
    for option in declared {
        let name = text(&option["name"]);
        let mut sent = json!({"name": name, "type": option["type"]});
        match &given[name] {
            value if focused == Some(name) => {
                assert!(
                    option["autocomplete"] == true,
                    "option {name:?} of /{path} has no autocomplete"
                );
                sent["focused"] = true.into();
                sent["value"] = if value.is_number() {
                    value.to_string()
                } else {
                    text(value).into()
                }
                .into();
            }
            Value::Null => {
                assert!(
                    option["required"] != true || focused.is_some(),
                    "/{path} requires option {name:?}"
                );
                continue;
            }
            value if option["type"] == 6 => {
                sent["value"] = resolve(user, value, &mut data["resolved"]).into()
            }
            value if option["type"] == 11 => {
                data["resolved"]["attachments"][text(&value["id"])] = value.clone();
                sent["value"] = value["id"].clone();
            }
            value if option["type"] == 8 => {
                sent["value"] = resolve_role(value, &mut data["resolved"]).into()
            }
            value => {
                assert!(
                    accepts(option, value),
                    "a client would not send {value} for {option}"
                );
                sent["value"] = value.clone();
            }
        }
        options.push(sent);
    }
    for node in chain[1..].iter().rev() {
        let mut parent = json!({"name": node["name"], "type": node["type"]});
        parent["options"] = options.into();
        options = vec![parent];
    }
    if !options.is_empty() {
        data["options"] = options.into();
    }
    data
}

fn nests(node: &Value) -> bool {
    node["type"] == 1 || node["type"] == 2
}

fn accepts(option: &Value, value: &Value) -> bool {
    let within = |n: f64, min: &str, max: &str| {
        option[min].as_f64().is_none_or(|min| n >= min)
            && option[max].as_f64().is_none_or(|max| n <= max)
    };
    let in_range = || {
        value
            .as_f64()
            .is_some_and(|n| within(n, "min_value", "max_value"))
    };
    let typed = match option["type"].as_u64() {
        Some(3) => value
            .as_str()
            .is_some_and(|s| within(s.chars().count() as f64, "min_length", "max_length")),
        Some(4) => value.as_i64().is_some_and(|n| n.unsigned_abs() < 1 << 53) && in_range(),
        Some(5) => value.is_boolean(),
        Some(10) => in_range(),
        kind => panic!("options of type {kind:?} are not modelled"),
    };
    let choices = items(&option["choices"]);
    typed && (choices.is_empty() || choices.iter().any(|choice| choice["value"] == *value))
}

/// Adds a user, given as an id or by [`User::as_option`], to `resolved`, and returns their id.
fn resolve(invoker: &User, value: &Value, resolved: &mut Value) -> String {
    let user = match number(value) {
        Some(id) if id == invoker.id => invoker.as_option(),
        Some(id) => User {
            id,
            name: format!("User{id}"),
            ..invoker.clone()
        }
        .as_option(),
        None => value.clone(),
    };
    let id = user["id"]
        .as_str()
        .expect("a user option takes an id or `user.as_option()`")
        .to_owned();
    resolved["users"][&id] = user;
    if invoker.place.guild().is_some() {
        resolved["members"][&id] = partial_member(permission::MEMBER);
    }
    id
}

/// Adds a role, given as its `id` and whether it is `mentionable`, to `resolved`. Returns its id.
fn resolve_role(value: &Value, resolved: &mut Value) -> String {
    let id = number(&value["id"]).expect("a role option takes an object with an id");
    let id = id.to_string();
    resolved["roles"][&id] = json!({
        "id": id, "name": "Players", "mentionable": value["mentionable"] == true,
        "color": 0, "colors": {"primary_color": 0, "secondary_color": null, "tertiary_color": null},
        "hoist": false, "managed": false, "permissions": "0", "position": 1, "flags": 0,
        "icon": null, "unicode_emoji": null,
    });
    id
}
