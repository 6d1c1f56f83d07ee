//! Reviews, simulations and archives run here, off the async threads and a few at a time.

use std::{io, num::NonZero, thread};

use tokio::sync::Semaphore;

use super::Failure;
use crate::view::Refusal;

/// The most jobs running or waiting. One more is refused at once.
pub(super) const ADMITTED: usize = 8;

pub struct HeavyPool {
    admitted: Semaphore,
    running: Semaphore,
}

impl HeavyPool {
    pub fn new() -> Self {
        // A core is left for the guesses.
        let workers = (thread::available_parallelism().map_or(1, NonZero::get) - 1).clamp(1, 4);
        Self {
            admitted: Semaphore::new(ADMITTED),
            running: Semaphore::new(workers),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let _admitted = self.admitted.try_acquire().map_err(|_| Refusal::Crowded)?;
        let _running = self.running.acquire().await.map_err(|_| Refusal::Crowded)?;
        // The join error would quote the panic, which may quote a secret.
        Ok(tokio::task::spawn_blocking(work)
            .await
            .map_err(|_| io::Error::other("heavy work panicked"))?)
    }
}
