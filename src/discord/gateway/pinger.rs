//! Ending a shard whose socket is dead, from outside its thread.
//!
//! Serenity ignores close 4003, a close with no code and a few others. Its shard then waits on the dead
//! socket, or once that is gone loops without yielding. Only a send that fails ends it, so it is told
//! to ping Discord. On a live socket, a ping changes nothing.

use std::{sync::Arc, time::Duration};

use serenity::{
    all::{ShardManager, ShardMessenger, ShardRunnerMessage},
    constants::close_codes,
};
use tokio::{
    sync::watch,
    time::{Instant, timeout},
};
use tokio_tungstenite::tungstenite::Message;

const BETWEEN_PINGS: Duration = Duration::from_secs(5);
/// A thread with no pulse for this long may be looping, and is pinged at once.
const STALL: Duration = Duration::from_millis(500);
/// After so many stalls in a row, whatever waits on that socket is too late to be answered.
const MOST_STALLS: u32 = 6;

/// Sent several times a second by a shard's thread, with the manager by which its shard is reached.
pub type Pulse = watch::Sender<Option<Arc<ShardManager>>>;

/// Has a shard ping Discord now and then, and whenever its pulse stops, until its thread has ended.
pub async fn keep_pinging(mut pulse: watch::Receiver<Option<Arc<ShardManager>>>) {
    let mut last_ping_at = Instant::now();
    let mut stalls = 0;
    loop {
        match timeout(STALL, pulse.changed()).await {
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
