//! Reading a request body: JSON, or multipart with `payload_json` and `files[n]`.

use axum::extract::{FromRequest, Multipart, Request};
use axum::http::{Method, header};
use serde_json::Value;

use crate::File;
use crate::refusal::{Refusal, Verdict, require};

#[derive(Default)]
pub(super) struct Body {
    pub json: Value,
    pub files: Vec<File>,
}

pub(super) async fn read(request: Request) -> Verdict<Body> {
    let length = request.headers().get(header::CONTENT_LENGTH);
    let is_bare_put = request.method() == Method::PUT && length.is_some_and(|it| it == "0");
    if is_bare_put || matches!(*request.method(), Method::GET | Method::DELETE) {
        return Ok(Body::default());
    }
    let kind = request
        .headers()
        .get(header::CONTENT_TYPE)
        .map_or(&[][..], |value| value.as_bytes());
    if kind.starts_with(b"multipart/form-data") {
        return multipart(request).await;
    }
    require!(
        kind.starts_with(b"application/json"),
        "the Content-Type is neither JSON nor multipart"
    );
    let bytes = axum::body::to_bytes(request.into_body(), super::LARGEST_REQUEST)
        .await
        .map_err(unreadable)?;
    Ok(Body {
        json: parse(&bytes)?,
        files: Vec::new(),
    })
}

async fn multipart(request: Request) -> Verdict<Body> {
    let mut parts = Multipart::from_request(request, &())
        .await
        .map_err(unreadable)?;
    let mut body = Body::default();
    while let Some(part) = parts.next_field().await.map_err(unreadable)? {
        let field = part.name().unwrap_or_default().to_owned();
        let name = part.file_name().map(str::to_owned);
        let bytes = part
            .bytes()
            .await
            .map_err(|error| match error.status().as_u16() {
                413 => Refusal::new(413, 40005, "Request entity too large"),
                _ => unreadable(error),
            })?;
        if field == "payload_json" {
            body.json = parse(&bytes)?;
            continue;
        }
        let index = field
            .strip_prefix("files[")
            .and_then(|rest| rest.strip_suffix(']')?.parse().ok());
        let (Some(id), Some(name)) = (index, name) else {
            return Err(Refusal::invalid(format!(
                "part {field:?} is not `files[n]` with a file name"
            )));
        };
        require!(
            body.files.iter().all(|file| file.id != id),
            "part {field:?} appears twice"
        );
        body.files.push(File {
            id,
            name,
            description: None,
            bytes: bytes[..].into(),
        });
    }
    Ok(body)
}

fn parse(bytes: &[u8]) -> Verdict<Value> {
    serde_json::from_slice(bytes)
        .map_err(|_| Refusal::new(400, 50109, "The request body contains invalid JSON"))
}

fn unreadable(error: impl std::fmt::Display) -> Refusal {
    Refusal::invalid(format!("unreadable body: {error}"))
}
