//! Watching a session from its own thread.
//!
//! Left alone, serenity's shard resumes with no pause and for ever. After some closes it stays on its
//! dead socket, still marked as connected.

use std::{sync::Arc, time::Duration};

use serenity::all::{ShardId, ShardManager};
use tokio::{
    sync::watch,
    task::yield_now,
    time::{Instant, sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{pinger::Pulse, url_gate::UrlGate};

/// How often the watchdog looks at its shard.
const TICK: Duration = Duration::from_millis(100);
/// The least time between two sockets. It doubles with each resume that comes to nothing.
const BETWEEN_SOCKETS: Duration = Duration::from_secs(1);
/// A login that is given up has been spent for nothing, so it is given long.
const LOGIN_TIMEOUT: Duration = Duration::from_secs(30);
/// How long the attempts to resume may take together.
const RESUME_TIMEOUT: Duration = Duration::from_secs(10);
/// Serenity's shard looks for orders only twice a second, and must then hear back from Discord.
const GOODBYE_TIMEOUT: Duration = Duration::from_millis(1500);

/// Watches one session.
pub struct Watchdog {
    /// The shard.
    pub shard: ShardId,
    /// Its manager.
    pub manager: Arc<ShardManager>,
    /// What paces its sockets.
    pub gate: UrlGate,
    /// Where it shows that its thread is not stuck.
    pub pulse: Pulse,
    /// Whether events reach the shard.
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
        let mut deadline = Instant::now() + LOGIN_TIMEOUT;
        let mut last_socket_at = Instant::now();
        let mut pause = BETWEEN_SOCKETS;
        let mut has_started = false;
        while closing.run_until_cancelled(self.tick()).await.is_some() {
            if *self.is_connected.borrow() {
                deadline = Instant::now() + RESUME_TIMEOUT;
                pause = BETWEEN_SOCKETS;
            }
            let is_running = self.manager.has(self.shard).await;
            let has_given_up = has_started && !is_running;
            if has_given_up || !self.gate.has_shard() || Instant::now() >= deadline {
                return;
            }
            has_started = is_running;
            let may_resume = is_running && last_socket_at.elapsed() >= pause;
            if may_resume && self.gate.let_through().await {
                last_socket_at = Instant::now();
                if self.is_connected.send_replace(false) {
                    let shard = self.shard.get();
                    tracing::warn!(shard, "the gateway is disconnected; resuming");
                } else {
                    pause *= 2;
                }
            }
        }
        if *self.is_connected.borrow() {
            let _ = timeout(GOODBYE_TIMEOUT, self.say_goodbye()).await;
        }
    }

    /// A normal close ends the session, so that the bot shows as offline at once.
    async fn say_goodbye(&mut self) {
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
