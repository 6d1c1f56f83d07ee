//! Sending a response, directly or after a deferral. Either way each message keeps its own
//! visibility.
//!
//! Discord gives a channel about 30 follow-ups a minute, private ones included. So what one player gets
//! is their first reply, and deferred public answers keep to a ration that `rest.rs` counts.

use std::{
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use tokio::{sync::OnceCell, time::sleep};

use super::{
    encode::{self, Json},
    error::{ErrorCode, RestError},
    fallback::{Addressee, send_with_fallbacks},
    rest::Rest,
    retry::RetryPolicy,
    webhook::{Address, EditTarget},
};
use crate::{
    chat::{Destination, File, Message, Outgoing, Request, Response, Visibility},
    text::{Language, tr},
};

/// A channel's limit on follow-ups can ask for a minute's wait, and a token lives long enough for that.
pub(super) const TEXT_RETRIES: RetryPolicy = RetryPolicy {
    attempts: 4,
    timeout: Duration::from_secs(4),
    longest_pause: Duration::from_secs(70),
    may_repeat: true,
};
const UPLOAD_RETRIES: RetryPolicy = RetryPolicy {
    timeout: Duration::from_secs(60),
    ..TEXT_RETRIES
};
/// Files larger than this, in bytes, might not be uploaded within the three seconds.
const QUICK_UPLOAD: usize = 128 * 1024;

/// Answers one interaction.
pub struct Responder<'a> {
    rest: &'a Rest,
    /// Where to answer.
    pub address: Address,
    /// The member's language.
    pub language: Language,
    /// Whether the interaction comes from the member's DM with the bot.
    is_in_bot_dm: bool,
    /// Whether a deferral shows nothing, and leaves the pressed message to be edited. Any other shows
    /// the member a private "thinking", which their answer fills in without using up a follow-up.
    defers_silently: bool,
    /// What Discord said to the deferral, if there has been one.
    deferral: OnceCell<Result<(), RestError>>,
    public_message: OnceLock<EditTarget>,
    /// Whether a public answer was only shown to its member, because the channel was too busy.
    is_withheld: AtomicBool,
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
                Destination::Reply | Destination::NewRaceBoard(_) | Destination::QuizPodium(_) => {
                    delivery.replies.push(outgoing.message)
                }
                // A race's board is edited with the token that posted it.
                Destination::RaceBoard(_) => {}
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

    /// Whether the response has no first reply that could go out within the three seconds.
    fn needs_a_deferral(&self) -> bool {
        let files = self.replies.iter().take(1).flat_map(|first| &first.files);
        let size: usize = files.map(|file| file.bytes.len()).sum();
        self.update.is_none() && (self.replies.is_empty() || size > QUICK_UPLOAD)
    }
}

impl<'a> Responder<'a> {
    /// A responder for an interaction of which only the locale could be read.
    pub fn new(rest: &'a Rest, address: Address, locale: &str) -> Self {
        Self {
            rest,
            address,
            language: Language::of(locale),
            is_in_bot_dm: false,
            defers_silently: false,
            deferral: OnceCell::new(),
            public_message: OnceLock::new(),
            is_withheld: AtomicBool::new(false),
        }
    }

    /// A responder for a request that has been read.
    pub fn of(rest: &'a Rest, address: Address, request: &Request) -> Self {
        Self {
            is_in_bot_dm: request.channel.is_bot_dm(),
            defers_silently: request.expects_an_update(),
            ..Self::new(rest, address, &request.locale)
        }
    }

