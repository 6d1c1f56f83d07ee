//! A message that a user types in a channel, and what the bot does about it.

use std::sync::Arc;

use serde_json::Value;

use super::payload::partial_member;
use super::user::User;
use crate::channel::Conversation;
use crate::message::{TIMESTAMP, bare};
use crate::state::{Shared, State};
use crate::{Message, Place};

/// A user's message, which can be sent once or several times.
#[derive(Clone)]
pub struct Said {
    /// The event's data, which a test may alter before sending it.
    pub payload: Value,
    shared: Arc<Shared>,
    id: u64,
}

impl User {
    /// Types a message where they are.
    pub fn say(&self, text: &str) -> Said {
        let said = self.build_message(text);
        said.send();
        said
    }

    /// Builds what [`say`](Self::say) sends.
    pub fn build_message(&self, text: &str) -> Said {
        assert!(
            matches!(self.place, Place::Guild(..) | Place::BotDm),
            "the bot hears nothing in {:?}",
            self.place
        );
        let mut state = self.shared.lock();
        let id = state.next_id();
        let mut payload = bare(id, self.channel(), self.as_option());
        payload["content"] = text.into();
        let guild = self.place.guild();
        if let Some(guild) = guild {
            payload["guild_id"] = guild.to_string().into();
            payload["member"] = partial_member(0);
            payload["member"]["permissions"] = Value::Null;
        }
        if !self.shared.lean {
            let conversation = Conversation {
                channel: self.channel(),
                guild,
                author: self.id,
                ..Conversation::default()
            };
            state.channels.said.insert(id, conversation);
        }
        Said {
            payload,
            shared: self.shared.clone(),
            id,
        }
    }
}

impl Said {
    /// Its id.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Sends it. Sending it again is a redelivery.
    pub fn send(&self) {
        self.dispatch("MESSAGE_CREATE", &self.payload);
    }

    /// Changes its text, as its author can.
    pub fn edit(&self, text: &str) {
        let mut edited = self.payload.clone();
        edited["content"] = text.into();
        edited["edited_timestamp"] = TIMESTAMP.into();
        self.dispatch("MESSAGE_UPDATE", &edited);
    }

    /// Deletes it. The bot is not told.
    pub fn delete(&self) {
        let mut state = self.shared.lock();
        state.channels.said.entry(self.id).or_default().is_deleted = true;
    }

    /// Waits for the bot's first reply to it.
    pub async fn reply(&self) -> Message {
        self.expect("a reply", |said| said.replies.first().cloned())
            .await
    }

    /// Waits for the bot's first reaction to it.
    pub async fn reaction(&self) -> String {
        self.expect("a reaction", |said| said.reactions.first().cloned())
            .await
    }

    /// How many replies and how many reactions it has had so far.
    pub fn responses(&self) -> (usize, usize) {
        let state = self.shared.lock();
        let said = &state.channels.said[&self.id];
        (said.replies.len(), said.reactions.len())
    }

    fn dispatch(&self, name: &str, data: &Value) {
        let gateway = &mut self.shared.lock().gateway;
        gateway.dispatch_message(name, data, self.shared.lean);
    }

    async fn expect<T>(&self, what: &str, look: impl Fn(&Conversation) -> Option<T>) -> T {
        let what = format!("{what} to {}", self.payload["content"]);
        let look = |state: &State| look(&state.channels.said[&self.id]);
        self.shared.expect(&self.shared.changed, &what, look).await
    }
}
