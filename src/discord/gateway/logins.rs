//! Letting shards log in: one at a time, and only while the day's budget lasts.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use tokio::{
    sync::{Mutex, MutexGuard},
    time::{Instant, sleep, sleep_until},
};

use crate::discord::{application::GatewayAdvice, error::RestError, rest::Rest};

/// Discord takes one login every five seconds.
pub const BETWEEN_LOGINS: Duration = Duration::from_secs(5);

/// Gives shards their turns to log in, in the order in which they ask.
pub struct Logins {
    rest: Rest,
    next_at: Mutex<Instant>,
    is_held_back: AtomicBool,
}

/// The right to log in now. The next turn comes five seconds after this one is dropped.
pub struct LoginTurn<'a>(MutexGuard<'a, Instant>);

impl Drop for LoginTurn<'_> {
    fn drop(&mut self) {
        *self.0 = Instant::now() + BETWEEN_LOGINS;
    }
}

impl Logins {
    /// The first turn is given at once.
    pub fn new(rest: &Rest) -> Self {
        Self {
            // After an outage, a longer wait than this would keep the bot away for nothing.
            rest: rest.patient(BETWEEN_LOGINS),
            next_at: Mutex::new(Instant::now()),
            is_held_back: AtomicBool::new(false),
        }
    }

    /// Waits for a turn.
    pub async fn turn(&self) -> LoginTurn<'_> {
        let next_at = self.next_at.lock().await;
        sleep_until(*next_at).await;
        LoginTurn(next_at)
    }

    /// Asks Discord where to connect, and waits for as long as too few logins are left.
    pub async fn advice_within_budget(&self) -> Result<GatewayAdvice, RestError> {
        loop {
            let advice = GatewayAdvice::fetch(&self.rest).await?;
            let delay = advice.login_delay();
            self.is_held_back.store(delay.is_some(), Ordering::Relaxed);
            let Some(delay) = delay else {
                return Ok(advice);
            };
            let left = advice.logins_left();
            let seconds = delay.as_secs();
            tracing::warn!(
                "{left} logins are left today, and at none Discord resets the token; \
                 waiting {seconds} s for the reset"
            );
            sleep(delay).await;
        }
    }

    /// Whether logins are waiting for the budget, which is no reason to give up on a shard.
    pub fn is_held_back(&self) -> bool {
        self.is_held_back.load(Ordering::Relaxed)
    }
}
