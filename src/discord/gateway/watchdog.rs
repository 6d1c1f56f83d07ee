//! What serenity's shard does badly when left alone: it resumes with no pause and for ever, and after
//! some closes it loops on its dead socket while still marked as connected.

use std::{sync::Arc, time::Duration};

use serenity::all::{ShardId, ShardManager};
use tokio::{
    sync::watch,
    task::yield_now,
    time::{Instant, sleep, timeout},
};
use tokio_tungstenite::tungstenite::Message;
use tokio_util::sync::CancellationToken;

use super::url_gate::UrlGate;

/// How often the watchdog looks at its shard.
const TICK: Duration = Duration::from_millis(100);
/// A thread that has not ticked for this long is taken to be in an endless loop.
const STALL: Duration = Duration::from_millis(500);
const BETWEEN_SOCKETS: Duration = Duration::from_secs(1);
/// How long a login, or the attempts to resume, may take before the session is given up.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// Sent from a shard's thread at each tick, to show that it still yields.
pub type Pulse = watch::Sender<Option<Arc<ShardManager>>>;

/// Watches one session, from the shard's own thread.
pub struct Watchdog {
    /// The shard.
    pub shard: ShardId,
    /// Its manager.
    pub manager: Arc<ShardManager>,
    /// What paces its sockets.
    pub gate: UrlGate,
    /// What [`end_endless_loops`] listens to.
    pub pulse: Pulse,
    /// Whether events reach it.
    pub is_connected: watch::Sender<bool>,
}

impl Watchdog {
    /// Lets the shard log in and resume, and returns once its session is over.
    ///
    /// Serenity is never let through for a second login, since logins take turns among all the shards.
    pub async fn watch(&mut self, closing: &CancellationToken) {
        self.pulse.send_replace(Some(Arc::clone(&self.manager)));
        while !self.gate.let_through().await {
            yield_now().await;
        }
        let mut last_socket_at = Instant::now();
        let mut last_connected_at = Instant::now();
        let mut has_started = false;
        while closing.run_until_cancelled(self.tick()).await.is_some() {
            let is_running = self.manager.has(self.shard).await;
            let has_given_up = has_started && !is_running;
            has_started |= is_running;
            if *self.is_connected.borrow() {
                last_connected_at = Instant::now();
            }
            let is_too_slow = last_connected_at.elapsed() >= CONNECT_TIMEOUT;
            if has_given_up || is_too_slow || !self.gate.has_shard() {
                return;
            }
            let may_resume = is_running && last_socket_at.elapsed() >= BETWEEN_SOCKETS;
            if may_resume && self.gate.let_through().await {
                last_socket_at = Instant::now();
                if self.is_connected.send_replace(false) {
                    let shard = self.shard.get();
                    tracing::warn!(shard, "the gateway is disconnected; resuming");
                }
            }
        }
        self.say_goodbye().await;
    }

    /// A normal close ends the session, so that the bot shows as offline at once.
    async fn say_goodbye(&mut self) {
        if !*self.is_connected.borrow() {
            return;
        }
        self.gate.clear();
        // The manager's own `shutdown` is not used: on a dead socket it starts a loop that nothing ends.
        if let Some(runner) = self.manager.runners.lock().await.get(&self.shard) {
            runner.runner_tx.shutdown_clean();
        }
        // Once Discord has answered the close, the shard asks to resume.
        while self.gate.has_shard() && !self.gate.let_through().await {
            self.tick().await;
        }
    }

    async fn tick(&self) {
        sleep(TICK).await;
        self.pulse.send_modify(|_| {});
    }
}

/// Runs off the shard's thread until that has ended, and has the shard ping Discord whenever its ticks
/// stop. On a dead socket the ping fails, which ends the shard. A shard that was only busy loses nothing.
pub async fn end_endless_loops(mut pulse: watch::Receiver<Option<Arc<ShardManager>>>) {
    loop {
        match timeout(STALL, pulse.changed()).await {
            Ok(Ok(())) => {}
            Ok(Err(_)) => return,
            Err(_) => pulse.borrow().iter().for_each(|manager| ping(manager)),
        }
    }
}

fn ping(manager: &ShardManager) {
    // A lock that is busy is tried again at the next stall.
    let Ok(runners) = manager.runners.try_lock() else {
        return;
    };
    for runner in runners.values() {
        runner
            .runner_tx
            .websocket_message(Message::Ping(Vec::new()));
    }
}
