//! Conversations as text, and Discord's limits on what is in them.

use std::collections::HashSet;

use crate::chat::{Destination, Input, Message, Outgoing, Ping, Request, Response, Value};

pub fn exchange(request: &Request, answer: Option<&Response>) -> String {
    let answer = answer.map(response).unwrap_or_default();
    format!(
        "> {} {}\n{answer}\n",
        request.member.name,
        input(&request.input)
    )
}

fn input(input: &Input) -> String {
    match input {
        Input::Command { path, options } => {
            let mut line = format!("/{path}");
            for (name, value) in options {
                line += &match value {
                    Value::Integer(number) => format!(" {name}:{number}"),
                    Value::Text(text) => format!(" {name}:{text}"),
                    Value::Boolean(is_true) => format!(" {name}:{is_true}"),
                    Value::Role(role) => format!(" {name}:<@&{}>", role.id),
                    Value::File(file) => format!(" {name}:{}", file.name),
                    Value::Member(member) => format!(" {name}:@{}", member.name),
                };
            }
            line
        }
        Input::Autocomplete {
            path,
            option,
            typed,
        } => format!("is typing /{path} {option}:{typed}"),
        Input::Button { id, .. } => format!("presses {}", id.split(':').next().unwrap()),
        Input::Message { text } => format!("types {text}"),
        Input::Form { fields, .. } => {
            let texts: Vec<&String> = fields.iter().map(|(_, text)| text).collect();
            format!("submits {texts:?}")
        }
    }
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
        Response::Suggestions(suggestions) => {
            let labels: Vec<&str> = suggestions.iter().map(|it| it.label.as_str()).collect();
            text += &format!("Suggested: {}\n", labels.join(", "));
        }
        Response::Messages(_) | Response::Match(_) => {
            for outgoing in outgoing(response) {
                if outgoing.destination == Destination::PressedButtons {
                    assert!(outgoing.message.buttons.is_empty());
                    text += "(its buttons are removed)\n";
                    continue;
                }
                if let Destination::PressedMessage | Destination::RaceBoard(_) =
                    outgoing.destination
                {
                    text += "(in place) ";
                }
                text += &message(&outgoing.message);
            }
        }
    }
    text
}

fn outgoing(response: &Response) -> &[Outgoing] {
    match response {
        Response::Messages(messages) => messages,
        Response::Match(response) => response.answer.as_slice(),
        Response::Form(_) | Response::Suggestions(_) => &[],
    }
}

pub fn messages(response: &Response) -> impl Iterator<Item = &Message> {
    let whole = |outgoing: &&Outgoing| outgoing.destination != Destination::PressedButtons;
    outgoing(response)
        .iter()
        .filter(whole)
        .map(|outgoing| &outgoing.message)
}

fn message(message: &Message) -> String {
    let mut lines = vec![format!("{:?}: {}", message.visibility, message.text)];
    match message.ping {
        Some(Ping::Member(user)) => lines.push(format!("  pings {user}")),
        Some(Ping::Role(role)) => lines.push(format!("  pings role {role}")),
        None => {}
    }
    if let Some(card) = &message.card {
        lines.push(format!("  | {}", card.title));
        for line in card.body.lines() {
            lines.push(format!("  | {line}").trim_end().to_owned());
        }
    }
    for file in &message.files {
        lines.push(match &file.alt {
            Some(alt) => format!("  file {}: {alt}", file.name),
            None => format!("  file {}", file.name),
        });
    }
    if !message.buttons.is_empty() {
        let buttons = message.buttons.iter().map(|it| format!(" [{}]", it.label));
        lines.push(format!(" {}", buttons.collect::<String>()));
    }
    for link in &message.links {
        lines.push(format!("  [{}]({})", link.label, link.url));
    }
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
            assert!(field.value.chars().count() <= 4000);
        }
    }
    if let Response::Suggestions(suggestions) = response {
        assert!(suggestions.len() <= 25);
        for suggestion in suggestions {
            fits(&suggestion.label, 100);
            fits(&suggestion.value, 100);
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
        for link in &message.links {
            fits(&link.label, 80);
            fits(&link.url, 512);
        }
        let mut ids = HashSet::new();
        for button in &message.buttons {
            fits(&button.label, 80);
            fits(&button.action.to_string(), 100);
            assert!(ids.insert(button.action.to_string()) && ids.len() <= 25);
        }
    }
}
