//! The one loop that tries an HTTP call again, and the rules for how long it waits.

use std::time::Duration;

use tokio::time::sleep;

use super::error::RestError;

/// The pause after the first failure of a call that a member is waiting for.
pub const FIRST_ANSWER_BACKOFF: Duration = Duration::from_millis(100);

/// Makes a call until it succeeds, or until `pause` gives no time to wait after a failure. Both
/// closures are given the number of the attempt, counted from 1.
pub async fn retry<T, F: Future<Output = Result<T, RestError>>>(
    mut call: impl FnMut(u32) -> F,
    mut pause: impl FnMut(&RestError, u32) -> Option<Duration>,
) -> Result<T, RestError> {
    let mut attempt = 1;
    loop {
        match call(attempt).await {
            Ok(answer) => return Ok(answer),
            Err(error) => sleep(pause(&error, attempt).ok_or(error)?).await,
        }
        attempt = attempt.saturating_add(1);
    }
}

/// A pause that is `first` after the first attempt, and doubles with each one after it.
pub fn backoff(first: Duration, attempt: u32) -> Duration {
    first.saturating_mul(2u32.saturating_pow(attempt - 1))
}

/// How hard to try to deliver a message.
#[derive(Clone, Copy)]
pub struct RetryPolicy {
    /// The most calls made.
    pub attempts: u32,
    /// The longest wait for a call. An interaction's second call gets twice that, and so on, since a
    /// slow connection would fail them all alike.
    pub timeout: Duration,
    /// A rate limit longer than this is given up on.
    pub longest_pause: Duration,
    /// Whether a call that may have landed is made again. A follow-up would then show twice.
    pub may_repeat: bool,
}

impl RetryPolicy {
    /// How long to wait after a failed attempt, counted from 1. `None` if it was the last.
    pub fn pause(self, error: &RestError, attempt: u32) -> Option<Duration> {
        let pause = error.pause(backoff(FIRST_ANSWER_BACKOFF, attempt))?;
        let is_safe = self.may_repeat || !error.may_have_landed();
        (is_safe && attempt < self.attempts && pause <= self.longest_pause).then_some(pause)
    }
}
