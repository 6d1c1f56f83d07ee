//! Sending a response, directly or after a deferral. Either way each message keeps its own
//! visibility.

use std::time::Duration;

use reqwest::Method;
use serde::Serialize;
use serde_json::json;

use super::{
    Rest, RestError,
    encode::{self, Callback, EPHEMERAL},
    rest::RetryPolicy,
};
use crate::{
    chat::{File, Message, Reply, Response, Visibility},
    ids::InteractionId,
    text::{Language, tr},
};

/// A first reply is worthless after three seconds.
const FIRST_REPLY: RetryPolicy = RetryPolicy {
    attempts: 4,
    timeout: Duration::from_millis(1500),
    longest_pause: Duration::from_millis(2500),
};
const LATER_TEXT: RetryPolicy = RetryPolicy {
    attempts: 4,
    timeout: Duration::from_secs(4),
    longest_pause: Duration::from_secs(15),
};
const LATER_FILES: RetryPolicy = RetryPolicy {
    timeout: Duration::from_secs(60),
    ..LATER_TEXT
};
/// Files larger than this, in bytes, might not be uploaded within the three seconds.
const QUICK_UPLOAD: usize = 128 << 10;
/// Discord's codes for a missing permission, AutoMod, and a link taken for harmful.
const BLOCKED: [u32; 3] = [50013, 200_000, 240_000];

const NEW_MESSAGE: u8 = 4;
const THINKING: u8 = 5;
const SILENT_DEFERRAL: u8 = 6;
const UPDATE: u8 = 7;
const MODAL: u8 = 9;

/// Where an interaction is answered. It has no `Debug`: the token lets anyone speak as the bot for
/// a while.
pub struct Address {
    pub id: InteractionId,
    pub application: u64,
    pub token: String,
}

/// Answers one interaction.
pub struct Courier<'a> {
    pub rest: &'a Rest,
    pub address: Address,
    /// The member's language.
    pub language: Language,
    /// Whether the interaction comes from a message, which a deferral then leaves as it is.
    pub has_source: bool,
}

/// How a message goes out.
#[derive(Clone, Copy)]
enum Endpoint {
    FirstReply,
    FirstUpdate,
    /// Into the "thinking" message, or after a silent deferral into the one that was pressed.
    Original,
    FollowUp,
}

impl Courier<'_> {
    /// Sends a response that is ready in time.
    pub async fn send(&self, response: Response) -> Result<(), RestError> {
        match &response.first {
            Reply::Message(message)
                if message
                    .files
                    .iter()
                    .map(|file| file.bytes.len())
                    .sum::<usize>()
                    > QUICK_UPLOAD =>
            {
                self.defer().await?;
                return self.send_deferred(response).await;
            }
            Reply::Message(message) => self.post(Endpoint::FirstReply, message).await?,
            Reply::Update(message) => match (
                self.post(Endpoint::FirstUpdate, message).await,
                &response.follow_ups[..],
            ) {
                (Err(error), [answer, rest @ ..]) if BLOCKED.contains(&error.code()) => {
                    tracing::warn!(%error, "a board could not be refreshed");
                    self.post(Endpoint::FirstReply, answer).await?;
                    return self.follow_up(rest).await;
                }
                (updated, _) => updated?,
            },
            Reply::Form(form) => {
                self.callback(MODAL, Some(encode::form(form, self.address.id)), &[])
                    .await?
            }
        }
        self.follow_up(&response.follow_ups).await
    }

    /// Buys time. Never in public, since the answer may turn out to be private.
    pub async fn defer(&self) -> Result<(), RestError> {
        let (kind, data) = if self.has_source {
            (SILENT_DEFERRAL, None)
        } else {
            (THINKING, Some(json!({"flags": EPHEMERAL})))
        };
        match self.callback(kind, data, &[]).await {
            // Another process has deferred it too. Whichever of the two made the move must still
            // answer.
            Err(error) if error.is_already_answered() => Ok(()),
            outcome => outcome,
        }
    }

    /// Sends a response after [`Self::defer`].
    pub async fn send_deferred(&self, response: Response) -> Result<(), RestError> {
        let (message, is_update) = match response.first {
            Reply::Message(message) => (message, false),
            Reply::Update(message) => (message, true),
            Reply::Form(_) => (Message::private(tr!(self.language, "form-too-late")), false),
        };
        match (self.has_source, message.visibility) {
            (true, _) if is_update => {
                // A racer's feedback follows the board's refresh, and must not depend on it.
                let updated = self.post(Endpoint::Original, &message).await;
                return self.follow_up(&response.follow_ups).await.and(updated);
            }
            (true, _) => self.post(Endpoint::FollowUp, &message).await?,
            (false, Visibility::Private) => self.post(Endpoint::Original, &message).await?,
            (false, Visibility::Public) => {
                // The first follow-up would only fill in the private "thinking" message.
                self.post(
                    Endpoint::Original,
                    &Message::private(tr!(self.language, "deferred-done")),
                )
                .await?;
                self.post(Endpoint::FollowUp, &message).await?;
            }
        }
        self.follow_up(&response.follow_ups).await
    }

    async fn follow_up(&self, messages: &[Message]) -> Result<(), RestError> {
        for message in messages {
            self.post(Endpoint::FollowUp, message).await?;
        }
        Ok(())
    }

    /// If the server blocks a new message, the member still gets its text, privately.
    async fn post(&self, endpoint: Endpoint, message: &Message) -> Result<(), RestError> {
        match self.post_as_is(endpoint, message).await {
            Err(error)
                if BLOCKED.contains(&error.code())
                    && matches!(endpoint, Endpoint::FirstReply | Endpoint::FollowUp) =>
            {
                tracing::warn!(%error, "a message was blocked, and goes out privately as plain text");
                self.post_as_is(
                    endpoint,
                    &Message::private(&message.text).buttons(message.buttons.clone()),
                )
                .await
            }
            outcome => outcome,
        }
    }

    async fn post_as_is(&self, endpoint: Endpoint, message: &Message) -> Result<(), RestError> {
        let files = &message.files;
        let (method, route, body) = match endpoint {
            Endpoint::FirstReply => {
                return self
                    .callback(NEW_MESSAGE, Some(encode::message(message)), files)
                    .await;
            }
            Endpoint::FirstUpdate => {
                return self
                    .callback(UPDATE, Some(encode::edit(message)), files)
                    .await;
            }
            Endpoint::Original => (Method::PATCH, "/messages/@original", encode::edit(message)),
            Endpoint::FollowUp => (Method::POST, "", encode::message(message)),
        };
        let path = format!(
            "/webhooks/{}/{}{route}",
            self.address.application, self.address.token
        );
        self.rest
            .answer(
                method,
                &path,
                &to_json(&body)?,
                files,
                if files.is_empty() {
                    LATER_TEXT
                } else {
                    LATER_FILES
                },
            )
            .await
    }

    async fn callback(
        &self,
        kind: u8,
        data: Option<impl Serialize>,
        files: &[File],
    ) -> Result<(), RestError> {
        let path = format!(
            "/interactions/{}/{}/callback",
            self.address.id, self.address.token
        );
        self.rest
            .answer(
                Method::POST,
                &path,
                &to_json(&Callback { kind, data })?,
                files,
                FIRST_REPLY,
            )
            .await
    }
}

fn to_json(body: &impl Serialize) -> Result<String, RestError> {
    serde_json::to_string(body).map_err(|_| RestError::Unreadable)
}
