//! Discord's limits on what a bot sends.

pub(crate) mod commands;
pub(crate) mod form;
pub(crate) mod message;
pub(crate) mod openapi;

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::refusal::{Verdict, require};
use crate::state::{items, text};

/// Reports differ on whether Discord counts code points or UTF-16 units. The latter satisfies both.
pub(crate) fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Checks a string, absent being empty, and returns its length.
fn string(what: &str, value: &Value, allowed: RangeInclusive<usize>) -> Verdict<usize> {
    require!(
        value.is_null() || value.is_string(),
        "{what} is not a string"
    );
    let length = length(text(value));
    require!(
        allowed.contains(&length),
        "{what} has {length} characters, not {allowed:?}: {value}"
    );
    Ok(length)
}

/// Checks an array, absent being empty, and returns its items.
fn list<'a>(what: &str, value: &'a Value, allowed: RangeInclusive<usize>) -> Verdict<&'a [Value]> {
    require!(
        value.is_null() || value.is_array(),
        "{what} is not an array"
    );
    let count = items(value).len();
    require!(
        allowed.contains(&count),
        "{what} has {count} items, not {allowed:?}"
    );
    Ok(items(value))
}

/// Checks an optional integer.
fn integer(what: &str, value: &Value, allowed: RangeInclusive<u64>) -> Verdict {
    let fits = value.is_null()
        || value
            .as_u64()
            .is_some_and(|number| allowed.contains(&number));
    require!(fits, "{what} is {value}, not {allowed:?}");
    Ok(())
}

fn custom_id<'a>(component: &'a Value, seen: &mut Vec<&'a Value>) -> Verdict {
    let id = &component["custom_id"];
    string("custom_id", id, 1..=100)?;
    require!(!seen.contains(&id), "custom_id {id} is used twice");
    seen.push(id);
    Ok(())
}
