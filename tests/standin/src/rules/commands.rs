//! Limits on registered commands and on autocomplete suggestions.

use std::collections::HashSet;

use serde_json::Value;

use super::{integer, list, string};
use crate::refusal::{Refusal, Verdict, require};
use crate::state::{items, number, text};

const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];
const LARGEST_INTEGER: f64 = ((1_u64 << 53) - 1) as f64;

pub(crate) fn check(body: &Value, user_install: bool) -> Verdict {
    require!(body.is_array(), "the commands are not an array");
    let kind = |command: &Value| command["type"].as_u64().unwrap_or(1);
    for (wanted, most) in [(1, 100), (2, 15), (3, 15), (4, 1)] {
        let commands: Vec<&Value> = items(body)
            .iter()
            .filter(|command| kind(command) == wanted)
            .collect();
        require!(
            commands.len() <= most,
            "more than {most} commands of type {wanted}"
        );
        distinct(&commands)?;
    }
    for command in items(body) {
        integer("command type", &command["type"], 1..=4)?;
        if matches!(kind(command), 2 | 3) {
            localized(command, "name", 32)?;
            string(
                "the description of a context menu command",
                &command["description"],
                0..=0,
            )?;
        } else {
            let total = labels(command)? + options(command, 0)?;
            require!(
                total <= 8000,
                "command {} has {total} characters, over 8000",
                command["name"]
            );
        }
        for install in list("integration_types", &command["integration_types"], 0..=2)? {
            if install != 0 && !(install == 1 && user_install) {
                let refusal =
                    Refusal::invalid(format!("integration type {install} is not enabled"));
                return Err(refusal.about("integration_types"));
            }
        }
        for context in list("contexts", &command["contexts"], 0..=3)? {
            integer("context", context, 0..=2)?;
        }
        let permissions = &command["default_member_permissions"];
        require!(
            permissions.is_null() || number(permissions).is_some(),
            "invalid default_member_permissions"
        );
    }
    Ok(())
}

pub(crate) fn suggestions(choices: &Value) -> Verdict {
    require!(choices.is_array(), "an autocomplete response needs choices");
    list("choices", choices, 0..=25)?
        .iter()
        .try_for_each(|each| choice(each).map(drop))
}

/// Checks a field and its translations, and returns the length of the longest.
fn localized(node: &Value, field: &str, most: usize) -> Verdict<usize> {
    let mut longest = string(field, &node[field], 1..=most)?;
    for (locale, translation) in translations(node, field) {
        require!(
            LOCALES.contains(&locale.as_str()),
            "{locale} is not a locale of Discord's"
        );
        longest = longest.max(string(
            &format!("{field} in {locale}"),
            translation,
            1..=most,
        )?);
    }
    Ok(longest)
}

fn translations<'a>(
    node: &'a Value,
    field: &str,
) -> impl Iterator<Item = (&'a String, &'a Value)> + use<'a> {
    node[format!("{field}_localizations")]
        .as_object()
        .into_iter()
        .flatten()
}

fn labels(node: &Value) -> Verdict<usize> {
    let script = |c: char| matches!(c, '\u{900}'..='\u{97F}' | '\u{E00}'..='\u{E7F}');
    let allowed =
        |c: char| (c.is_alphanumeric() || script(c) || "-_'".contains(c)) && !c.is_uppercase();
    for name in translations(node, "name")
        .map(|(_, name)| name)
        .chain([&node["name"]])
    {
        require!(
            text(name).chars().all(allowed),
            "name {name} has a forbidden character"
        );
    }
    Ok(localized(node, "name", 32)? + localized(node, "description", 100)?)
}

/// Siblings differ in every locale, and no translation takes the default name of another.
fn distinct(siblings: &[&Value]) -> Verdict {
    let mut defaults = HashSet::new();
    for node in siblings {
        require!(
            defaults.insert(text(&node["name"])),
            "name {} is used twice",
            node["name"]
        );
    }
    let mut translated = HashSet::new();
    for node in siblings {
        for (locale, name) in translations(node, "name") {
            let free = *name == node["name"] || !defaults.contains(text(name));
            require!(
                free && translated.insert((locale, text(name))),
                "name {name} is used twice in {locale}"
            );
        }
    }
    Ok(())
}

/// Checks the options of a command (`parent` 0), a subcommand (1) or a group (2), and returns their
/// length.
fn options(node: &Value, parent: u64) -> Verdict<usize> {
    let all = list("options", &node["options"], 0..=25)?;
    distinct(&all.iter().collect::<Vec<_>>())?;
    let nested = |option: &Value| option["type"] == 1 || option["type"] == 2;
    require!(
        all.iter().all(nested) || !all.iter().any(nested),
        "{} mixes subcommands and values",
        node["name"]
    );
    let ordered = all.is_sorted_by_key(|option| option["required"] != true);
    require!(
        ordered,
        "{} has a required option after an optional one",
        node["name"]
    );
    let mut total = 0;
    for option in all {
        let kind = option["type"].as_u64().unwrap_or_default();
        let placed = matches!((parent, kind), (0, 1..=11) | (1, 3..=11) | (2, 1));
        require!(
            placed,
            "option {} of type {kind} cannot be under {}",
            option["name"],
            node["name"]
        );
        require!(
            !nested(option) || option["required"] != true,
            "a subcommand cannot be required"
        );
        total += labels(option)? + constraints(option, kind)?;
        if nested(option) {
            total += options(option, kind)?;
        } else {
            list("the options of a value", &option["options"], 0..=0)?;
        }
    }
    Ok(total)
}

fn constraints(option: &Value, kind: u64) -> Verdict<usize> {
    let name = &option["name"];
    for bound in [&option["min_value"], &option["max_value"]]
        .into_iter()
        .filter(|bound| !bound.is_null())
    {
        require!(
            kind == 10 || kind == 4 && bound.is_i64(),
            "{name} cannot have the bound {bound}"
        );
        require!(
            bound.as_f64().is_some_and(|n| n.abs() <= LARGEST_INTEGER),
            "{name} has too large a bound"
        );
    }
    let bounds = option["min_value"]
        .as_f64()
        .zip(option["max_value"].as_f64());
    require!(
        bounds.is_none_or(|(min, max)| min <= max),
        "{name} has min_value above max_value"
    );
    let unbounded = option["min_length"].is_null() && option["max_length"].is_null();
    require!(
        kind == 3 || unbounded,
        "{name} is not a string but has a length"
    );
    integer("max_length", &option["max_length"], 1..=6000)?;
    integer(
        "min_length",
        &option["min_length"],
        0..=option["max_length"].as_u64().unwrap_or(6000),
    )?;

    let choices = list("choices", &option["choices"], 0..=25)?;
    require!(
        option["autocomplete"] != true || choices.is_empty(),
        "{name} has autocomplete and choices"
    );
    require!(
        option["autocomplete"] != true || matches!(kind, 3 | 4 | 10),
        "{name} cannot autocomplete"
    );
    for value in choices.iter().map(|choice| &choice["value"]) {
        let suits = kind == 3 && value.is_string()
            || kind == 4 && value.is_i64()
            || kind == 10 && value.is_number();
        require!(suits, "choice {value} does not suit {name}");
    }
    choices.iter().map(choice).sum()
}

fn choice(choice: &Value) -> Verdict<usize> {
    let value = if choice["value"].is_number() {
        0
    } else {
        string("choice value", &choice["value"], 1..=100)?
    };
    Ok(localized(choice, "name", 100)? + value)
}
