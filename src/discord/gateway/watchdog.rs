//! Keeping serenity's shard in check: a watchdog on its own thread, and a pinger outside it.
//!
//! Left alone, serenity's shard resumes with no pause and for ever. After some closes it stays on its
//! dead socket, still marked as connected.
//!
//! This relies on how serenity 0.12 holds its URL and ends a shard, so run `tests/e2e/gateway.rs` and
//! `shards.rs` after any upgrade.

use std::{sync::Arc, time::Duration};

use serenity::{
    all::{ShardId, ShardManager, ShardMessenger, ShardRunnerMessage},
    constants::close_codes,
};
use tokio::{
    sync::{Mutex, OwnedMutexGuard, watch},
    task::yield_now,
    time::{Instant, sleep, timeout},
};
use tokio_tungstenite::tungstenite::Message;
use tokio_util::sync::CancellationToken;

/// How often the watchdog looks at its shard.
const TICK: Duration = Duration::from_millis(100);
/// The least time between two sockets. It doubles with each resume that comes to nothing.
const BETWEEN_SOCKETS: Duration = Duration::from_secs(1);
/// This timeout is long, since a login that is given up still counts against the day's budget.
const LOGIN_TIMEOUT: Duration = Duration::from_secs(30);
/// How long the attempts to resume may take together.
const RESUME_TIMEOUT: Duration = Duration::from_secs(10);
/// Serenity's shard looks for orders only twice a second, and must then hear back from Discord.
const GOODBYE_TIMEOUT: Duration = Duration::from_millis(1500);
const BETWEEN_PINGS: Duration = Duration::from_secs(5);
/// A thread with no pulse for this long may be looping, and is pinged at once.
const STALL_TIMEOUT: Duration = Duration::from_millis(500);
/// After so many stalls in a row, whatever waits on that socket is too late to be answered.
const MOST_STALLS: u32 = 6;

/// Watches one session.
pub struct Watchdog {
    /// The shard.
    pub shard: ShardId,
    /// The shard's manager.
    pub manager: Arc<ShardManager>,
    /// The lock that paces the shard's new sockets.
    pub gate: UrlGate,
    /// Where the watchdog shows that the shard's thread is not stuck.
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
        // With an empty URL, a shard that is let through has nowhere to connect.
        if let Some(url) = &mut self.gate.guard {
            url.clear();
        }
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

/// The gateway's URL, kept locked so that serenity opens a socket only when it is let through.
///
/// Serenity locks the URL before each connection. It has no other hook there, and left to itself it
/// reconnects without saying so.
pub struct UrlGate {
    url: Arc<Mutex<String>>,
    guard: Option<OwnedMutexGuard<String>>,
    /// How many `Arc`s share the URL while there is no shard.
    owners_without_shard: usize,
}

impl UrlGate {
    /// Locks a URL whose manager has not started its shard yet.
    pub async fn lock(url: Arc<Mutex<String>>) -> Self {
        let guard = Arc::clone(&url).lock_owned().await;
        Self {
            owners_without_shard: Arc::strong_count(&url),
            guard: Some(guard),
            url,
        }
    }

    /// Lets the shard open a socket if it is waiting to, and says whether it was.
    ///
    /// It must be called on the shard's own thread. The lock is fair, so letting go of it hands it
    /// straight to a shard that is waiting.
    async fn let_through(&mut self) -> bool {
        self.guard = None;
        self.guard = Arc::clone(&self.url).try_lock_owned().ok();
        if self.guard.is_some() {
            return false;
        }
        self.guard = Some(Arc::clone(&self.url).lock_owned().await);
        true
    }

    /// Whether the shard still exists. It shares the URL from its first attempt to connect until its
    /// end, which the manager does not always notice.
    fn has_shard(&self) -> bool {
        Arc::strong_count(&self.url) > self.owners_without_shard
    }
}

/// Sent several times a second by a shard's thread, with the manager by which its shard is reached.
pub type Pulse = watch::Sender<Option<Arc<ShardManager>>>;

/// Has a shard ping Discord now and then, and whenever its pulse stops, until its thread has ended.
///
/// Serenity ignores close 4003, a close with no code and a few others. Its shard then waits on the dead
/// socket, or once that is gone loops without yielding. Only a send that fails ends it. On a live
/// socket, a ping changes nothing.
pub async fn keep_pinging(mut pulse: watch::Receiver<Option<Arc<ShardManager>>>) {
    let mut last_ping_at = Instant::now();
    let mut stalls = 0;
    loop {
        match timeout(STALL_TIMEOUT, pulse.changed()).await {
            Ok(Ok(())) => stalls = 0,
            Ok(Err(_)) => return,
            Err(_) => stalls += 1,
        }
        if stalls == 0 && last_ping_at.elapsed() < BETWEEN_PINGS {
            continue;
        }
        let Some(shard) = pulse.borrow().as_deref().and_then(messenger) else {
            continue;
        };
        // A socket that can no longer be read may still take pings, but takes none after its own close.
        if stalls >= MOST_STALLS {
            shard.send_to_shard(ShardRunnerMessage::Close(close_codes::UNKNOWN_ERROR, None));
        }
        shard.websocket_message(Message::Ping(Vec::new()));
        last_ping_at = Instant::now();
    }
}

/// `None` if the manager's one shard is not running, or if the manager is busy just now.
fn messenger(manager: &ShardManager) -> Option<ShardMessenger> {
    let runners = manager.runners.try_lock().ok()?;
    Some(runners.values().next()?.runner_tx.clone())
}
