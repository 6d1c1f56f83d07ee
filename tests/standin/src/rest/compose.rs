//! Turning a request's data and files into a message, or into the next version of one.

use serde_json::Value;

use crate::message::EPHEMERAL;
use crate::refusal::{Refusal, Verdict, require};
use crate::state::{Origin, State, items, number};
use crate::{File, Message, rules};

pub(super) fn create(
    state: &mut State,
    origin: &Origin,
    data: &Value,
    uploads: Vec<File>,
) -> Verdict<Message> {
    let blank = Message::blank(
        state.next_id(),
        origin,
        data["flags"].as_u64().unwrap_or_default(),
    );
    write(state, origin, blank, data, uploads, false)
}

pub(super) fn edit(
    state: &mut State,
    origin: &Origin,
    message: &Message,
    data: &Value,
    uploads: Vec<File>,
) -> Verdict<Message> {
    let current = existing(state, message)?;
    let exposed =
        !current.ephemeral() && data["flags"].as_u64().unwrap_or_default() & EPHEMERAL != 0;
    let edited = write(state, origin, current, data, uploads, true)?;
    if exposed {
        state.violation(format!(
            "message {} was meant to be ephemeral but stays public",
            edited.id()
        ));
    }
    Ok(edited)
}

pub(super) fn existing(state: &State, message: &Message) -> Verdict<Message> {
    Some(state.latest(message))
        .filter(|message| !message.deleted)
        .ok_or_else(unknown_message)
}

pub(super) fn unknown_message() -> Refusal {
    Refusal::new(404, 10008, "Unknown Message")
}

fn write(
    state: &mut State,
    origin: &Origin,
    message: Message,
    data: &Value,
    uploads: Vec<File>,
    edit: bool,
) -> Verdict<Message> {
    let files = attach(
        state,
        origin.size_limit,
        message.files(),
        &data["attachments"],
        uploads,
    )?;
    publish(state, message.written(data, files, edit), data)
}

/// Checks a message and the data that it was written from, and shows it.
pub(super) fn publish(state: &mut State, message: Message, data: &Value) -> Verdict<Message> {
    if !state.config.lean {
        rules::message::check(data, &message)?;
        // Discord accepts this, and pings whoever the text names.
        if !data["allowed_mentions"].is_object()
            || !items(&data["allowed_mentions"]["parse"]).is_empty()
        {
            state.violation(format!(
                "message {} has no restrictive allowed_mentions",
                message.id()
            ));
        }
    }
    state.publish(&message);
    Ok(message)
}

/// A list of attachments is the complete final one. Without a list, uploads join the old files.
pub(super) fn attach(
    state: &mut State,
    size_limit: usize,
    old: &[File],
    list: &Value,
    uploads: Vec<File>,
) -> Verdict<Vec<File>> {
    let entry = |id| {
        items(list)
            .iter()
            .find(|entry| number(&entry["id"]) == Some(id))
    };
    for entry in items(list) {
        let known = old
            .iter()
            .chain(&uploads)
            .any(|file| Some(file.id) == number(&entry["id"]));
        require!(known, "attachment {} matches no file", entry["id"]);
    }
    let mut files: Vec<File> = old
        .iter()
        .filter(|file| list.is_null() || entry(file.id).is_some())
        .cloned()
        .collect();
    for mut file in uploads {
        if file.bytes.len() > size_limit {
            return Err(Refusal::new(413, 40005, "Request entity too large"));
        }
        require!(
            list.is_null() || entry(file.id).is_some(),
            "files[{}] is not in attachments",
            file.id
        );
        if let Some(entry) = entry(file.id) {
            file.name = entry["filename"].as_str().map_or(file.name, str::to_owned);
            file.description = entry["description"].as_str().map(str::to_owned);
        }
        file.id = state.next_id();
        files.push(file);
    }
    Ok(files)
}
