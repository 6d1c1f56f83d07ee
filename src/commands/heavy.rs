//! Reviews, simulations and archives run here, off the async threads and a few at a time.

use std::{io, num::NonZero, thread};

use tokio::{sync::Semaphore, task::spawn_blocking};

use super::failure::HandlerResult;
use crate::chat::Refusal;

/// The most jobs running or waiting. One more is refused at once.
pub const ADMITTED: usize = 8;
const MOST_WORKERS: usize = 4;

/// The bounds on heavy work.
pub struct HeavyPool {
    admitted: Semaphore,
    running: Semaphore,
}

impl HeavyPool {
    /// A pool that leaves a core for the guesses.
    pub fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let workers = (cores - 1).clamp(1, MOST_WORKERS);
        Self {
            admitted: Semaphore::new(ADMITTED),
            running: Semaphore::new(workers),
        }
    }

    /// Runs some work when its turn comes, or refuses it if too much is waiting.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> HandlerResult<T> {
        let _admitted = self.admitted.try_acquire().map_err(|_| Refusal::Crowded)?;
        let _running = self.running.acquire().await.map_err(|_| Refusal::Crowded)?;
        let output = spawn_blocking(work).await;
        // The join error would quote the panic, which may quote a secret.
        Ok(output.map_err(|_| io::Error::other("heavy work panicked"))?)
    }
}
