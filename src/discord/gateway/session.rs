//! One login of one shard, on serenity's `ShardManager`.

use std::{sync::Arc, thread};

use futures_util::StreamExt;
use serenity::{
    all::{
        Context, Event, GatewayIntents, Http, RawEventHandler, ShardId, ShardManager,
        ShardManagerOptions,
    },
    async_trait,
    prelude::Mutex,
};
use tokio::{
    runtime::{self, Handle},
    sync::{oneshot, watch},
};
use tokio_util::sync::CancellationToken;

use super::watchdog::{Pulse, UrlGate, Watchdog, keep_pinging};
use crate::discord::{
    decode::{self, Dispatch},
    fatal::DiscordError,
    intake::Intake,
};

/// All that a shard needs in order to log in, but the URL.
#[derive(Clone)]
pub struct Session {
    /// The shard.
    pub shard: ShardId,
    /// How many shards there are.
    pub shard_total: u32,
    /// The events that the shard asks to receive.
    pub intents: GatewayIntents,
    /// Where serenity reads the token.
    pub http: Arc<Http>,
    /// Where the shard's interactions and messages go.
    pub intake: Arc<Intake>,
    /// The runtime on which they are answered, which outlives the shard's own.
    pub runtime: Handle,
    /// Whether events reach the shard. A login or a resume sets it, and the watchdog clears it.
    pub is_connected: watch::Sender<bool>,
    /// Cancelled when the shard must close its session.
    pub closing: CancellationToken,
}

impl Session {
    /// Logs in, and returns when the session is closed or cannot be resumed. An error means that no
    /// other login would do better.
    pub async fn run(self, url: String) -> Result<(), DiscordError> {
        let (pulse, pulse_receiver) = watch::channel(None);
        let (result_sender, result) = oneshot::channel();
        thread::Builder::new()
            .name(format!("shard-{}", self.shard))
            .spawn(move || result_sender.send(self.run_on_this_thread(url, pulse)))
            .map_err(|_| DiscordError::ShardGone)?;
        keep_pinging(pulse_receiver).await;
        result.await.map_err(|_| DiscordError::ShardGone)?
    }

    fn run_on_this_thread(self, url: String, pulse: Pulse) -> Result<(), DiscordError> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|_| DiscordError::ShardGone)?;
        let ended = runtime.block_on(self.manage(url, pulse));
        // This drops serenity's tasks and its socket, without waiting for a name to be looked up.
        runtime.shutdown_background();
        ended
    }

    /// `ClientBuilder` is not used, since it takes Discord's real gateway when its own call for the URL
    /// fails.
    async fn manage(self, url: String, pulse: Pulse) -> Result<(), DiscordError> {
        let ws_url = Arc::new(Mutex::new(url));
        let (manager, mut fatal_closes) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(self.clone())],
            shard_index: self.shard.get(),
            shard_init: 1,
            shard_total: self.shard_total,
            ws_url: Arc::clone(&ws_url),
            http: self.http,
            intents: self.intents,
            presence: None,
        });
        let gate = UrlGate::lock(ws_url).await;
        // When a shard gives up, its manager waits five seconds for word that it has shut down, and the
        // shard passes for connected. Sending that word in advance skips the wait.
        manager.shutdown_finished(self.shard);
        manager.initialize().map_err(|_| DiscordError::ShardGone)?;

        let mut watchdog = Watchdog {
            shard: self.shard,
            manager,
            gate,
            pulse,
            is_connected: self.is_connected.clone(),
        };
        let ended = tokio::select! {
            biased;
            Some(Err(error)) = fatal_closes.next() => Err(error.into()),
            () = watchdog.watch(&self.closing) => Ok(()),
        };
        // Tasks run in order, so this lets the events that came last reach the handler.
        let _ = tokio::spawn(async {}).await;
        self.is_connected.send_replace(false);
        ended
    }
}

/// The handler is raw, since an `EventHandler` never hears of an event that serenity could not parse.
#[async_trait]
impl RawEventHandler for Session {
    /// Serenity runs each event in a task of its own. Those tasks share one thread and this never
    /// waits, so events keep the gateway's order.
    async fn raw_event(&self, _: Context, event: Event) {
        let _answering = self.runtime.enter();
        let shard = self.shard.get();
        match decode::dispatch(event) {
            Some(Dispatch::Interaction(data)) => self.intake.receive(&data),
            Some(Dispatch::Message(data)) => self.intake.listener.receive(&data),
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
