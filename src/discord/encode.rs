//! From our messages and forms to Discord's JSON, through serenity's builders.
//!
//! A message sets every list, even an empty one, so that an edit leaves nothing of the old message.

use std::num::NonZeroU64;

use serde::Serialize;
use serde_json::Value;
use serenity::all::{
    AutocompleteChoice, ButtonStyle, ChannelId, Colour, CreateActionRow, CreateAllowedMentions,
    CreateAttachment, CreateAutocompleteResponse, CreateButton, CreateEmbed, CreateInputText,
    CreateInteractionResponse, CreateInteractionResponseFollowup, CreateInteractionResponseMessage,
    CreateMessage, CreateModal, EditAttachments, EditInteractionResponse, EditMessage,
    InputTextStyle, InteractionId, MessageId, MessageReference, Nonce, RoleId, UserId,
};

use crate::chat::{Button, Card, Field, Form, Link, Message, Ping, Suggestion, Tone, Visibility};

const BUTTONS_PER_ROW: usize = 5;
/// Ends the id of a form in a member's DM with the bot. Serenity drops the `context` of a form that is
/// submitted, and nothing else tells that DM from one between two people.
pub const IN_BOT_DM: &str = "~dm";

/// A request's body.
pub type Json = serde_json::Result<Vec<u8>>;

/// A first reply that is a new message.
pub fn reply(message: &Message) -> Json {
    let reply = response_message(message).ephemeral(is_private(message));
    with_numbered_files(&CreateInteractionResponse::Message(reply), message)
}

/// A first reply that replaces the message that was pressed, whose visibility is fixed.
pub fn update(message: &Message) -> Json {
    let update = CreateInteractionResponse::UpdateMessage(response_message(message));
    with_numbered_files(&update, message)
}

/// A first reply that replaces the pressed message's buttons. Discord keeps what is not sent.
pub fn update_buttons(message: &Message) -> Json {
    let buttons = CreateInteractionResponseMessage::new()
        .components(button_rows(message))
        .allowed_mentions(allowed_mentions(message));
    let mut body = serde_json::to_value(CreateInteractionResponse::UpdateMessage(buttons))?;
    // This builder always lists the files, and its empty list would remove the message's picture.
    if let Some(fields) = body["data"].as_object_mut() {
        fields.remove("attachments");
    }
    serde_json::to_vec(&body)
}

/// New contents for one of an interaction's messages.
pub fn edit(message: &Message) -> Json {
    let files = attachments(message).fold(EditAttachments::new(), EditAttachments::add);
    let edit = buttons_edit(message)
        .content(&message.text)
        .embeds(embeds(message))
        .attachments(files);
    with_numbered_files(&edit, message)
}

/// New buttons for one of an interaction's messages.
pub fn edit_buttons(message: &Message) -> Json {
    serde_json::to_vec(&buttons_edit(message))
}

/// A message after the first reply.
pub fn follow_up(message: &Message) -> Json {
    let follow_up = CreateInteractionResponseFollowup::new()
        .ephemeral(is_private(message))
        .content(&message.text)
        .embeds(embeds(message))
        .files(attachments(message))
        .components(button_rows(message))
        .allowed_mentions(allowed_mentions(message));
    with_numbered_files(&follow_up, message)
}

/// A message for a channel, in reply to another if that is given and still there.
///
/// For a few minutes, Discord makes no second message of the same nonce, so a retry is safe.
pub fn post(message: &Message, nonce: String, in_reply_to: Option<(ChannelId, MessageId)>) -> Json {
    let mut post = CreateMessage::new()
        .content(&message.text)
        .embeds(embeds(message))
        .files(attachments(message))
        .components(button_rows(message))
        .allowed_mentions(allowed_mentions(message).replied_user(false))
        .nonce(Nonce::String(nonce))
        .enforce_nonce(true);
    if let Some(original) = in_reply_to {
        post = post.reference_message(MessageReference::from(original).fail_if_not_exists(false));
    }
    with_numbered_files(&post, message)
}

