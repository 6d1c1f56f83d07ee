//! A second opinion on each body, from Discord's OpenAPI spec, when `DISCORD_OPENAPI` names the
//! file.

use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::{Value, json};

use crate::Route;
use crate::refusal::{Refusal, Verdict};
use crate::state::number;

/// Compiled once per process, as one object with a property per kind of body, so that they share
/// definitions.
static SPEC: LazyLock<Option<Validator>> = LazyLock::new(|| {
    let path = std::env::var_os("DISCORD_OPENAPI").filter(|path| !path.is_empty())?;
    let bytes =
        std::fs::read(&path).unwrap_or_else(|error| panic!("DISCORD_OPENAPI={path:?}: {error}"));
    let spec: Value =
        serde_json::from_slice(&bytes).expect("DISCORD_OPENAPI should name a JSON file");
    let named = |name: &str| json!({"$ref": format!("#/components/schemas/{name}")});
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "components": {"schemas": spec["components"]["schemas"]},
        "properties": {
            "commands": {
                "type": "array", "maxItems": 130, "items": named("ApplicationCommandUpdateRequest"),
            },
            "reply": named("CreateMessageInteractionCallbackRequest"),
            "update": named("UpdateMessageInteractionCallbackRequest"),
            "suggestions": named("ApplicationCommandAutocompleteCallbackRequest"),
            "modal": named("ModalInteractionCallbackRequest"),
            "follow-up": named("IncomingWebhookRequestPartial"),
            "post": named("MessageCreateRequest"),
            "edit-post": named("MessageEditRequestPartial"),
            "edit": named("IncomingWebhookUpdateRequestPartial"),
        },
    });
    Some(jsonschema::validator_for(&schema).expect("DISCORD_OPENAPI should name Discord's spec"))
});

pub(crate) fn load() {
    LazyLock::force(&SPEC);
}

pub(crate) fn check(route: Route, body: &Value) -> Verdict {
    let Some(spec) = &*SPEC else { return Ok(()) };
    let kind = match (route, body["type"].as_u64()) {
        (Route::Register, _) => "commands",
        (Route::Callback, Some(6 | 7)) => "update",
        (Route::Callback, Some(8)) => "suggestions",
        (Route::Callback, Some(9)) => "modal",
        (Route::Callback, _) => "reply",
        (Route::FollowUp, _) => "follow-up",
        (Route::Post, _) => "post",
        (Route::EditPost, _) => "edit-post",
        (Route::Edit, _) => "edit",
        _ => return Ok(()),
    };
    let mut instance = json!({kind: body});
    normalize(&mut instance);
    spec.validate(&instance).map_err(|error| {
        Refusal::invalid(format!(
            "OpenAPI spec, at {}: {error}",
            error.instance_path()
        ))
    })
}

/// The spec types two fields more narrowly than Discord does.
fn normalize(value: &mut Value) {
    if let Some(permissions) = value.get_mut("default_member_permissions")
        && let Some(bits) = number(permissions)
    {
        *permissions = bits.into();
    }
    for attachment in value
        .get_mut("attachments")
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
    {
        if let Some(id) = attachment["id"].as_u64() {
            attachment["id"] = id.to_string().into();
        }
    }
    match value {
        Value::Array(list) => list.iter_mut().for_each(normalize),
        Value::Object(fields) => fields.values_mut().for_each(normalize),
        _ => {}
    }
}
