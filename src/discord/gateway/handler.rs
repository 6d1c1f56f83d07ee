//! What is done with each event that serenity receives.

use std::sync::Arc;

use serenity::{
    all::{Context, Event, RawEventHandler},
    async_trait,
};
use tokio::{runtime::Handle, sync::watch};

use crate::discord::{
    decode::{self, Dispatch},
    intake::Intake,
};

/// Hands a shard's events to the intake. It is a raw handler, since an `EventHandler` never hears of
/// an event that serenity could not parse.
pub struct Handler {
    /// Where interactions and messages go.
    pub intake: Arc<Intake>,
    /// The runtime on which they are answered, which outlives the shard's own.
    pub runtime: Handle,
    /// Whether events reach the shard. The handler sets it, and the watchdog clears it.
    pub is_connected: watch::Sender<bool>,
}

#[async_trait]
impl RawEventHandler for Handler {
    /// Serenity runs each event in a task of its own. Those tasks share one thread and this never
    /// waits, so events keep the gateway's order.
    async fn raw_event(&self, context: Context, event: Event) {
        let _answering = self.runtime.enter();
        let shard = context.shard_id.get();
        match decode::dispatch(event) {
            Some(Dispatch::Interaction(data)) => self.intake.receive(&data),
            Some(Dispatch::Message(data)) => self.intake.listener.hear(&data),
            Some(Dispatch::Ready { servers }) => {
                self.is_connected.send_replace(true);
                tracing::info!(shard, servers, "ready");
                // A round that opened any sooner could not be answered.
                self.intake.announcer.resume();
            }
            Some(Dispatch::Resumed) => {
                self.is_connected.send_replace(true);
                tracing::info!(shard, "resumed");
            }
            None => {}
        }
    }
}
