//! Discord's error responses.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

#[derive(Debug)]
pub(crate) struct Refusal {
    pub status: u16,
    pub code: u32,
    pub reason: String,
    /// The field of the body that it names, if it names one.
    pub field: Option<&'static str>,
}

pub(crate) type Verdict<T = ()> = Result<T, Refusal>;

impl Refusal {
    pub fn new(status: u16, code: u32, reason: impl Into<String>) -> Self {
        Self {
            status,
            code,
            reason: reason.into(),
            field: None,
        }
    }

    pub fn invalid(reason: impl Into<String>) -> Self {
        Self::new(400, 50035, reason)
    }

    pub fn about(self, field: &'static str) -> Self {
        Self {
            field: Some(field),
            ..self
        }
    }

    pub fn response(&self) -> Response {
        let body = if self.code == 50035 {
            let mut errors = json!({"_errors": [{"code": "INVALID", "message": self.reason}]});
            if let Some(field) = self.field {
                errors = json!({"0": {field: errors}});
            }
            json!({"code": self.code, "message": "Invalid Form Body", "errors": errors})
        } else {
            json!({"code": self.code, "message": self.reason})
        };
        respond(self.status, &body)
    }
}

pub(crate) fn respond(status: u16, body: &Value) -> Response {
    let status = StatusCode::from_u16(status).expect("an HTTP status");
    (
        status,
        [(header::CONTENT_TYPE, "application/json")],
        body.to_string(),
    )
        .into_response()
}

/// Returns Invalid Form Body with a reason unless the condition holds.
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::refusal::Refusal::invalid(format!($($reason)+)));
        }
    };
}
pub(crate) use require;