    /// Sends a response, whether or not it has been deferred.
    pub async fn send(&self, response: Response) -> Result<(), RestError> {
        let delivery = Delivery::of(match response {
            Response::Messages(messages) => messages,
            Response::Match(response) => Vec::from_iter(response.answer),
            // Discord takes a form or suggestions only as the first reply.
            Response::Form(_) | Response::Suggestions(_) if self.deferral.initialized() => {
                let apology = Message::private(tr!(self.language, "form-too-late"));
                vec![Outgoing::reply(apology)]
            }
            Response::Form(form) => {
                let body = encode::form(&form, self.address.id, self.is_in_bot_dm);
                return self.callback(body).await;
            }
            Response::Suggestions(_) => return self.suggest(response).await,
        });
        if !self.deferral.initialized() && !delivery.needs_a_deferral() {
            return self.send_directly(delivery).await;
        }
        match self.defer().await {
            // Another process has deferred it too. Whichever of the two made the move must still
            // answer.
            Err(error) if error.has_code(ErrorCode::AlreadyAcknowledged) => {}
            // Without a receipt, only sending the answer can tell whether the deferral got through.
            Err(error) if error.may_have_landed() => {}
            deferred => deferred?,
        }
        if self.defers_silently {
            self.send_after_silence(delivery).await
        } else {
            self.send_after_thinking(delivery).await
        }
    }

    /// Answers an option that is being typed. Discord takes no message there, so a refusal or an
    /// apology becomes an empty list.
    pub async fn suggest(&self, response: Response) -> Result<(), RestError> {
        let suggestions = match response {
            Response::Suggestions(suggestions) => suggestions,
            Response::Messages(_) | Response::Form(_) | Response::Match(_) => Vec::new(),
        };
        self.callback(encode::suggestions(&suggestions)).await
    }

    /// Defers the interaction, with one call however often it is asked. It never defers in public,
    /// since the answer may turn out to be private.
    pub async fn defer(&self) -> Result<(), RestError> {
        let send = || self.callback(encode::deferral(self.defers_silently));
        self.deferral.get_or_init(send).await.clone()
    }

    /// Where to edit the first new public message that this responder has sent, or may have sent.
    pub fn public_message(&self) -> Option<EditTarget> {
        self.public_message.get().copied()
    }

    /// Whether the channel has seen the public part of a response, given what came of sending it.
    pub fn has_posted(&self, sent: &Result<(), RestError>) -> bool {
        let is_withheld = self.is_withheld.load(Ordering::Relaxed);
        self.public_message().is_some() || (sent.is_ok() && !is_withheld)
    }

    async fn send_directly(&self, mut delivery: Delivery) -> Result<(), RestError> {
        if let Some(update) = &delivery.update {
            match self.post_update(Endpoint::FirstUpdate, update).await {
                // The interaction is still unanswered, so a new message can take that place.
                Err(error) if error.allows_another_first_reply() => {
                    tracing::warn!(%error, "a board could not be updated");
                    delivery.replies = delivery.without_its_update();
                }
                updated => return self.send_remaining(updated, &delivery.replies).await,
            }
        }
        let Some((first, rest)) = delivery.replies.split_first() else {
            return Ok(());
        };
        let posted = self.post_new(Endpoint::FirstReply, first).await;
        let may_be_out = posted.as_ref().err().is_none_or(RestError::may_have_landed);
        if may_be_out && first.visibility == Visibility::Public {
            self.public_message.get_or_init(|| EditTarget::Original);
        }
        self.send_remaining(posted, rest).await
    }

    async fn send_after_silence(&self, delivery: Delivery) -> Result<(), RestError> {
        let Some(update) = &delivery.update else {
            return self.follow_up(&delivery.replies).await;
        };
        // Neither message depends on the other, or even waits for it.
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
        replied.and(updated)
    }

