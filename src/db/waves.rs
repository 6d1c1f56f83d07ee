//! The jobs of one batch, run in waves.
//!
//! A wave is several moves in a row, each by another member in another channel. None can change the game,
//! the match or the run of another, so one statement reads for them all, and their writes go out together.
//! That read may miss a name, a member or a server that an earlier move of the wave stores, which is harmless.
//!
//! Any other job, such as an exclusion, is a wave by itself. Jobs always run in the order in which they came.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use super::{accounts::MemberRead, buffered::BufferedDb, error::DbError, job::Queued};

/// Runs some jobs. The last wave's writes are left for the commit to take along.
pub async fn run(db: &mut BufferedDb<'_>, mut jobs: &mut [&mut Queued]) -> Result<(), DbError> {
    while !jobs.is_empty() {
        db.flush().await?;
        let (wave, later) = jobs.split_at_mut(wave_length(jobs));
        let reads = Vec::from_iter(wave.iter().filter_map(|queued| queued.read.as_ref()));
        let rows = MemberRead::fetch_each(db, &reads).await?;
        for (index, queued) in wave.iter_mut().enumerate() {
            let run = AssertUnwindSafe(queued.job.run(db, rows.get(index))).catch_unwind();
            run.await.unwrap_or(Err(DbError::Panicked))?;
        }
        jobs = later;
    }
    Ok(())
}

/// How many of these jobs make the first wave.
fn wave_length(jobs: &[&mut Queued]) -> usize {
    let mut wave: Vec<&MemberRead> = Vec::new();
    for read in jobs.iter().map_while(|queued| queued.read.as_ref()) {
        if !wave.iter().all(|earlier| read.can_be_made_with(earlier)) {
            break;
        }
        wave.push(read);
    }
    wave.len().max(1)
}
