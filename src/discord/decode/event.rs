//! Reading an event's data, and naming the field that stands in the way.

use serde::{Deserialize, de::DeserializeOwned};
use serde_path_to_error::Segment;

/// The path of a field that is missing or has the wrong shape. It holds no value, since a value may
/// be a secret or a token.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(String);

impl Unreadable {
    /// For a field that parses, but that the bot cannot do without.
    pub(super) fn at(path: &str) -> Self {
        Self(path.to_owned())
    }
}

#[derive(Deserialize)]
struct Frame<T> {
    #[serde(rename = "d")]
    data: T,
}

/// The data of a frame from the gateway.
pub fn read<T: DeserializeOwned>(frame: &str) -> Result<T, Unreadable> {
    match serde_json::from_str::<Frame<T>>(frame) {
        Ok(frame) => Ok(frame.data),
        // Keeping track of the path is slower, so it is done only after a failure.
        Err(_) => Err(find_fault::<T>(frame)),
    }
}

fn find_fault<T: DeserializeOwned>(frame: &str) -> Unreadable {
    let mut json = serde_json::Deserializer::from_str(frame);
    let mut path = Vec::new();
    if let Err(error) = serde_path_to_error::deserialize::<_, Frame<T>>(&mut json) {
        path.extend(error.path().iter().skip(1).map(step));
        path.extend(missing_field(&error.inner().to_string()).map(str::to_owned));
    }
    if path.is_empty() {
        return Unreadable::at("d");
    }
    Unreadable(path.join("."))
}

/// Some objects have members' ids for keys, and those stay out of the log.
fn step(segment: &Segment) -> String {
    match segment {
        Segment::Map { key } if key.starts_with(|first: char| first.is_ascii_digit()) => "*".into(),
        Segment::Unknown => "*".into(),
        Segment::Seq { index } => index.to_string(),
        _ => segment.to_string(),
    }
}

/// The path of a missing field ends at its parent. Its own name is only in serde's message.
fn missing_field(message: &str) -> Option<&str> {
    let (name, _) = message.strip_prefix("missing field `")?.split_once('`')?;
    Some(name)
}
