//! Sending a response, directly or after a deferral. Either way each message keeps its own
//! visibility.

use std::time::Duration;

use super::{
    encode::{self, Json},
    error::{ErrorCode, RestError},
    fallback::{Audience, unless_blocked},
    form_id,
    rest::{Rest, RetryPolicy},
    webhook::{Address, Slot},
};
use crate::{
    chat::{Destination, File, Message, Outgoing, Response, Visibility},
    text::{Language, tr},
};

/// A first reply is worthless after three seconds.
const FIRST_REPLY: RetryPolicy = RetryPolicy {
    attempts: 4,
    timeout: Duration::from_millis(1500),
    longest_pause: Duration::from_millis(2500),
};
pub(super) const LATER_TEXT: RetryPolicy = RetryPolicy {
    attempts: 4,
    timeout: Duration::from_secs(4),
    longest_pause: Duration::from_secs(15),
};
const LATER_FILES: RetryPolicy = RetryPolicy {
    timeout: Duration::from_secs(60),
    ..LATER_TEXT
};
/// Files larger than this, in bytes, might not be uploaded within the three seconds.
const QUICK_UPLOAD: usize = 128 * 1024;

/// Answers one interaction.
pub struct Responder<'a> {
    /// Discord's HTTP API.
    pub rest: &'a Rest,
    /// Where to answer.
    pub address: Address,
    /// The member's language.
    pub language: Language,
    /// Whether the interaction comes from a pressed message, which a deferral leaves as it is.
    pub has_pressed_message: bool,
    /// Whether it comes from the member's DM with the bot.
    pub is_in_bot_dm: bool,
}

/// Which of Discord's routes a message goes out by.
#[derive(Clone, Copy)]
enum Endpoint {
    FirstReply,
    FirstUpdate,
    /// The "thinking" message, or after a silent deferral the one that was pressed.
    Original,
    FollowUp,
}

/// A response's messages, by destination.
#[derive(Default)]
struct Delivery {
    update: Option<Outgoing>,
    replies: Vec<Message>,
}

impl Delivery {
    fn of(messages: Vec<Outgoing>) -> Self {
        let mut delivery = Self::default();
        for outgoing in messages {
            match outgoing.destination {
                Destination::PressedMessage | Destination::PressedButtons => {
                    delivery.update = Some(outgoing)
                }
                Destination::Reply => delivery.replies.push(outgoing.message),
            }
        }
        delivery
    }

    /// What to post when the pressed message cannot be updated. An update that came alone held the
    /// verdict, so it goes out as a new message.
    fn without_its_update(&self) -> Vec<Message> {
        match &self.update {
            Some(update) if self.replies.is_empty() => vec![update.message.clone()],
            _ => self.replies.clone(),
        }
    }

    fn starts_with_a_slow_upload(&self) -> bool {
        let files = self.replies.iter().take(1).flat_map(|first| &first.files);
        let size: usize = files.map(|file| file.bytes.len()).sum();
        self.update.is_none() && size > QUICK_UPLOAD
    }
}

