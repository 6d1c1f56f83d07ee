//! Reviews, simulations and archives run here, off the async threads and a few at a time.

use std::{io, num::NonZero, thread};

use tokio::{sync::Semaphore, task::spawn_blocking};

use super::{failure::HandlerResult, fair_share::Pass};
use crate::chat::Refusal;

const MOST_WORKERS: usize = 4;

/// The cores that heavy work may use.
pub struct HeavyPool {
    running: Semaphore,
}

impl HeavyPool {
    /// A pool that leaves a core for the guesses.
    pub fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let workers = (cores - 1).clamp(1, MOST_WORKERS);
        Self {
            running: Semaphore::new(workers),
        }
    }

    /// Runs some work when a core is free. Its pass shows that the wait is a fair one.
    pub async fn run<T: Send + 'static>(
        &self,
        _pass: &Pass,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> HandlerResult<T> {
        let _running = self.running.acquire().await.map_err(|_| Refusal::Crowded)?;
        let output = spawn_blocking(work).await;
        // The join error would quote the panic, which may quote a secret.
        Ok(output.map_err(|_| io::Error::other("heavy work panicked"))?)
    }
}
