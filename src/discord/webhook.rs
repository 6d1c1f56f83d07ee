//! An interaction's token, and the messages that it can post and edit for 15 minutes.

use reqwest::Method;
use twilight_model::channel::message::MessageFlags;

use super::{
    encode::Json,
    error::RestError,
    rest::{Rest, RetryPolicy},
};
use crate::{chat::File, ids::InteractionId};

/// Where an interaction is answered. It has no `Debug`, because the token lets anyone speak as the
/// bot for a while.
#[derive(Clone)]
pub struct Address {
    /// The interaction.
    pub id: InteractionId,
    /// The bot's application.
    pub application: u64,
    /// The interaction's token.
    pub token: String,
}

/// One of the messages that a token can edit.
#[derive(Clone, Copy, Debug)]
pub enum Slot {
    /// The first reply, or after a silent deferral the message that was pressed.
    Original,
    /// The follow-up with this id.
    FollowUp(u64),
}

/// A follow-up that Discord has taken.
pub struct Posted {
    /// Where to edit it. `None` if Discord's receipt could not be read.
    pub slot: Option<Slot>,
    /// Whether only the member sees it. Discord forces that on one who may not use external apps.
    pub is_private: bool,
}

#[derive(Default, serde::Deserialize)]
struct Receipt {
    id: String,
    #[serde(default)]
    flags: u64,
}

impl Address {
    /// Sends the interaction's first reply.
    pub async fn callback(
        &self,
        rest: &Rest,
        body: Json,
        files: &[File],
        policy: RetryPolicy,
    ) -> Result<(), RestError> {
        let path = format!("/interactions/{}/{}/callback", self.id, self.token);
        rest.answer(Method::POST, &path, &body?, files, policy)
            .await?;
        Ok(())
    }

    /// Posts a follow-up.
    pub async fn post(
        &self,
        rest: &Rest,
        body: Json,
        files: &[File],
        policy: RetryPolicy,
    ) -> Result<Posted, RestError> {
        let receipt = rest
            .answer(Method::POST, &self.path(), &body?, files, policy)
            .await?;
        let receipt: Receipt = serde_json::from_slice(&receipt).unwrap_or_default();
        Ok(Posted {
            slot: receipt.id.parse().ok().map(Slot::FollowUp),
            is_private: receipt.flags & MessageFlags::EPHEMERAL.bits() != 0,
        })
    }

    /// Edits one of its messages.
    pub async fn edit(
        &self,
        rest: &Rest,
        slot: Slot,
        (body, files): (Json, &[File]),
        policy: RetryPolicy,
    ) -> Result<(), RestError> {
        let path = match slot {
            Slot::Original => format!("{}/messages/@original", self.path()),
            Slot::FollowUp(id) => format!("{}/messages/{id}", self.path()),
        };
        rest.answer(Method::PATCH, &path, &body?, files, policy)
            .await?;
        Ok(())
    }

    fn path(&self) -> String {
        format!("/webhooks/{}/{}", self.application, self.token)
    }
}
