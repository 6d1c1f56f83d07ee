//! Sending an interaction, and waiting for its callback.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tokio::sync::Notify;

use crate::Answer;
use crate::state::{Exchange, Origin, Shared, State, number, wait};

/// An interaction that is ready to be sent, once or several times.
#[derive(Clone)]
pub struct Interaction {
    /// The event's data, which a test may alter before sending it.
    pub payload: Value,
    ticket: Arc<Ticket>,
}

/// An interaction that was sent.
#[derive(Clone)]
pub struct Pending {
    pub(super) ticket: Arc<Ticket>,
    changed: Arc<Notify>,
}

/// Shared by all the handles on an interaction. In lean mode, the last of them frees it.
pub(super) struct Ticket {
    pub shared: Arc<Shared>,
    pub id: u64,
    pub origin: Origin,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if self.shared.lean {
            self.shared.lock().exchanges.remove(&self.id);
        }
    }
}

impl Interaction {
    pub(super) fn new(shared: Arc<Shared>, id: u64, origin: Origin, payload: Value) -> Self {
        Self {
            payload,
            ticket: Arc::new(Ticket { shared, id, origin }),
        }
    }

    /// Its id.
    pub fn id(&self) -> u64 {
        self.ticket.id
    }

    /// Its token, which should stay out of logs.
    pub fn token(&self) -> &str {
        &self.ticket.origin.token
    }

    /// Sends it without waiting. Sending it again is a redelivery, with the same id, token and
    /// deadline.
    pub fn send(&self) -> Pending {
        let Ticket { shared, id, origin } = &*self.ticket;
        let guild = number(&self.payload["guild_id"]);
        let data = self.payload.to_string();
        let mut state = shared.lock();
        let reached = match state.config.interactions_endpoint_url {
            Some(_) => 0,
            None => state
                .gateway
                .dispatch(guild, "INTERACTION_CREATE", &data, shared.lean),
        };
        let known = state
            .exchanges
            .entry(*id)
            .and_modify(|exchange| exchange.disturbed = true);
        let exchange = known.or_insert_with(|| Exchange::new(origin.clone()));
        exchange.disturbed |= reached != 1;
        Pending {
            ticket: self.ticket.clone(),
            changed: exchange.changed.clone(),
        }
    }
}

impl Pending {
    /// Waits for the first accepted callback.
    pub async fn answer(&self) -> Answer {
        Answer::new(
            self.clone(),
            self.expect("a callback", |exchange| exchange.callback.clone())
                .await,
        )
    }

    /// Waits for it no longer than `limit`. A limit of zero just looks.
    pub async fn answer_within(&self, limit: Duration) -> Option<Answer> {
        let callback = wait(&self.changed, limit, || {
            self.read(|exchange| exchange.callback.clone())
        })
        .await?;
        Some(Answer::new(self.clone(), callback))
    }

    pub(super) fn read<T>(&self, look: impl FnOnce(&Exchange) -> T) -> T {
        look(&self.ticket.shared.lock().exchanges[&self.ticket.id])
    }

    pub(super) async fn expect<T>(&self, what: &str, look: impl Fn(&Exchange) -> Option<T>) -> T {
        let look = |state: &State| look(&state.exchanges[&self.ticket.id]);
        self.ticket.shared.expect(&self.changed, what, look).await
    }
}
