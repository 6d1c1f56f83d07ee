//! From our messages and forms to Discord's JSON, through twilight's models.

use serde_json::json;
use twilight_model::{
    application::command::CommandOptionChoice,
    channel::message::{
        AllowedMentions, Embed, MessageFlags,
        component::{self, ActionRow, ButtonStyle, Component, TextInput, TextInputStyle},
    },
    http::{
        attachment::Attachment,
        interaction::{InteractionResponse, InteractionResponseData, InteractionResponseType},
    },
    id::Id,
};
use twilight_util::builder::embed::{EmbedBuilder, ImageSource};

use crate::{
    chat::{Button, Field, File, Form, Link, Message, Ping, Suggestion, Tone, Visibility},
    ids::InteractionId,
};

const BUTTONS_PER_ROW: usize = 5;

/// A request's body.
pub type Json = serde_json::Result<String>;

/// A message's fields, which are the same on every route.
type Body = InteractionResponseData;

/// A first reply that is a new message.
pub fn reply(message: &Message) -> Json {
    first_reply(
        InteractionResponseType::ChannelMessageWithSource,
        new_message(message),
    )
}

/// A first reply that replaces the message that was pressed, whose visibility is fixed.
pub fn update(message: &Message) -> Json {
    first_reply(InteractionResponseType::UpdateMessage, contents(message))
}

/// New contents for an interaction's original message.
pub fn edit(message: &Message) -> Json {
    serde_json::to_string(&contents(message))
}

/// A first reply that replaces the pressed message's buttons. Discord keeps what is not sent.
pub fn update_buttons(message: &Message) -> Json {
    first_reply(
        InteractionResponseType::UpdateMessage,
        buttons_alone(message),
    )
}

/// The same for an interaction's original message.
pub fn edit_buttons(message: &Message) -> Json {
    serde_json::to_string(&buttons_alone(message))
}

/// A message after the first reply.
pub fn follow_up(message: &Message) -> Json {
    serde_json::to_string(&new_message(message))
}

/// A message for a channel, in reply to another if that is given and still there.
///
/// For a few minutes, Discord makes no second message of the same nonce, so a retry is safe.
pub fn post(message: &Message, nonce: &str, in_reply_to: Option<InteractionId>) -> Json {
    let mut body = serde_json::to_value(contents(message))?;
    body["nonce"] = nonce.into();
    body["enforce_nonce"] = true.into();
    if let Some(id) = in_reply_to {
        body["message_reference"] =
            json!({"message_id": id.to_string(), "fail_if_not_exists": false});
        body["allowed_mentions"]["replied_user"] = false.into();
    }
    Ok(body.to_string())
}

/// A first reply that shows "thinking", to the member alone.
pub fn private_deferral() -> Json {
    let body = Body {
        flags: Some(MessageFlags::EPHEMERAL),
        ..Body::default()
    };
    first_reply(
        InteractionResponseType::DeferredChannelMessageWithSource,
        body,
    )
}

/// A first reply to a press that shows nothing, and leaves the pressed message as it is.
pub fn silent_deferral() -> Json {
    serde_json::to_string(&InteractionResponse {
        kind: InteractionResponseType::DeferredUpdateMessage,
        data: None,
    })
}

/// A first reply that opens a modal.
///
/// Its id is new each time, because phones fill a modal with what was last typed under the same id.
pub fn form(form: &Form, opened_by: InteractionId) -> Json {
    let rows = form.fields.iter().map(|field| row(vec![input(field)]));
    let body = Body {
        custom_id: Some(format!("{}~{opened_by}", form.action)),
        title: Some(form.title.clone()),
        components: Some(rows.collect()),
        ..Body::default()
    };
    first_reply(InteractionResponseType::Modal, body)
}

/// The one reply to an option that is being typed.
pub fn suggestions(suggestions: &[Suggestion]) -> Json {
    let choices = suggestions.iter().map(|suggestion| CommandOptionChoice {
        name: suggestion.label.clone(),
        name_localizations: None,
        value: suggestion.value.clone().into(),
    });
    let body = Body {
        choices: Some(choices.collect()),
        ..Body::default()
    };
    first_reply(
        InteractionResponseType::ApplicationCommandAutocompleteResult,
        body,
    )
}

fn first_reply(kind: InteractionResponseType, body: Body) -> Json {
    serde_json::to_string(&InteractionResponse {
        kind,
        data: Some(body),
    })
}

fn new_message(message: &Message) -> Body {
    let is_private = message.visibility == Visibility::Private;
    Body {
        flags: is_private.then_some(MessageFlags::EPHEMERAL),
        ..contents(message)
    }
}

