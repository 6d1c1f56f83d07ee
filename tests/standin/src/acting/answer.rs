//! What the bot did with an interaction.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use crate::state::items;
use crate::{Form, Message, Pending};

/// An interaction whose first callback has landed.
#[derive(Clone)]
pub struct Answer {
    pending: Pending,
    callback: Arc<Value>,
    latency: Duration,
}

impl std::fmt::Debug for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.callback.fmt(f)
    }
}

impl Answer {
    pub(super) fn new(pending: Pending, (callback, latency): (Arc<Value>, Duration)) -> Self {
        Self {
            pending,
            callback,
            latency,
        }
    }

    /// The callback's type: 4 reply, 5 deferred reply, 6 deferred update, 7 update, 8 suggestions,
    /// 9 modal.
    pub fn kind(&self) -> u64 {
        self.callback["type"].as_u64().unwrap_or_default()
    }

    /// Whether the callback only asked for more time.
    pub fn deferred(&self) -> bool {
        matches!(self.kind(), 5 | 6)
    }

    /// The time from sending the interaction to its callback.
    pub fn latency(&self) -> Duration {
        self.latency
    }

    /// The callback's body.
    pub fn raw(&self) -> &Value {
        &self.callback
    }

    /// The message that the callback created or updated. After a defer, waits until it is written.
    pub async fn reply(&self) -> Message {
        assert!(
            matches!(self.kind(), 4..=7),
            "expected a message, got {}",
            self.callback
        );
        self.pending
            .expect("the deferred reply", |exchange| exchange.reply.clone())
            .await
    }

    /// The modal that the callback opened.
    #[track_caller]
    pub fn form(&self) -> Form {
        assert!(self.kind() == 9, "expected a form, got {}", self.callback);
        Form::new(&self.callback["data"], self.pending.ticket.origin.clone())
    }

    /// The suggestions of an autocomplete callback.
    #[track_caller]
    pub fn choices(&self) -> &[Value] {
        assert!(
            self.kind() == 8,
            "expected suggestions, got {}",
            self.callback
        );
        items(&self.callback["data"]["choices"])
    }

    /// Waits for a follow-up, counted from 0. One that fills in a "thinking" message is an edit
    /// instead.
    pub async fn follow_up(&self, index: usize) -> Message {
        let what = format!("follow-up {index}");
        self.pending
            .expect(&what, |exchange| exchange.follow_ups.get(index).cloned())
            .await
    }

    /// Waits for an edit made after the callback, counted from 0.
    pub async fn edit(&self, index: usize) -> Message {
        self.pending
            .expect(&format!("edit {index}"), |exchange| {
                exchange.edits.get(index).cloned()
            })
            .await
    }

    /// Waits until the bot deletes a message, and returns its last version.
    pub async fn deletion(&self) -> Message {
        self.pending
            .expect("a deletion", |exchange| exchange.deletions.first().cloned())
            .await
    }

    /// The follow-ups so far.
    pub fn follow_ups(&self) -> Vec<Message> {
        self.pending.read(|exchange| exchange.follow_ups.clone())
    }

    /// The edits so far.
    pub fn edits(&self) -> Vec<Message> {
        self.pending.read(|exchange| exchange.edits.clone())
    }
}