/// New contents for a message that the bot has posted in a channel.
pub fn edit_post(message: &Message) -> Json {
    let edit = EditMessage::new()
        .content(&message.text)
        .embeds(embeds(message))
        .components(button_rows(message))
        .allowed_mentions(allowed_mentions(message));
    serde_json::to_vec(&edit)
}

/// A new card for such a message. Its text is not sent again, so a mention in that notifies nobody.
pub fn edit_card(card: &Card) -> Json {
    let edit = EditMessage::new()
        .embed(embed(card))
        .allowed_mentions(CreateAllowedMentions::new());
    serde_json::to_vec(&edit)
}

/// A first reply that shows "thinking" to the member alone. A silent one shows nothing, and leaves
/// the pressed message as it is.
pub fn deferral(is_silent: bool) -> Json {
    if is_silent {
        return serde_json::to_vec(&CreateInteractionResponse::Acknowledge);
    }
    let thinking = CreateInteractionResponseMessage::new().ephemeral(true);
    serde_json::to_vec(&CreateInteractionResponse::Defer(thinking))
}

/// A first reply that opens a modal. Its id is new each time, because phones fill a modal with what
/// was last typed under the same id.
///
/// Each field goes in a row. Discord answers in the shape that it was sent, and serenity loses the
/// text of the newer Label shape.
pub fn form(form: &Form, opened_by: InteractionId, is_in_bot_dm: bool) -> Json {
    let place = if is_in_bot_dm { IN_BOT_DM } else { "" };
    let custom_id = format!("{}~{opened_by}{place}", form.action);
    let inputs = form.fields.iter().map(input_text);
    let rows = inputs.map(CreateActionRow::InputText).collect();
    let modal = CreateModal::new(custom_id, &form.title).components(rows);
    serde_json::to_vec(&CreateInteractionResponse::Modal(modal))
}

/// The one reply to an option that is being typed.
pub fn suggestions(suggestions: &[Suggestion]) -> Json {
    let choices = suggestions
        .iter()
        .map(|suggestion| AutocompleteChoice::new(&suggestion.label, suggestion.value.as_str()));
    let response = CreateAutocompleteResponse::new().set_choices(choices.collect());
    serde_json::to_vec(&CreateInteractionResponse::Autocomplete(response))
}

fn response_message(message: &Message) -> CreateInteractionResponseMessage {
    CreateInteractionResponseMessage::new()
        .content(&message.text)
        .embeds(embeds(message))
        .files(attachments(message))
        .components(button_rows(message))
        .allowed_mentions(allowed_mentions(message))
}

fn buttons_edit(message: &Message) -> EditInteractionResponse {
    EditInteractionResponse::new()
        .components(button_rows(message))
        .allowed_mentions(allowed_mentions(message))
}

fn is_private(message: &Message) -> bool {
    message.visibility == Visibility::Private
}

/// A file's id must be its index in the upload. Serenity leaves them all at 0 unless it makes the
/// call itself.
fn with_numbered_files(builder: &impl Serialize, message: &Message) -> Json {
    if message.files.len() <= 1 {
        return serde_json::to_vec(builder);
    }
    let mut body = serde_json::to_value(builder)?;
    // A first reply has its message under `data`.
    let fields = match body.get_mut("data") {
        Some(data) => data,
        None => &mut body,
    };
    let attachments = fields["attachments"].as_array_mut().into_iter().flatten();
    for (index, attachment) in attachments.enumerate() {
        attachment["id"] = Value::from(index);
    }
    serde_json::to_vec(&body)
}

/// The attachments only describe the files. Their bytes go beside the JSON, in the upload.
fn attachments(message: &Message) -> impl Iterator<Item = CreateAttachment> {
    message.files.iter().map(|file| {
        let mut attachment = CreateAttachment::bytes(Vec::new(), &file.name);
        attachment.description = file.alt.clone();
        attachment
    })
}

