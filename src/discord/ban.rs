//! Whether this machine's address is known to be banned from Discord.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use super::error::RestError;
use crate::lock::lock;

/// What is known of a ban. One is known from the call that meets it until a later call gets through.
#[derive(Default)]
pub struct Ban {
    /// When a call may next be tried. Calls during a ban can prolong it.
    next_try: Mutex<Option<Instant>>,
}

impl Ban {
    /// Whether the last word from Discord was a ban.
    pub fn is_known(&self) -> bool {
        lock(&self.next_try).is_some()
    }

    /// Fails while no call should be tried.
    pub fn check(&self, now: Instant) -> Result<(), RestError> {
        match *lock(&self.next_try) {
            Some(at) if now < at => Err(RestError::AddressBlocked { wait: at - now }),
            _ => Ok(()),
        }
    }

    /// Notes that a call has met a ban, and how long to make no other.
    pub fn begin(&self, wait: Duration, now: Instant) {
        *lock(&self.next_try) = Some(now + wait);
    }

    /// Notes that a call has got through. One that was already on its way when the ban began says nothing.
    pub fn lift(&self, call_started: Instant) {
        lock(&self.next_try).take_if(|at| *at <= call_started);
    }
}
