//! What goes out in place of a message that a server blocks: as much of it as will pass, or else
//! the reason.

use std::borrow::Cow;

use super::error::{ErrorCode, RestError};
use crate::{
    chat::{Message, Visibility},
    text::{Language, tr},
};

/// Who a blocked message is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// The member who asked, who can be shown it in private.
    Member,
    /// The channel, and nobody in particular.
    Channel,
}

/// Sends a message, and then less and less of it for as long as it is blocked or its files are refused.
pub async fn unless_blocked<T, F>(
    message: &Message,
    (audience, language): (Audience, Language),
    send: impl Fn(Message) -> F,
) -> Result<T, RestError>
where
    F: Future<Output = Result<T, RestError>>,
{
    let mut message = Cow::Borrowed(message);
    let mut sent = send(message.as_ref().clone()).await;
    if let Some(error) = sent.as_ref().err().filter(|it| it.is_about_an_upload()) {
        tracing::warn!(%error, "a message's files were refused");
        message = Cow::Owned(without_files(&message, error, language));
        sent = send(message.as_ref().clone()).await;
    }
    let Some(error) = sent.as_ref().err().filter(|error| error.is_blocked()) else {
        return sent;
    };
    tracing::warn!(%error, "a message was blocked by its server");
    let is_filtered = error.is_filtered();
    for substitute in substitutes(&message, audience, language, is_filtered) {
        sent = send(substitute).await;
        if !sent.as_ref().is_err_and(RestError::is_blocked) {
            break;
        }
    }
    sent
}

fn without_files(message: &Message, error: &RestError, language: Language) -> Message {
    let is_restricted = error.has_code(ErrorCode::UploadsRestricted);
    let cause = if is_restricted { "restricted" } else { "size" };
    let mut message = message.clone();
    let count = std::mem::take(&mut message.files).len();
    message.add_footnote(&tr!(
        language,
        "upload-refused",
        cause = cause,
        count = count
    ));
    message
}

/// From the fullest to the least. The last has the message's buttons and none of its words.
fn substitutes(
    message: &Message,
    audience: Audience,
    language: Language,
    is_filtered: bool,
) -> Vec<Message> {
    let cause = if is_filtered { "filter" } else { "permission" };
    let mut message = message.clone();
    let mut substitutes = Vec::new();
    let noted = |mut message: Message, key| {
        message.add_footnote(&tr!(language, key, cause = cause));
        message
    };
    if audience == Audience::Member && message.visibility == Visibility::Public {
        message.visibility = Visibility::Private;
        substitutes.push(noted(message.clone(), "blocked-in-public"));
    }
    if !message.text.is_empty() && (message.card.is_some() || !message.files.is_empty()) {
        substitutes.push(noted(message.without_card(), "blocked-in-part"));
    }
    // In a channel, a missing permission would stop the reason too.
    if is_filtered || audience == Audience::Member {
        let reason = Message::new(message.visibility, tr!(language, "blocked", cause = cause));
        substitutes.push(reason.buttons(message.buttons));
    }
    substitutes
}
