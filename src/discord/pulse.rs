//! Whether a shard is really connected.
//!
//! Serenity's word is not enough: it opens a socket with no timeout, and all the while a shard that
//! is resuming still reads as connected. Each acknowledged heartbeat gives a new latency, so one
//! that stops changing gives it away.

use std::time::Duration;

use tokio::time::Instant;

/// Discord asks for a heartbeat every 41 seconds, so this is two that were missed.
const SILENCE: Duration = Duration::from_secs(90);

/// What has been seen of one shard.
pub struct Pulse {
    latency: Option<Duration>,
    heard_at: Instant,
}

impl Pulse {
    /// A shard that has not connected yet.
    pub fn new(now: Instant) -> Self {
        Self {
            latency: None,
            heard_at: now,
        }
    }

    /// Takes in what serenity says of the shard, and tells whether it is up.
    pub fn is_up(
        &mut self,
        claims_connected: bool,
        latency: Option<Duration>,
        now: Instant,
    ) -> bool {
        if !claims_connected || latency != self.latency {
            *self = Self {
                latency,
                heard_at: now,
            };
        }
        claims_connected && now.duration_since(self.heard_at) < SILENCE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shard_is_down_from_two_missed_heartbeats_to_the_next_one() {
        let start = Instant::now();
        let mut pulse = Pulse::new(start);
        let mut is_up = |claims_connected, latency: Option<u64>, second| {
            pulse.is_up(
                claims_connected,
                latency.map(Duration::from_nanos),
                start + Duration::from_secs(second),
            )
        };
        assert!(!is_up(false, None, 500));
        assert!(is_up(true, None, 501));
        assert!(is_up(true, Some(7), 542));
        assert!(is_up(true, Some(7), 631));
        assert!(!is_up(true, Some(7), 632));
        assert!(is_up(true, Some(8), 700));
    }
}
