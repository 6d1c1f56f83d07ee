//! What goes out in place of a message that a server blocks: as much of it as will pass, or else
//! the reason.

use reqwest::StatusCode;

use super::error::{ErrorCode, RestError};
use crate::{
    chat::{Message, Visibility},
    text::{Language, tr},
};

/// Who a message is for, and the language in which they are told that it was blocked.
#[derive(Clone, Copy)]
pub enum Addressee {
    /// The member who asked, who can be shown it in private.
    Member(Language),
    /// The channel, and nobody in particular.
    Channel(Language),
    /// The readers of a scheduled post. They asked for nothing, so they are given no reason.
    Subscribers,
}

/// Sends a message, and then less and less of it for as long as it is blocked or its files are refused.
pub async fn send_with_fallbacks<T, F: Future<Output = Result<T, RestError>>>(
    message: &Message,
    addressee: Addressee,
    mut send: impl FnMut(Message) -> F,
) -> Result<T, RestError> {
    let mut message = message.clone();
    let mut sent = send(message.clone()).await;
    // Attaching a picture may take a permission of its own, and the text is complete without it.
    let calls_for_text_alone = |error: &RestError| {
        let is_for_subscribers = matches!(addressee, Addressee::Subscribers);
        error.has_code(ErrorCode::MissingPermissions)
            || (is_for_subscribers && error.is_about_an_upload())
    };
    let has_only_a_picture = matches!(&message.files[..], [file] if file.is_picture());
    if has_only_a_picture && sent.as_ref().is_err_and(calls_for_text_alone) {
        message.files.clear();
        sent = send(message.clone()).await;
    }
    if let Addressee::Member(language) | Addressee::Channel(language) = addressee
        && let Some(error) = sent.as_ref().err().filter(|it| it.is_about_an_upload())
    {
        tracing::warn!(%error, "a message's files were refused");
        drop_files(&mut message, error, language);
        sent = send(message.clone()).await;
    }
    let Err(error) = &sent else {
        return sent;
    };
    for substitute in substitutes(message, addressee, error) {
        sent = send(substitute).await;
        if !sent.as_ref().is_err_and(RestError::is_blocked) {
            break;
        }
    }
    sent
}

fn drop_files(message: &mut Message, error: &RestError, language: Language) {
    let is_restricted = error.has_code(ErrorCode::UploadsRestricted);
    let cause = if is_restricted { "restricted" } else { "size" };
    let count = std::mem::take(&mut message.files).len();
    let note = tr!(language, "upload-refused", cause, count);
    message.add_footnote(&note);
}

/// What to try after an error, from the fullest message to one that has only the reason and the
/// buttons. The list is empty if the error is not one that a lesser message would avoid.
fn substitutes(mut message: Message, addressee: Addressee, error: &RestError) -> Vec<Message> {
    let language = match addressee {
        Addressee::Member(language) | Addressee::Channel(language) if error.is_blocked() => {
            language
        }
        // A filter may refuse a name or a word in the card, so the text is tried alone.
        Addressee::Subscribers if error.has_status(StatusCode::BAD_REQUEST) => {
            let has_lesser_form = message.card.is_some() && !error.is_forbidden();
            return Vec::from_iter(has_lesser_form.then(|| message.without_card()));
        }
        _ => return Vec::new(),
    };
    tracing::warn!(%error, "a message was blocked by its server");
    let is_filtered = error.is_filtered();
    let is_for_a_member = matches!(addressee, Addressee::Member(_));
    let cause = if is_filtered { "filter" } else { "permission" };
    let mut substitutes = Vec::new();
    let noted = |mut message: Message, key| {
        message.add_footnote(&tr!(language, key, cause));
        message
    };
    if is_for_a_member && message.visibility == Visibility::Public {
        message.visibility = Visibility::Private;
        substitutes.push(noted(message.clone(), "blocked-in-public"));
    }
    if !message.text.is_empty() && (message.card.is_some() || !message.files.is_empty()) {
        substitutes.push(noted(message.without_card(), "blocked-in-part"));
    }
    // In a channel, a missing permission would stop the reason too.
    if is_filtered || is_for_a_member {
        let reason = Message::new(message.visibility, tr!(language, "blocked", cause));
        substitutes.push(reason.buttons(message.buttons));
    }
    substitutes
}
