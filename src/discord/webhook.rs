//! An interaction's token, and the messages that it can post and edit for 15 minutes.

use std::time::Duration;

use serde::Deserialize;
use serenity::{
    all::{ApplicationId, ChannelId, InteractionId, MessageFlags, MessageId},
    http::{LightMethod, Request, Route},
};

use super::{encode::Json, error::RestError, rest::Rest, retry::RetryPolicy};
use crate::chat::File;

/// Discord's 15 minutes, less a margin. Calls with a dead token count towards a ban.
pub const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60 + 30);
/// A first reply is worthless after three seconds.
const FIRST_REPLY: RetryPolicy = RetryPolicy {
    attempts: 4,
    timeout: Duration::from_millis(1500),
    longest_pause: Duration::from_millis(2500),
    may_repeat: true,
};

/// Where an interaction is answered. It has no `Debug`, because the token lets anyone speak as the
/// bot for a while.
#[derive(Clone, Deserialize)]
pub struct Address {
    /// The interaction.
    pub id: InteractionId,
    /// The bot's application.
    #[serde(rename = "application_id")]
    pub application: ApplicationId,
    /// The interaction's token.
    pub token: String,
    /// The interaction's channel, if that could be read.
    #[serde(skip)]
    pub channel: Option<ChannelId>,
}

/// One of the messages that a token can edit.
#[derive(Clone, Copy, Debug)]
pub enum EditTarget {
    /// The first reply, or after a silent deferral the message that was pressed.
    Original,
    /// The follow-up with this id.
    FollowUp(MessageId),
}

/// A follow-up or a post that Discord has taken.
#[derive(Default, Deserialize)]
pub struct Posted {
    /// The message's id. `None` if Discord's receipt could not be read.
    pub id: Option<MessageId>,
    /// Discord makes it ephemeral, unasked, for a member who may not use external apps.
    #[serde(default)]
    pub flags: MessageFlags,
}

impl Posted {
    /// Reads Discord's receipt. The message is out even if that cannot be read.
    pub fn read(receipt: &[u8]) -> Self {
        serde_json::from_slice(receipt).unwrap_or_default()
    }
}

impl Address {
    /// Sends the interaction's first reply.
    pub async fn callback(&self, rest: &Rest, body: Json, files: &[File]) -> Result<(), RestError> {
        let route = Route::InteractionResponse {
            interaction_id: self.id,
            token: &self.token,
        };
        let request = Request::new(route, LightMethod::Post).body(Some(body?));
        let sent = rest.answer(request, files, self.channel, FIRST_REPLY);
        sent.await.map(drop)
    }

    /// Posts a follow-up.
    pub async fn post(
        &self,
        rest: &Rest,
        body: Json,
        files: &[File],
        policy: RetryPolicy,
    ) -> Result<Posted, RestError> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.application,
            token: &self.token,
        };
        let request = Request::new(route, LightMethod::Post).body(Some(body?));
        let receipt = rest.answer(request, files, self.channel, policy).await?;
        Ok(Posted::read(&receipt))
    }

    /// Edits one of the interaction's messages.
    pub async fn edit(
        &self,
        rest: &Rest,
        target: EditTarget,
        (body, files): (Json, &[File]),
        policy: RetryPolicy,
    ) -> Result<(), RestError> {
        let route = match target {
            EditTarget::Original => Route::WebhookOriginalInteractionResponse {
                application_id: self.application,
                token: &self.token,
            },
            EditTarget::FollowUp(message_id) => Route::WebhookFollowupMessage {
                application_id: self.application,
                token: &self.token,
                message_id,
            },
        };
        let request = Request::new(route, LightMethod::Patch).body(Some(body?));
        rest.answer(request, files, self.channel, policy).await?;
        Ok(())
    }
}
