//! Limits on a message: content, embeds, components, files and mentions.

use serde_json::Value;

use super::{custom_id, integer, length, list, string};
use crate::Message;
use crate::message::embed_images;
use crate::refusal::{Refusal, Verdict, require};
use crate::state::{items, text};

/// Suppress embeds, ephemeral, suppress notifications. Components V2 is left out, as it is not
/// modelled.
const SETTABLE_FLAGS: u64 = 1 << 2 | 1 << 6 | 1 << 12;

/// Checks the data of a request, and the message that it would result in.
pub(crate) fn check(data: &Value, message: &Message) -> Verdict {
    require!(data.is_object(), "the message is not an object");
    let flags = data["flags"].as_u64().unwrap_or_default();
    require!(flags & !SETTABLE_FLAGS == 0, "flags {flags} cannot be set");
    mentions(&data["allowed_mentions"])?;

    let raw = message.raw();
    string("content", &raw["content"], 0..=2000)?;
    let embeds = list("embeds", &raw["embeds"], 0..=10)?;
    let total = embeds
        .iter()
        .map(|each| embed(each, message))
        .sum::<Verdict<usize>>()?;
    require!(
        total <= 6000,
        "the embeds have {total} characters in all, over 6000"
    );
    let rows = list("components", &raw["components"], 0..=5)?;
    let mut seen = Vec::new();
    rows.iter().try_for_each(|each| row(each, &mut seen))?;

    require!(message.files().len() <= 10, "more than 10 files");
    for file in message.files() {
        require!(
            length(file.description.as_deref().unwrap_or_default()) <= 1024,
            "alt text over 1024"
        );
    }
    if message.content().trim().is_empty()
        && embeds.is_empty()
        && rows.is_empty()
        && message.files().is_empty()
    {
        return Err(Refusal::new(400, 50006, "Cannot send an empty message"));
    }
    Ok(())
}

fn mentions(allowed: &Value) -> Verdict {
    for kind in ["users", "roles"] {
        let named = list(kind, &allowed[kind], 0..=100)?;
        let parsed = items(&allowed["parse"]).iter().any(|each| each == kind);
        require!(
            named.is_empty() || !parsed,
            "allowed_mentions both parses and lists {kind}"
        );
    }
    Ok(())
}

/// Returns the length that counts towards the total of 6000.
fn embed(embed: &Value, message: &Message) -> Verdict<usize> {
    let mut total = string("embed title", &embed["title"], 0..=256)?
        + string("embed description", &embed["description"], 0..=4096)?
        + string("embed footer", &embed["footer"]["text"], 0..=2048)?
        + string("embed author", &embed["author"]["name"], 0..=256)?;
    for field in list("embed fields", &embed["fields"], 0..=25)? {
        total += string("field name", &field["name"], 1..=256)?
            + string("field value", &field["value"], 1..=1024)?;
    }
    integer("embed color", &embed["color"], 0..=0xFF_FFFF)?;
    let images: Vec<&str> = embed_images(embed)
        .into_iter()
        .filter(|url| !url.is_empty())
        .collect();
    require!(total > 0 || !images.is_empty(), "an embed is empty");
    for url in images {
        let Some(name) = url.strip_prefix("attachment://") else {
            require!(
                url.starts_with("https://") || url.starts_with("http://"),
                "{url} is not a URL"
            );
            continue;
        };
        require!(
            message.files().iter().any(|file| file.name == name),
            "{url} matches no file"
        );
        let image = matches!(
            name.rsplit('.').next(),
            Some("png" | "jpg" | "jpeg" | "webp" | "gif")
        );
        require!(image, "{url} is not an image");
    }
    Ok(total)
}

fn row<'a>(row: &'a Value, seen: &mut Vec<&'a Value>) -> Verdict {
    require!(
        row["type"] == 1,
        "a top-level component is not an action row"
    );
    let components = list("action row", &row["components"], 1..=5)?;
    for component in components {
        match component["type"].as_u64() {
            Some(2) => button(component, seen)?,
            Some(3 | 5..=8) => {
                require!(components.len() == 1, "a select shares its row");
                select(component, seen)?;
            }
            _ => {
                return Err(Refusal::invalid(format!(
                    "component type {} is not for a row",
                    component["type"]
                )));
            }
        }
    }
    Ok(())
}

fn button<'a>(button: &'a Value, seen: &mut Vec<&'a Value>) -> Verdict {
    let label = string("button label", &button["label"], 0..=80)?;
    require!(
        label > 0 || button["emoji"].is_object(),
        "a button has neither label nor emoji"
    );
    let emoji = &button["emoji"];
    require!(
        emoji.is_null() || !emoji["id"].is_null() || !text(&emoji["name"]).is_ascii(),
        "invalid emoji"
    );
    match button["style"].as_u64() {
        Some(1..=4) if button["url"].is_null() => custom_id(button, seen),
        Some(5) if button["custom_id"].is_null() => {
            string("button url", &button["url"], 1..=512).map(drop)
        }
        _ => Err(Refusal::invalid(
            "a button needs style 1 to 4 and a custom_id, or style 5 and a url",
        )),
    }
}

fn select<'a>(select: &'a Value, seen: &mut Vec<&'a Value>) -> Verdict {
    string("placeholder", &select["placeholder"], 0..=150)?;
    if select["type"] == 3 {
        for option in list("select options", &select["options"], 1..=25)? {
            string("option label", &option["label"], 1..=100)?;
            string("option value", &option["value"], 1..=100)?;
            string("option description", &option["description"], 0..=100)?;
        }
    }
    custom_id(select, seen)
}