fn embeds(message: &Message) -> Vec<CreateEmbed> {
    let Some(card) = &message.card else {
        return Vec::new();
    };
    let mut embed = embed(card);
    if let Some(picture) = message.files.iter().find(|file| file.is_picture()) {
        embed = embed.attachment(&picture.name);
    }
    vec![embed]
}

fn embed(card: &Card) -> CreateEmbed {
    CreateEmbed::new()
        .title(&card.title)
        .description(&card.body)
        .colour(colour(card.tone))
}

fn colour(tone: Tone) -> Colour {
    Colour::new(match tone {
        Tone::Active => 0x58_65_F2,
        Tone::Good => 0x23_A5_59,
        Tone::Bad => 0xDA_37_3C,
        Tone::Neutral => 0x80_84_8E,
    })
}

fn button_rows(message: &Message) -> Vec<CreateActionRow> {
    let link = |link: &Link| CreateButton::new_link(&link.url).label(&link.label);
    let buttons = message.buttons.iter().map(button);
    let mut rows: Vec<Vec<CreateButton>> = Vec::new();
    for (index, button) in buttons.chain(message.links.iter().map(link)).enumerate() {
        match rows.last_mut() {
            Some(row) if row.len() < BUTTONS_PER_ROW && !message.row_starts.contains(&index) => {
                row.push(button)
            }
            _ => rows.push(vec![button]),
        }
    }
    rows.into_iter().map(CreateActionRow::Buttons).collect()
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
    let nobody = CreateAllowedMentions::new();
    match message.ping {
        None => nobody,
        Some(Ping::Member(user)) => nobody.users(snowflake::<UserId>(user.0)),
        Some(Ping::Role(role)) => nobody.roles(snowflake::<RoleId>(role.0)),
    }
}

fn input_text(field: &Field) -> CreateInputText {
    let (style, max_length) = if field.is_large {
        (InputTextStyle::Paragraph, Field::LARGE_LENGTH)
    } else {
        (InputTextStyle::Short, Field::MAX_LENGTH)
    };
    let input = CreateInputText::new(style, &field.label, field.name)
        .placeholder(&field.placeholder)
        .required(!field.is_optional)
        .max_length(max_length);
    if field.value.is_empty() {
        return input;
    }
    input.value(&field.value)
}

/// One of serenity's ids. `None` for 0, on which its `new` would panic: Discord never gives that id,
/// but one that came back in a button could be anything.
pub fn snowflake<Id: From<NonZeroU64>>(id: u64) -> Option<Id> {
    NonZeroU64::new(id).map(Id::from)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::chat::File;

    fn parsed(body: Json) -> Value {
        serde_json::from_slice(&body.unwrap()).unwrap()
    }

    #[test]
    fn an_id_that_discord_never_gives_pings_nobody() {
        let mut message = Message::new(Visibility::Public, "<@0>");
        message.ping = Some(Ping::Member(crate::ids::UserId(0)));
        assert_eq!(
            parsed(reply(&message))["data"]["allowed_mentions"],
            json!({"parse": [], "users": [], "roles": []})
        );
    }

    #[test]
    fn each_file_has_its_own_id_on_every_route() {
        let file = |name: &str| File {
            name: name.to_owned(),
            bytes: Vec::new(),
            alt: None,
        };
        let message = Message::private("").files(["a.csv", "b.csv"].map(file));
        for fields in [
            parsed(reply(&message))["data"].take(),
            parsed(update(&message))["data"].take(),
            parsed(edit(&message)),
            parsed(follow_up(&message)),
        ] {
            let files = &fields["attachments"];
            assert_eq!([&files[0]["id"], &files[1]["id"]], [0, 1]);
            assert_eq!(files[1]["filename"], "b.csv");
        }
    }

    #[test]
    fn new_buttons_leave_the_text_the_card_and_the_picture_alone() {
        let message = Message::private("");
        for fields in [
            parsed(update_buttons(&message))["data"].take(),
            parsed(edit_buttons(&message)),
        ] {
            let mut sent = Vec::from_iter(fields.as_object().unwrap().keys());
            sent.sort();
            assert_eq!(sent, ["allowed_mentions", "components"]);
        }
    }
}
