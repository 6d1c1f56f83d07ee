//! From our messages and forms to Discord's JSON, through serenity's builders.

use std::num::NonZero;

use serde::Serialize;
use serde_json::{Value, json};
use serenity::{
    builder::{
        CreateActionRow, CreateAllowedMentions, CreateAutocompleteResponse, CreateButton,
        CreateEmbed, CreateInputText, CreateInteractionResponse, CreateInteractionResponseFollowup,
        CreateInteractionResponseMessage, CreateMessage, CreateModal, EditInteractionResponse,
    },
    model::{
        Colour,
        application::{ButtonStyle, InputTextStyle},
        channel::Nonce,
        id::{RoleId, UserId},
    },
};

use crate::{
    chat::{Button, Field, File, Form, Message, Ping, Suggestion, Tone, Visibility},
    ids::InteractionId,
};

const BUTTONS_PER_ROW: usize = 5;

/// A request's body.
pub type Json = serde_json::Result<String>;

/// Serenity has a builder for each route, with the same setters and no trait for them.
///
/// Every list is set even when it is empty, so that an edit leaves nothing of the old message.
macro_rules! fill {
    ($builder:expr, $message:expr) => {
        $builder
            .content(&$message.text)
            .embeds(embeds($message))
            .components(button_rows($message))
            .allowed_mentions(allowed_mentions($message))
    };
}

/// A first reply that is a new message.
pub fn reply(message: &Message) -> Json {
    let mut data = fill!(CreateInteractionResponseMessage::new(), message);
    if message.visibility == Visibility::Private {
        data = data.ephemeral(true);
    }
    with_files(&CreateInteractionResponse::Message(data), &message.files)
}

/// A first reply that replaces the message that was pressed, whose visibility is fixed.
pub fn update(message: &Message) -> Json {
    let data = fill!(CreateInteractionResponseMessage::new(), message);
    with_files(
        &CreateInteractionResponse::UpdateMessage(data),
        &message.files,
    )
}

/// New contents for an interaction's original message.
pub fn edit(message: &Message) -> Json {
    let edit = fill!(EditInteractionResponse::new(), message);
    with_files(&edit.clear_attachments(), &message.files)
}

/// A first reply that replaces the pressed message's buttons. Discord keeps what is not sent.
pub fn update_buttons(message: &Message) -> Json {
    let data = CreateInteractionResponseMessage::new()
        .components(button_rows(message))
        .allowed_mentions(allowed_mentions(message));
    serde_json::to_string(&CreateInteractionResponse::UpdateMessage(data))
}

/// The same for an interaction's original message.
pub fn edit_buttons(message: &Message) -> Json {
    let edit = EditInteractionResponse::new()
        .components(button_rows(message))
        .allowed_mentions(allowed_mentions(message));
    serde_json::to_string(&edit)
}

/// A message after the first reply.
pub fn follow_up(message: &Message) -> Json {
    let mut follow_up = fill!(CreateInteractionResponseFollowup::new(), message);
    if message.visibility == Visibility::Private {
        follow_up = follow_up.ephemeral(true);
    }
    with_files(&follow_up, &message.files)
}

/// A message for a channel, in reply to another if that is given and still there.
///
/// For a few minutes, Discord makes no second message of the same nonce, so a retry is safe.
pub fn post(message: &Message, nonce: &str, in_reply_to: Option<InteractionId>) -> Json {
    let post = fill!(CreateMessage::new(), message)
        .nonce(Nonce::String(nonce.to_owned()))
        .enforce_nonce(true);
    let mut body = serde_json::to_value(post)?;
    if let Some(id) = in_reply_to {
        body["message_reference"] =
            json!({"message_id": id.to_string(), "fail_if_not_exists": false});
        body["allowed_mentions"]["replied_user"] = false.into();
    }
    Ok(body.to_string())
}

/// A first reply that shows "thinking", to the member alone.
pub fn private_deferral() -> Json {
    let data = CreateInteractionResponseMessage::new().ephemeral(true);
    serde_json::to_string(&CreateInteractionResponse::Defer(data))
}

/// A first reply to a press that shows nothing, and leaves the pressed message as it is.
pub fn silent_deferral() -> Json {
    serde_json::to_string(&CreateInteractionResponse::Acknowledge)
}

