//! Following one match: taking its turns, and showing what they bring.

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;
use tokio::{
    sync::mpsc::UnboundedReceiver,
    time::{Instant, sleep_until},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::tokens::{Token, Tokens};
use crate::{
    chat::MatchPage,
    commands::{Context, Turn, take_turn},
    discord::{rest::Rest, webhook::Slot},
    game::matches::Grip,
    ids::MatchId,
    metrics::Metrics,
};

/// The longest wait between two looks. Another process may have changed the match, and only the
/// database would tell.
const POLL: Duration = Duration::from_secs(1);
/// The shortest wait, so that a crowd's answers do not each cost a look.
const BREATH: Duration = Duration::from_millis(200);
/// How many times a page is tried before its match goes on without it.
const ATTEMPTS: u32 = 10;

/// A token that a member's act has brought.
pub struct Lead {
    /// The token.
    pub token: Token,
    /// The page that it can edit, if there is one.
    pub page: Option<(u32, Slot)>,
    /// Whether the member was looking for the match: by `/match`, or on one of its pages.
    pub is_looking: bool,
}

/// What all the followers share.
pub struct Shared {
    /// The application.
    pub context: Arc<Context>,
    /// Discord's HTTP API.
    pub rest: Rest,
    /// The counters.
    pub metrics: Arc<Metrics>,
    /// Cancelled when the bot is stopping.
    pub stopping: CancellationToken,
    /// The followers, so that a page on its way is waited for.
    pub followers: TaskTracker,
}

/// A page that has been claimed and not yet shown.
struct Unsent {
    page: MatchPage,
    attempts: u32,
    not_before: Instant,
}

struct Follower<'a> {
    shared: &'a Shared,
    tokens: Tokens,
    unsent: Option<Unsent>,
}

/// Follows a match until it is settled, its tokens have all expired, or the bot stops.
pub async fn follow(
    shared: &Shared,
    id: MatchId,
    first: Lead,
    leads: &mut UnboundedReceiver<Lead>,
) {
    let mut follower = Follower {
        shared,
        tokens: Tokens::default(),
        unsent: None,
    };
    let mut is_resuming = first.is_looking;
    let mut has_warned = false;
    follower.tokens.add(first.token, first.page);
    while !shared.stopping.is_cancelled() {
        while let Ok(lead) = leads.try_recv() {
            follower.tokens.add(lead.token, lead.page);
        }
        if !follower.tokens.can_show() {
            return;
        }
        follower.send_unsent().await;
        let looked_at = Instant::now();
        let mut wake_at = looked_at + POLL;
        match take_turn(&shared.context, id, follower.grip(is_resuming)).await {
            Ok(Turn::Show { left, current }) => {
                follower.show(left.map(|page| *page), *current).await;
                wake_at = looked_at;
            }
            Ok(Turn::Wait { until, .. }) => wake_at = wake_at.min(follower.instant_of(until)),
            Ok(Turn::Settled) if follower.unsent.is_none() => return,
            Ok(Turn::Settled) => {}
            Err(error) => {
                if !std::mem::replace(&mut has_warned, true) {
                    tracing::warn!(%error, "a match is waiting for the database");
                }
                sleep_until(wake_at).await;
                continue;
            }
        }
        is_resuming = false;
        tokio::select! {
            () = sleep_until(wake_at) => {}
            () = shared.stopping.cancelled() => {}
            Some(lead) = leads.recv() => {
                follower.tokens.add(lead.token, lead.page);
                sleep_until(wake_at.min(looked_at + BREATH)).await;
            }
        }
    }
}

impl Follower<'_> {
    /// A page that is still to be sent is this process's to look after.
    fn grip(&self, is_resuming: bool) -> Grip {
        let unsent = self.unsent.as_ref().map(|unsent| unsent.page.number);
        Grip {
            page: unsent.or(self.tokens.page()),
            is_resuming,
        }
    }

    async fn show(&mut self, left: Option<MatchPage>, current: MatchPage) {
        // A result that has not gone out gets a last try, before the next page takes its turn.
        let overdue = self.unsent.take().map(|unsent| unsent.page);
        let last = left
            .or(overdue)
            .filter(|page| page.number != current.number);
        if let Some(page) = last.filter(|page| self.tokens.page() == Some(page.number))
            && let Err(error) = self.tokens.edit(&self.shared.rest, &page).await
        {
            self.shared.metrics.undelivered.inc();
            tracing::warn!(%error, "a page of a match was left out of date");
        }
        self.unsent = Some(Unsent {
            page: current,
            attempts: 0,
            not_before: Instant::now(),
        });
        self.send_unsent().await;
    }

    async fn send_unsent(&mut self) {
        let Some(mut unsent) = self.unsent.take_if(|it| it.not_before <= Instant::now()) else {
            return;
        };
        let error = match self.tokens.show(&self.shared.rest, &unsent.page).await {
            Ok(true) => return,
            Ok(false) => {
                self.shared.metrics.undelivered.inc();
                return tracing::warn!("a match has no token left, and waits for a press");
            }
            Err(error) => error,
        };
        unsent.attempts += 1;
        match error.pause(POLL).filter(|_| unsent.attempts < ATTEMPTS) {
            Some(pause) => {
                unsent.not_before = Instant::now() + pause;
                self.unsent = Some(unsent);
            }
            None => {
                self.shared.metrics.undelivered.inc();
                tracing::warn!(%error, "a page of a match was not delivered");
            }
        }
    }

    fn instant_of(&self, time: Timestamp) -> Instant {
        let wait = time.duration_since(self.shared.context.now());
        Instant::now() + Duration::try_from(wait).unwrap_or_default()
    }
}
