//! Reading an event's data, and naming the field that stands in the way.

use serde::de::DeserializeOwned;
use serde_json::Value;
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

/// Reads an event's data.
pub fn read<T: DeserializeOwned>(data: &Value) -> Result<T, Unreadable> {
    // Keeping track of the path is slower, so it is done only after a failure.
    T::deserialize(data).map_err(|_| find_fault::<T>(data))
}

fn find_fault<T: DeserializeOwned>(data: &Value) -> Unreadable {
    let mut path = Vec::new();
    if let Err(error) = serde_path_to_error::deserialize::<_, T>(data) {
        path.extend(error.path().iter().map(step));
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