impl Responder<'_> {
    /// Sends a response that is ready in time.
    pub async fn send(&self, response: Response) -> Result<(), RestError> {
        let mut delivery = match response {
            Response::Messages(messages) => Delivery::of(messages),
            Response::Form(form) => {
                let id = form_id::write(&form.action, self.address.id, self.is_in_bot_dm);
                return self.callback(encode::form(&form, id), &[]).await;
            }
            Response::Match(response) => Delivery::of(Vec::from_iter(response.answer)),
            Response::Suggestions(_) => return self.suggest(response).await,
        };
        if delivery.starts_with_a_slow_upload() {
            self.defer().await?;
            return self.deliver_deferred(delivery).await;
        }
        if let Some(update) = &delivery.update {
            match self.post_update(Endpoint::FirstUpdate, update).await {
                // The interaction is still unanswered, so a new message can take that place.
                Err(error) if error.spares_other_messages() => {
                    tracing::warn!(%error, "a board could not be updated");
                    delivery.replies = delivery.without_its_update();
                }
                updated => return self.follow(updated, &delivery.replies).await,
            }
        }
        let Some((first, rest)) = delivery.replies.split_first() else {
            return Ok(());
        };
        let posted = self.post_new(Endpoint::FirstReply, first).await;
        self.follow(posted, rest).await
    }

    /// Answers an option that is being typed. Discord takes no message there, so a refusal or an
    /// apology becomes an empty list.
    pub async fn suggest(&self, response: Response) -> Result<(), RestError> {
        let body = match response {
            Response::Suggestions(suggestions) => encode::suggestions(&suggestions),
            Response::Messages(_) | Response::Form(_) | Response::Match(_) => {
                encode::suggestions(&[])
            }
        };
        self.callback(body, &[]).await
    }

    /// Buys time. It is never done in public, since the answer may turn out to be private.
    pub async fn defer(&self) -> Result<(), RestError> {
        let body = if self.has_pressed_message {
            encode::silent_deferral()
        } else {
            encode::private_deferral()
        };
        match self.callback(body, &[]).await {
            // Another process has deferred it too. Whichever of the two made the move must still
            // answer.
            Err(error) if error.has_code(ErrorCode::AlreadyAcknowledged) => Ok(()),
            // Without a receipt, only sending the answer can tell whether it got through.
            Err(error) if error.may_have_landed() => Ok(()),
            result => result,
        }
    }

    /// Sends a response after [`Self::defer`].
    pub async fn send_deferred(&self, response: Response) -> Result<(), RestError> {
        let messages = match response {
            Response::Messages(messages) => messages,
            Response::Match(response) => Vec::from_iter(response.answer),
            // Discord takes these only as the first reply.
            Response::Form(_) | Response::Suggestions(_) => {
                let apology = Message::private(tr!(self.language, "form-too-late"));
                vec![Outgoing::reply(apology)]
            }
        };
        self.deliver_deferred(Delivery::of(messages)).await
    }

    async fn deliver_deferred(&self, delivery: Delivery) -> Result<(), RestError> {
        if let Some(update) = &delivery.update {
            // A racer's feedback must not depend on the board's refresh, or even wait for it.
            let (replied, updated) = tokio::join!(
                self.follow_up(&delivery.replies),
                self.post_update(Endpoint::Original, update)
            );
            // In public, an update that may have landed is not worth showing twice.
            let is_private = update.message.visibility == Visibility::Private;
            let is_owed = updated
                .as_ref()
                .is_err_and(|error| is_private || !error.may_have_landed());
            if is_owed && delivery.replies.is_empty() {
                self.follow_up(&delivery.without_its_update()).await?;
            }
            return replied.and(updated);
        }
        let replies = delivery.replies;
        if self.has_pressed_message {
            return self.follow_up(&replies).await;
        }
        match replies.split_first() {
            Some((first, rest)) if first.visibility == Visibility::Private => {
                let filled = self.post_new(Endpoint::Original, first).await;
                filled.and(self.follow_up(rest).await)
            }
            _ => {
                let pointed = self.point_to_channel().await;
                pointed.and(self.follow_up(&replies).await)
            }
        }
    }

    /// Fills in the private "thinking" message, which a public follow-up would otherwise become.
    pub(super) async fn point_to_channel(&self) -> Result<(), RestError> {
        let pointer = Message::private(tr!(self.language, "deferred-done"));
        self.post(Endpoint::Original, &pointer).await
    }

    /// Sends what follows a first reply, unless that reply is known not to have got through.
    async fn follow(
        &self,
        first: Result<(), RestError>,
        rest: &[Message],
    ) -> Result<(), RestError> {
        match first {
            Err(error) if !error.may_have_landed() || rest.is_empty() => Err(error),
            _ => self.follow_up(rest).await,
        }
    }

    /// Each is sent whatever became of the one before. The error is that of the first to fail.
    async fn follow_up(&self, messages: &[Message]) -> Result<(), RestError> {
        let mut result = Ok(());
        for message in messages {
            result = result.and(self.post_new(Endpoint::FollowUp, message).await);
        }
        result
    }

    /// Posts a new message. If the server blocks it, the member still gets it in private.
    async fn post_new(&self, endpoint: Endpoint, message: &Message) -> Result<(), RestError> {
        let post = |message| async move { self.post(endpoint, &message).await };
        unless_blocked(message, (Audience::Member, self.language), post).await
    }

    async fn post_update(&self, endpoint: Endpoint, update: &Outgoing) -> Result<(), RestError> {
        let message = &update.message;
        match (update.destination, endpoint) {
            (Destination::PressedButtons, Endpoint::FirstUpdate) => {
                self.callback(encode::update_buttons(message), &[]).await
            }
            (Destination::PressedButtons, _) => {
                self.edit_original(encode::edit_buttons(message), &[]).await
            }
            _ => self.post(endpoint, message).await,
        }
    }

    async fn post(&self, endpoint: Endpoint, message: &Message) -> Result<(), RestError> {
        let files = &message.files;
        match endpoint {
            Endpoint::FirstReply => self.callback(encode::reply(message), files).await,
            Endpoint::FirstUpdate => self.callback(encode::update(message), files).await,
            Endpoint::Original => self.edit_original(encode::edit(message), files).await,
            Endpoint::FollowUp => {
                let body = encode::follow_up(message);
                self.address
                    .post(self.rest, body, files, later(files))
                    .await?;
                Ok(())
            }
        }
    }

    pub(super) async fn callback(&self, body: Json, files: &[File]) -> Result<(), RestError> {
        self.address
            .callback(self.rest, body, files, FIRST_REPLY)
            .await
    }

    async fn edit_original(&self, body: Json, files: &[File]) -> Result<(), RestError> {
        self.address
            .edit(self.rest, Slot::Original, (body, files), later(files))
            .await
    }
}

/// How hard to try a call that comes after the first reply.
fn later(files: &[File]) -> RetryPolicy {
    if files.is_empty() {
        LATER_TEXT
    } else {
        LATER_FILES
    }
}
