//! The matches that this process follows.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use tokio::sync::mpsc::{self, UnboundedSender};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::follower::{Lead, Shared, follow};
use crate::{
    commands::reachable_matches, discord::rest::Rest, handler::Context, ids::MatchId, lock::lock,
    metrics::Metrics,
};

type Followed = Mutex<HashMap<MatchId, UnboundedSender<Lead>>>;

/// Hands each token to the task that follows its match.
#[derive(Clone)]
pub struct Announcer {
    shared: Arc<Shared>,
    followed: Arc<Followed>,
}

impl Announcer {
    /// One that follows no match.
    pub fn new(context: Arc<Context>, rest: Rest, metrics: Arc<Metrics>) -> Self {
        let shared = Shared {
            context,
            rest,
            metrics,
            stopping: CancellationToken::new(),
            followers: TaskTracker::new(),
        };
        Self {
            shared: Arc::new(shared),
            followed: Arc::default(),
        }
    }

    /// Follows every match whose stored tokens still work, as after a restart.
    pub fn resume(&self) {
        let announcer = self.clone();
        self.shared.followers.spawn(async move {
            match reachable_matches(&announcer.shared.context).await {
                Ok(ids) => ids
                    .into_iter()
                    .for_each(|id| announcer.hand_over(id, Lead::Stored)),
                Err(error) => tracing::warn!(%error, "the matches under way wait for a press"),
            }
        });
    }

    /// Takes no more turns, and waits for the pages that are on their way.
    pub async fn stop(&self) {
        self.shared.stopping.cancel();
        self.shared.followers.close();
        self.shared.followers.wait().await;
    }

    /// Tells a match's follower something, if it has one here.
    pub(super) fn tell(&self, id: MatchId, lead: Lead) {
        if let Some(follower) = lock(&self.followed).get(&id) {
            // A follower that has ended needs no news.
            let _ = follower.send(lead);
        }
    }

    /// The same, but follows that match if nothing here does yet.
    pub(super) fn hand_over(&self, id: MatchId, lead: Lead) {
        let mut followed = lock(&self.followed);
        let lead = match followed.get(&id) {
            None => lead,
            Some(follower) => match follower.send(lead) {
                Ok(()) => return,
                Err(unsent) => unsent.0,
            },
        };
        let (sender, mut leads) = mpsc::unbounded_channel();
        followed.insert(id, sender);
        let shared = Arc::clone(&self.shared);
        let followed = Arc::clone(&self.followed);
        self.shared.followers.spawn(async move {
            let mut next = Some(lead);
            while let Some(first) = next {
                follow(&shared, id, first, &mut leads).await;
                // Under the lock, no token can come between the last look at the queue and its end.
                let mut followed = lock(&followed);
                next = leads.try_recv().ok();
                if next.is_none() {
                    followed.remove(&id);
                }
            }
        });
    }
}
