//! Reading an error that came over HTTP, from Discord or from what stands in front of it.

use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

use super::error::{BAN_RECHECK, FieldFaults, RestError};

/// One mistake in a list may be repeated for each of its items.
const MOST_FIELDS: usize = 5;

#[derive(Deserialize)]
struct ErrorBody {
    #[serde(default)]
    code: u32,
    #[serde(default)]
    errors: Value,
    retry_after: Option<f64>,
    #[serde(default)]
    global: bool,
}

/// The error in a response. `retry_after` is its header of that name.
pub fn read(status: StatusCode, retry_after: Option<Duration>, body: &[u8]) -> RestError {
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
            let mut faults = Vec::new();
            if let Some(body) = &body {
                list_faults(&body.errors, &mut Vec::new(), &mut faults);
            }
            faults.truncate(MOST_FIELDS);
            RestError::Refused {
                status,
                code: body.map_or(0, |body| body.code),
                fields: FieldFaults(faults),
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
        let error = read(StatusCode::BAD_REQUEST, None, body.to_string().as_bytes());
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
            read(StatusCode::TOO_MANY_REQUESTS, None, body.as_bytes()).hold_on_all_calls()
        };
        assert_eq!(hold(json!({"retry_after": 40.0})), None);
        let global = json!({"retry_after": 2.0, "global": true});
        assert_eq!(hold(global), Some(Duration::from_secs(2)));
    }

    #[test]
    fn a_web_page_is_not_taken_for_discords_word() {
        let page = b"<!DOCTYPE html><title>Access denied</title>";
        let blocked = read(StatusCode::TOO_MANY_REQUESTS, None, page);
        assert_eq!(blocked.hold_on_all_calls(), Some(BAN_RECHECK));
        let forbidden = read(StatusCode::FORBIDDEN, None, page);
        assert!(forbidden.to_string().contains("Cloudflare or a proxy"));
        assert!(!forbidden.has_status(StatusCode::FORBIDDEN));
    }
}
