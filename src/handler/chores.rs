//! What is done because time has passed, or once an erasure has been answered.
//!
//! The clock has no state of its own. Each turn finds what is past its time and ends it in one
//! transaction, so a restart or a second process ends each thing once.

use std::{sync::Arc, time::Duration};

use super::{context::Context, feature::Feature};
use crate::db::{ChoreProgress, Db, DbError, places};

impl Context {
    /// Deletes what has expired, and ends what is past its deadline. A failure is logged, and the next
    /// round makes up for it.
    pub async fn tidy(self: &Arc<Self>) {
        if let Err(error) = self.database.delete_expired(self.now()).await {
            tracing::warn!(%error, "expired data could not be deleted");
        }
        for tidy in self.features.iter().filter_map(|feature| feature.tidy) {
            let input = (Arc::clone(self), tidy);
            let tidied = self
                .database
                .in_turns(Duration::ZERO, input, |db, (context, tidy)| {
                    Box::pin(async move { tidy(db, &context.world()).await })
                });
            if let Err(error) = tidied.await {
                tracing::warn!(%error, "what is past its time could not be ended or deleted");
            }
        }
        self.sweep_or_warn().await;
    }

    /// Deletes all that is left of erased servers and conversations, with a pause before each turn.
    pub async fn sweep(&self, pause: Duration) -> Result<(), DbError> {
        let _only_one = self.one_sweep.lock().await;
        let swept = self
            .database
            .finish_erasures(pause, self.features, |db, features| {
                Box::pin(sweep_some(db, features))
            });
        swept.await
    }

    async fn sweep_or_warn(&self) {
        if let Err(error) = self.sweep(Duration::ZERO).await {
            tracing::warn!(%error, "erased games are unreachable, and go at the next tidy-up");
        }
    }

    /// Deletes what an erasure has made unreachable, while its member already has their answer.
    pub fn sweep_soon(self: &Arc<Self>) {
        let context = Arc::clone(self);
        self.sweeps
            .spawn(async move { context.sweep_or_warn().await });
    }

    /// Waits for the sweeps that are under way.
    pub async fn finish_sweeps(&self) {
        self.sweeps.close();
        self.sweeps.wait().await;
    }

    /// Has the database's file kept up to date from now on.
    pub fn keep_wal_empty(self: &Arc<Self>) {
        let context = Arc::clone(self);
        tokio::spawn(async move { context.database.keep_wal_empty().await });
    }
}

async fn sweep_some(db: &mut Db, features: &[Feature]) -> Result<ChoreProgress, DbError> {
    for sweep in features.iter().filter_map(|feature| feature.sweep) {
        if sweep(db).await? == ChoreProgress::Partial {
            return Ok(ChoreProgress::Partial);
        }
    }
    places::delete_erased(db).await?;
    Ok(ChoreProgress::Complete)
}
