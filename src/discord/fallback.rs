//! What goes out in place of a message that a server blocks: as much of it as will pass, or else
//! the reason.

use super::error::RestError;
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

/// Sends a message, and then less and less of it for as long as the server blocks it.
pub async fn unless_blocked<T, F>(
    message: &Message,
    (audience, language): (Audience, Language),
    send: impl Fn(Message) -> F,
) -> Result<T, RestError>
where
    F: Future<Output = Result<T, RestError>>,
{
    let mut sent = send(message.clone()).await;
    let Some(error) = sent.as_ref().err().filter(|error| error.is_blocked()) else {
        return sent;
    };
    tracing::warn!(%error, "a message was blocked by its server");
    let is_filtered = error.is_filtered();
    for substitute in substitutes(message, audience, language, is_filtered) {
        sent = send(substitute).await;
        if !sent.as_ref().is_err_and(RestError::is_blocked) {
            break;
        }
    }
    sent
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
