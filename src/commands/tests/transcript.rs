//! Conversations as text, and Discord's limits on what is in them.

use std::collections::HashSet;

use super::stage::Answer;
use crate::chat::{Destination, Input, Message, Response, Value};

pub fn exchange(answer: &Answer) -> String {
    let value = |value: &Value| match value {
        Value::Integer(number) => number.to_string(),
        Value::Text(text) => text.clone(),
        Value::Member(member) => format!("@{}", member.name),
    };
    let input = match &answer.request.input {
        Input::Command { path, options } => {
            format!(
                "/{path}{}",
                options
                    .iter()
                    .map(|(name, given)| format!(" {name}:{}", value(given)))
                    .collect::<String>()
            )
        }
        Input::Button { id, .. } => format!("presses {}", id.split(':').next().unwrap()),
        Input::Form { fields, .. } => format!(
            "submits {:?}",
            fields.iter().map(|(_, text)| text).collect::<Vec<_>>()
        ),
    };
    format!(
        "> {} {input}\n{}\n",
        answer.request.member.name,
        answer.response.iter().map(response).collect::<String>()
    )
}

pub fn response(response: &Response) -> String {
    let mut text = String::new();
    match response {
        Response::Form(form) => {
            text += &format!("Form: {}\n", form.title);
            for field in &form.fields {
                text += &format!(
                    "  {} [{}] ({})\n",
                    field.label, field.value, field.placeholder
                );
            }
        }
        Response::Messages(messages) => {
            for outgoing in messages {
                if outgoing.destination == Destination::PressedMessage {
                    text += "(in place) ";
                }
                text += &message(&outgoing.message);
            }
        }
    }
    text
}

pub fn messages(response: &Response) -> impl Iterator<Item = &Message> {
    let messages = match response {
        Response::Messages(messages) => &messages[..],
        Response::Form(_) => &[],
    };
    messages.iter().map(|outgoing| &outgoing.message)
}

fn message(message: &Message) -> String {
    let mut lines = vec![format!("{:?}: {}", message.visibility, message.text)];
    lines.extend(message.ping.map(|user| format!("  pings {user}")));
    if let Some(card) = &message.card {
        lines.extend(
            [card.title.as_str()]
                .into_iter()
                .chain(card.body.lines())
                .map(|line| format!("  | {line}").trim_end().to_owned()),
        );
    }
    lines.extend(message.files.iter().map(|file| {
        format!(
            "  file {}{}",
            file.name,
            file.alt
                .as_ref()
                .map_or(String::new(), |alt| format!(": {alt}"))
        )
    }));
    let buttons: String = message
        .buttons
        .iter()
        .map(|button| format!(" [{}]", button.label))
        .collect();
    lines.extend((!buttons.is_empty()).then(|| format!(" {buttons}")));
    lines.join("\n") + "\n"
}

pub fn assert_within_limits(response: &Response) {
    let fits = |text: &str, most| {
        assert!(
            (1..=most).contains(&text.encode_utf16().count()),
            "{text:?} in {most}"
        )
    };
    if let Response::Form(form) = response {
        fits(&form.title, 45);
        fits(&format!("{}~{}", form.action, u64::MAX), 100);
        for field in &form.fields {
            fits(&field.label, 45);
            fits(&field.placeholder, 100);
        }
    }
    for message in messages(response) {
        fits(&message.text, 2000);
        if let Some(card) = &message.card {
            fits(&card.title, 256);
            fits(&card.body, 4096);
        }
        message
            .files
            .iter()
            .flat_map(|file| &file.alt)
            .for_each(|alt| fits(alt, 1024));
        let mut ids = HashSet::new();
        for button in &message.buttons {
            fits(&button.label, 80);
            fits(&button.action.to_string(), 100);
            assert!(ids.insert(button.action.to_string()) && ids.len() <= 25);
        }
    }
}
