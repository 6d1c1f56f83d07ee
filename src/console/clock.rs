//! The console's clock, which `/skip` puts forward.

use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering},
};

use jiff::{SignedDuration, Timestamp};

/// How far the console is ahead of the real time.
#[derive(Clone, Default)]
pub struct Lead {
    milliseconds: Arc<AtomicI64>,
}

impl Lead {
    /// The console's time, when the real one is this.
    pub fn added_to(&self, real: Timestamp) -> Timestamp {
        let lead = SignedDuration::from_millis(self.milliseconds.load(Ordering::Relaxed));
        real.saturating_add(lead).unwrap_or(real)
    }

    /// Puts the clock forward from `now` to `time`. It never goes back.
    pub fn skip(&self, now: Timestamp, time: Timestamp) {
        let gap = time.as_millisecond() - now.as_millisecond();
        self.milliseconds.fetch_add(gap.max(0), Ordering::Relaxed);
    }
}