/// Every list is set even when it is empty, so that an edit leaves nothing of the old message.
fn contents(message: &Message) -> Body {
    Body {
        content: Some(message.text.clone()),
        embeds: Some(Vec::from_iter(embed(message))),
        attachments: Some((0..).zip(&message.files).map(attachment).collect()),
        ..buttons_alone(message)
    }
}

fn buttons_alone(message: &Message) -> Body {
    Body {
        components: Some(button_rows(message)),
        allowed_mentions: Some(allowed_mentions(message)),
        ..Body::default()
    }
}

/// Its id is its index in the upload, which carries its bytes.
fn attachment((index, file): (u64, &File)) -> Attachment {
    Attachment {
        description: file.alt.clone(),
        ..Attachment::from_bytes(file.name.clone(), Vec::new(), index)
    }
}

fn embed(message: &Message) -> Option<Embed> {
    let card = message.card.as_ref()?;
    let mut embed = EmbedBuilder::new()
        .title(&card.title)
        .description(&card.body)
        .color(colour(card.tone));
    if let Some(picture) = message.files.iter().find(|file| file.is_picture())
        && let Ok(source) = ImageSource::attachment(&picture.name)
    {
        embed = embed.image(source);
    }
    Some(embed.build())
}

fn colour(tone: Tone) -> u32 {
    match tone {
        Tone::Active => 0x58_65_F2,
        Tone::Good => 0x23_A5_59,
        Tone::Bad => 0xDA_37_3C,
        Tone::Neutral => 0x80_84_8E,
    }
}

fn row(components: Vec<Component>) -> Component {
    Component::ActionRow(ActionRow {
        components,
        id: None,
    })
}

fn button_rows(message: &Message) -> Vec<Component> {
    let buttons = message.buttons.iter().map(button);
    let links = message.links.iter().map(link);
    let mut all = buttons.chain(links).map(Component::Button).peekable();
    let mut rows = Vec::new();
    while all.peek().is_some() {
        rows.push(row(all.by_ref().take(BUTTONS_PER_ROW).collect()));
    }
    rows
}

fn button(button: &Button) -> component::Button {
    let style = match button.tone {
        Tone::Active => ButtonStyle::Primary,
        Tone::Neutral => ButtonStyle::Secondary,
        Tone::Good => ButtonStyle::Success,
        Tone::Bad => ButtonStyle::Danger,
    };
    component::Button {
        custom_id: Some(button.action.to_string()),
        ..labelled(style, &button.label)
    }
}

fn link(link: &Link) -> component::Button {
    component::Button {
        url: Some(link.url.clone()),
        ..labelled(ButtonStyle::Link, &link.label)
    }
}

fn labelled(style: ButtonStyle, label: &str) -> component::Button {
    component::Button {
        style,
        label: Some(label.to_owned()),
        custom_id: None,
        url: None,
        disabled: false,
        emoji: None,
        id: None,
        sku_id: None,
    }
}

/// Nobody is notified but the one member or role that the message means to ping.
fn allowed_mentions(message: &Message) -> AllowedMentions {
    let mut allowed = AllowedMentions::default();
    // The id may come from a button, and so may be 0, which Discord never gives.
    match message.ping {
        None => {}
        Some(Ping::Member(user)) => allowed.users.extend(Id::new_checked(user.0)),
        Some(Ping::Role(role)) => allowed.roles.extend(Id::new_checked(role.0)),
    }
    allowed
}

#[expect(
    deprecated,
    reason = "a field in a row has its own label, and Discord still takes rows"
)]
fn input(field: &Field) -> Component {
    let (style, max_length) = if field.is_large {
        (TextInputStyle::Paragraph, Field::LARGE_LENGTH)
    } else {
        (TextInputStyle::Short, Field::MAX_LENGTH)
    };
    Component::TextInput(TextInput {
        style,
        custom_id: field.name.to_owned(),
        label: Some(field.label.clone()),
        placeholder: Some(field.placeholder.clone()),
        value: Some(field.value.clone()).filter(|value| !value.is_empty()),
        required: Some(!field.is_optional),
        max_length: Some(max_length),
        min_length: None,
        id: None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_that_discord_never_gives_pings_nobody() {
        let mut message = Message::new(Visibility::Public, "<@0>");
        message.ping = Some(Ping::Member(crate::ids::UserId(0)));
        let body: serde_json::Value = serde_json::from_str(&reply(&message).unwrap()).unwrap();
        assert_eq!(body["data"]["allowed_mentions"], json!({"parse": []}));
    }
}
