//! The files that members attach to their commands, which Discord keeps on a host of its own.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use serde_json::{Value, json};

use crate::Discord;
use crate::state::Shared;

impl Discord {
    /// Keeps a file, and returns it as the value of an attachment option.
    pub fn upload(&self, name: &str, bytes: &[u8]) -> Value {
        let id = self.shared.update(|state| {
            let id = state.next_id();
            state.uploads.insert(id, bytes.to_vec());
            id
        });
        let url = format!("{}/attachments/{id}?hm=signature", self.api_base());
        json!({
            "id": id.to_string(), "filename": name, "size": bytes.len(), "url": url, "proxy_url": url,
            "ephemeral": true,
        })
    }
}

/// Serves a file. With `moved-` before its id, it redirects to it.
pub(crate) async fn serve(
    State(shared): State<Arc<Shared>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Response {
    if let Some(id) = id.strip_prefix("moved-") {
        return Redirect::temporary(&format!("/attachments/{id}")).into_response();
    }
    shared.update(|state| {
        if headers.contains_key(header::AUTHORIZATION) {
            state.violation("a token was sent to the host of attachments".to_owned());
        }
        match id.parse().ok().and_then(|id| state.uploads.get(&id)) {
            Some(bytes) => bytes.clone().into_response(),
            None => StatusCode::NOT_FOUND.into_response(),
        }
    })
}