    /// This token's own message is the private "thinking", so it cannot update the one that was pressed.
    async fn send_after_thinking(&self, delivery: Delivery) -> Result<(), RestError> {
        let replies = delivery.without_its_update();
        let Some((first, rest)) = replies.split_first() else {
            return Ok(());
        };
        if first.visibility == Visibility::Private {
            let filled = self.post_new(Endpoint::Original, first).await;
            return filled.and(self.follow_up(rest).await);
        }
        let wait = self.rest.book_follow_up(self.address.channel);
        // A follow-up would otherwise fill in the "thinking" message, and so stay private.
        let filling = match wait {
            Some(Duration::ZERO) => Message::private(tr!(self.language, "deferred-done")),
            Some(_) => self.private_copy(first, "posted-later"),
            None => self.private_copy(first, "not-posted"),
        };
        let filled = self.post_new(Endpoint::Original, &filling).await;
        let Some(wait) = wait else {
            self.is_withheld.store(true, Ordering::Relaxed);
            return filled;
        };
        sleep(wait).await;
        filled.and(self.follow_up(&replies).await)
    }

    /// A private copy of a public message, with a footnote that says why. `key` names the footnote.
    fn private_copy(&self, message: &Message, key: &str) -> Message {
        let mut copy = message.clone();
        copy.visibility = Visibility::Private;
        copy.add_footnote(&tr!(self.language, key));
        copy
    }

    /// Sends what follows a first reply, unless that reply is known not to have got through.
    async fn send_remaining(
        &self,
        first: Result<(), RestError>,
        rest: &[Message],
    ) -> Result<(), RestError> {
        match first {
            Err(error) if !error.may_have_landed() || rest.is_empty() => Err(error),
            _ => self.follow_up(rest).await,
        }
    }

    /// Each message is sent whatever became of the one before. The error is that of the first to fail.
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
        send_with_fallbacks(message, Addressee::Member(self.language), post).await
    }

    async fn post_update(&self, endpoint: Endpoint, update: &Outgoing) -> Result<(), RestError> {
        let message = &update.message;
        match (update.destination, endpoint) {
            (Destination::PressedButtons, Endpoint::FirstUpdate) => {
                self.callback(encode::update_buttons(message)).await
            }
            (Destination::PressedButtons, _) => {
                self.edit_original(encode::edit_buttons(message), &[]).await
            }
            _ => self.post(endpoint, message).await,
        }
    }

    async fn post(&self, endpoint: Endpoint, message: &Message) -> Result<(), RestError> {
        let files = &message.files;
        let callback = |body| self.address.callback(self.rest, body, files);
        match endpoint {
            Endpoint::FirstReply => callback(encode::reply(message)).await,
            Endpoint::FirstUpdate => callback(encode::update(message)).await,
            Endpoint::Original => self.edit_original(encode::edit(message), files).await,
            Endpoint::FollowUp => self.post_follow_up(message).await,
        }
    }

    /// A public follow-up that may have landed is not posted again. Its member gets a private copy,
    /// in case it has not.
    async fn post_follow_up(&self, message: &Message) -> Result<(), RestError> {
        let files = &message.files;
        let post = |message: &Message| {
            let mut policy = retries_for(files);
            policy.may_repeat = message.visibility == Visibility::Private;
            let body = encode::follow_up(message);
            self.address.post(self.rest, body, files, policy)
        };
        let is_public = message.visibility == Visibility::Public;
        match post(message).await {
            Err(error) if is_public && error.may_have_landed() => {
                tracing::warn!(%error, "a message may not have reached its channel");
                post(&self.private_copy(message, "maybe-not-posted")).await?;
            }
            posted => {
                if let Some(id) = posted?.id.filter(|_| is_public) {
                    self.public_message.get_or_init(|| EditTarget::FollowUp(id));
                }
            }
        }
        Ok(())
    }

    async fn callback(&self, body: Json) -> Result<(), RestError> {
        self.address.callback(self.rest, body, &[]).await
    }

    async fn edit_original(&self, body: Json, files: &[File]) -> Result<(), RestError> {
        self.address
            .edit(
                self.rest,
                EditTarget::Original,
                (body, files),
                retries_for(files),
            )
            .await
    }
}

/// How hard to try a call that comes after the first reply.
fn retries_for(files: &[File]) -> RetryPolicy {
    if files.is_empty() {
        TEXT_RETRIES
    } else {
        UPLOAD_RETRIES
    }
}
