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
    store::StoreError,
};

/// The longest wait between two looks. Another process may have changed the match, and only the
/// database would tell.
const POLL: Duration = Duration::from_secs(1);
/// The shortest wait, so that a crowd's answers do not each cost a look.
const BREATH: Duration = Duration::from_millis(200);
/// The longest wait before a page that failed is tried again.
const LONGEST_BACKOFF: Duration = Duration::from_secs(5);

/// A token that a member's act has brought.
pub struct Lead {
    /// The token.
    pub token: Token,
    /// The page that it can edit, if there is one.
    pub page: Option<(u32, Slot)>,
    /// Whether the act was `/match`, which suggests that the member cannot see its page.
    pub is_command: bool,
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
    backoff: Duration,
    not_before: Instant,
}

struct Follower<'a> {
    shared: &'a Shared,
    tokens: Tokens,
    unsent: Option<Unsent>,
    is_resuming: bool,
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
        // A member who presses one of its pages is looking for the match.
        is_resuming: first.page.is_some(),
    };
    let mut has_warned = false;
    follower.take(first);
    while !shared.stopping.is_cancelled() {
        while let Ok(lead) = leads.try_recv() {
            follower.take(lead);
        }
        follower.send_unsent().await;
        if !follower.tokens.can_show() {
            return;
        }
        let looked_at = Instant::now();
        let wake_at = match &follower.unsent {
            // No round opens or closes while the channel cannot be told.
            Some(unsent) => unsent.not_before,
            None => match follower.take_turn(id).await {
                Ok(Some(wake_at)) => wake_at,
                Ok(None) => return,
                Err(error) => {
                    shared.context.store.note(&error);
                    if !std::mem::replace(&mut has_warned, true) {
                        tracing::warn!(%error, "a match is waiting for the database");
                    }
                    looked_at + POLL
                }
            },
        };
        tokio::select! {
            () = sleep_until(wake_at) => {}
            () = shared.stopping.cancelled() => {}
            Some(lead) = leads.recv() => {
                follower.take(lead);
                sleep_until(wake_at.min(looked_at + BREATH)).await;
            }
        }
    }
}

impl Follower<'_> {
    fn take(&mut self, lead: Lead) {
        self.is_resuming |= lead.is_command;
        self.tokens.add(lead.token, lead.page);
    }

    /// Takes a turn, and says when to take the next. `None` once the match is settled.
    async fn take_turn(&mut self, id: MatchId) -> Result<Option<Instant>, StoreError> {
        let grip = Grip {
            page: self.tokens.page(),
            is_resuming: self.is_resuming,
        };
        let turn = take_turn(&self.shared.context, id, grip).await?;
        self.is_resuming = false;
        Ok(match turn {
            Turn::Show { left, current } => {
                self.show(left.as_deref(), *current).await;
                Some(Instant::now())
            }
            Turn::Wait { until, .. } => Some(self.instant_of(until).min(Instant::now() + POLL)),
            Turn::Settled => None,
        })
    }

    async fn show(&mut self, left: Option<&MatchPage>, current: MatchPage) {
        if let Some(page) = left.filter(|page| self.tokens.page() == Some(page.number))
            && let Err(error) = self.tokens.edit(&self.shared.rest, page).await
        {
            self.shared.metrics.undelivered.inc();
            tracing::warn!(%error, "a page of a match was left out of date");
        }
        self.unsent = Some(Unsent {
            page: current,
            backoff: BREATH,
            not_before: Instant::now(),
        });
        self.send_unsent().await;
    }

    /// A page is tried for as long as a token lives, unless Discord refuses it for good.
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
        let Some(pause) = error.pause(unsent.backoff) else {
            self.shared.metrics.undelivered.inc();
            return tracing::warn!(%error, "a page of a match was not delivered");
        };
        unsent.not_before = Instant::now() + pause;
        unsent.backoff = LONGEST_BACKOFF.min(unsent.backoff * 2);
        self.unsent = Some(unsent);
    }

    fn instant_of(&self, time: Timestamp) -> Instant {
        let wait = time.duration_since(self.shared.context.now());
        Instant::now() + Duration::try_from(wait).unwrap_or_default()
    }
}