/// A first reply that opens a modal. It is made of action rows, the only shape whose answer
/// serenity reads.
///
/// Its id is new each time, because phones fill a modal with what was last typed under the same id.
pub fn form(form: &Form, opened_by: InteractionId) -> Json {
    let id = format!("{}~{opened_by}", form.action);
    let rows = form.fields.iter().map(input_row).collect();
    let modal = CreateModal::new(id, &form.title).components(rows);
    serde_json::to_string(&CreateInteractionResponse::Modal(modal))
}

/// The one reply to an option that is being typed.
pub fn suggestions(suggestions: &[Suggestion]) -> Json {
    let mut data = CreateAutocompleteResponse::new();
    for Suggestion { label, value } in suggestions {
        data = data.add_string_choice(label, value);
    }
    serde_json::to_string(&CreateInteractionResponse::Autocomplete(data))
}

/// A body with its list of attachments.
///
/// Each attachment's id must be its index in the upload. Serenity's builders number them only
/// inside serenity's own client, so this list is written here.
fn with_files(body: &impl Serialize, files: &[File]) -> Json {
    if files.is_empty() {
        return serde_json::to_string(body);
    }
    let attachments: Value = files
        .iter()
        .enumerate()
        .map(|(index, file)| json!({"id": index, "filename": file.name, "description": file.alt}))
        .collect();
    let mut body = serde_json::to_value(body)?;
    // A first reply holds its message under `data`.
    match body.get_mut("data") {
        Some(message) => message["attachments"] = attachments,
        None => body["attachments"] = attachments,
    }
    Ok(body.to_string())
}

fn embeds(message: &Message) -> Vec<CreateEmbed> {
    let Some(card) = &message.card else {
        return Vec::new();
    };
    let mut embed = CreateEmbed::new()
        .title(&card.title)
        .description(&card.body)
        .colour(colour(card.tone));
    if let Some(picture) = message.files.iter().find(|file| file.is_picture()) {
        embed = embed.attachment(&picture.name);
    }
    vec![embed]
}

fn colour(tone: Tone) -> Colour {
    match tone {
        Tone::Active => Colour::from_rgb(0x58, 0x65, 0xF2),
        Tone::Good => Colour::from_rgb(0x23, 0xA5, 0x59),
        Tone::Bad => Colour::from_rgb(0xDA, 0x37, 0x3C),
        Tone::Neutral => Colour::from_rgb(0x80, 0x84, 0x8E),
    }
}

fn button_rows(message: &Message) -> Vec<CreateActionRow> {
    let mut buttons: Vec<CreateButton> = message.buttons.iter().map(button).collect();
    for link in &message.links {
        buttons.push(CreateButton::new_link(&link.url).label(&link.label));
    }
    let row = |buttons: &[CreateButton]| CreateActionRow::Buttons(buttons.to_vec());
    buttons.chunks(BUTTONS_PER_ROW).map(row).collect()
}

fn button(button: &Button) -> CreateButton {
    let style = match button.tone {
        Tone::Active => ButtonStyle::Primary,
        Tone::Neutral => ButtonStyle::Secondary,
        Tone::Good => ButtonStyle::Success,
        Tone::Bad => ButtonStyle::Danger,
    };
    CreateButton::new(button.action.to_string())
        .style(style)
        .label(&button.label)
}

/// Nobody is notified but the one member or role that the message means to ping.
fn allowed_mentions(message: &Message) -> CreateAllowedMentions {
    // The id may come from a button, and serenity panics on an id of 0.
    let nobody = CreateAllowedMentions::new();
    match message.ping {
        None => nobody,
        Some(Ping::Member(user)) => nobody.users(NonZero::new(user.0).map(UserId::from)),
        Some(Ping::Role(role)) => nobody.roles(NonZero::new(role.0).map(RoleId::from)),
    }
}

fn input_row(field: &Field) -> CreateActionRow {
    let (style, max_length) = if field.is_large {
        (InputTextStyle::Paragraph, Field::LARGE_LENGTH)
    } else {
        (InputTextStyle::Short, Field::MAX_LENGTH)
    };
    let mut input = CreateInputText::new(style, &field.label, field.name)
        .placeholder(&field.placeholder)
        .required(!field.is_optional)
        .max_length(max_length);
    if !field.value.is_empty() {
        input = input.value(&field.value);
    }
    CreateActionRow::InputText(input)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_that_discord_never_gives_pings_nobody() {
        let mut message = Message::new(Visibility::Public, "<@0>");
        message.ping = Some(Ping::Member(crate::ids::UserId(0)));
        let body: Value = serde_json::from_str(&reply(&message).unwrap()).unwrap();
        assert_eq!(body["data"]["allowed_mentions"]["users"], json!([]));
    }
}
