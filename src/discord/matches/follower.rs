//! Following one match: taking its turns, and showing what they bring.

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;
use serenity::all::MessageId;
use tokio::{
    sync::{mpsc::UnboundedReceiver, watch},
    time::{Instant, sleep, sleep_until},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::tokens::{ShowError, Tokens};
use crate::{
    chat::MatchPage,
    db::DbError,
    discord::{
        channels::{ChannelClient, Priority},
        encode::{self, snowflake},
        error::{ErrorCode, RestError},
        fallback::{Addressee, send_with_fallbacks},
        rest::Rest,
        webhook::TOKEN_LIFE,
    },
    features::matches::{
        commands::turn::{Turn, report_turn, stored_tokens, take_turn},
        engine::schedule::{PageClaim, PageReceipt, REFRESH_GAP},
        store::tokens::MatchToken,
    },
    game::matches::AwaitedPage,
    handler::Context,
    ids::MatchId,
    metrics::Metrics,
};

/// How soon a match is read after a change that no token follows, such as an exclusion. A member's own
/// change is not shown before their token has come, since it may be the only one that can post.
const CHANGE_DELAY: Duration = Duration::from_secs(1);
/// A sleep does not follow the wall clock when that is set, or when the machine is suspended. So the two
/// are compared this often, and a match is read again if they have parted.
const CLOCK_CHECK: Duration = Duration::from_secs(10);
/// The wait before the database is tried again.
const DATABASE_BACKOFF: Duration = Duration::from_secs(1);
/// The shortest wait, so that a crowd's answers do not each cost a read.
const DEBOUNCE: Duration = Duration::from_millis(200);
/// The longest wait before a page that failed is tried again, unless Discord asks for more.
const LONGEST_BACKOFF: Duration = Duration::from_secs(5);
/// How long a page whose receipt was lost is given to be pressed, which would prove that it was posted.
const PRESS_TIMEOUT: Duration = Duration::from_secs(5);
/// The wait before an awaited page that was refused is tried again. Refusals count towards a ban.
const REFUSAL_BACKOFF: Duration = Duration::from_secs(10);
/// The least time between two showings of a page that members ask for.
const BETWEEN_RESHOWS: Duration = Duration::from_secs(2);

/// What a follower is told.
pub enum FollowerNotice {
    /// A member's interaction has brought this token.
    Token(MatchToken),
    /// A guess or an estimate has brought this token.
    Move(MatchToken),
    /// The database has tokens for the match.
    Stored,
    /// A member has asked for a match, which suggests that they cannot see its page.
    PageWanted,
    /// A member has pressed this page, in this message.
    Pressed(u32, MessageId),
    /// The lobby may have been posted with this interaction's token, though no receipt came.
    LobbyInDoubt(u64),
}

/// What all the followers share.
pub struct FollowerContext {
    /// The database, the clock and the rest of what handlers use.
    pub context: Arc<Context>,
    /// Discord's HTTP API.
    pub rest: Rest,
    /// What edits the lobby of a weekly night.
    pub channels: Arc<ChannelClient>,
    /// The counters.
    pub metrics: Arc<Metrics>,
    /// Cancelled when the bot is stopping.
    pub stopping: CancellationToken,
    /// The followers, so that a page on its way is waited for.
    pub followers: TaskTracker,
}

struct Follower<'a> {
    shared: &'a FollowerContext,
    id: MatchId,
    tokens: Tokens,
    /// From when the page is to be shown again, changed or not.
    wanted_from: Option<Instant>,
    last_shown: Option<Instant>,
    /// No turn is taken before this, because the last page failed.
    paused_until: Instant,
    backoff: Duration,
}

/// Follows a match until it is settled, it has no token left, or the bot stops. Between two turns it reads
/// nothing, unless a commit changes the match.
pub async fn follow(
    shared: &FollowerContext,
    id: MatchId,
    first: FollowerNotice,
    notices: &mut UnboundedReceiver<FollowerNotice>,
) {
    let mut follower = Follower {
        shared,
        id,
        tokens: Tokens::default(),
        wanted_from: None,
        last_shown: None,
        paused_until: Instant::now(),
        backoff: DEBOUNCE,
    };
    let mut has_warned = false;
    let mut changes = shared.context.database.changes.watch(id);
    follower.take(first);
    while !shared.stopping.is_cancelled() {
        while let Ok(notice) = notices.try_recv() {
            follower.take(notice);
        }
        changes.mark_unchanged();
        let looked_at = Instant::now();
        let due_at = match follower.take_turn().await {
            Ok(Some(due_at)) => due_at,
            Ok(None) => return,
            Err(error) => {
                shared.context.database.note(&error);
                if !std::mem::replace(&mut has_warned, true) {
                    tracing::warn!(%error, "a match is waiting for the database");
                }
                looked_at + DATABASE_BACKOFF
            }
        };
        let soonest = looked_at + DEBOUNCE;
        follower
            .wait((soonest, due_at), notices, &mut changes)
            .await;
    }
}

impl Follower<'_> {
    /// Waits until the next turn is due. News brings that forward, but not before `soonest`.
    async fn wait(
        &mut self,
        (soonest, mut due_at): (Instant, Instant),
        notices: &mut UnboundedReceiver<FollowerNotice>,
        changes: &mut watch::Receiver<()>,
    ) {
        // This is when to read a change that no move has accounted for.
        let mut change_due_at: Option<Instant> = None;
        let (slept_from, time_then) = (Instant::now(), self.shared.context.now());
        loop {
            let wake_at = change_due_at.map_or(due_at, |at| at.min(due_at));
            let notice = tokio::select! {
                biased;
                () = self.shared.stopping.cancelled() => return,
                () = sleep_until(wake_at.max(self.paused_until)) => return,
                () = sleep(CLOCK_CHECK) => {
                    let passed = self.shared.context.now().duration_since(time_then).unsigned_abs();
                    if passed.abs_diff(slept_from.elapsed()) > CHANGE_DELAY {
                        return;
                    }
                    continue;
                }
                Ok(()) = changes.changed() => {
                    change_due_at.get_or_insert(Instant::now() + CHANGE_DELAY);
                    continue;
                }
                Some(notice) = notices.recv() => notice,
            };
            let needed_at = match notice {
                // A move can bring a refresh, or a close three seconds later, and neither comes sooner.
                FollowerNotice::Move(_) if change_due_at.take().is_some() => Some(
                    self.last_shown
                        .map_or(soonest, |at| at + REFRESH_GAP.unsigned_abs()),
                ),
                // A miss or a form that is opened can only put a round off, which the next turn will see.
                FollowerNotice::Move(_) | FollowerNotice::Pressed(..) => None,
                _ => Some(soonest),
            };
            self.take(notice);
            if self.tokens.needs_saving() {
                due_at = due_at.min(soonest);
            } else if let Some(at) = needed_at {
                due_at = due_at.min(at.max(soonest));
            }
        }
    }

    fn take(&mut self, notice: FollowerNotice) {
        match notice {
            FollowerNotice::Token(token) | FollowerNotice::Move(token) => self.tokens.add(token),
            FollowerNotice::Stored => {}
            FollowerNotice::PageWanted => {
                let soonest = self.last_shown.map(|at| at + BETWEEN_RESHOWS);
                self.wanted_from = Some(soonest.unwrap_or_else(Instant::now));
            }
            FollowerNotice::Pressed(page, message) => self.tokens.note_press(page, message),
            FollowerNotice::LobbyInDoubt(interaction) => self.tokens.note_doubt(0, interaction),
        }
    }

    /// Takes a turn, and says when to take the next. `None` once there is nothing more to do.
    async fn take_turn(&mut self) -> Result<Option<Instant>, DbError> {
        let is_wanted = self.wanted_from.is_some_and(|at| at <= Instant::now());
        match take_turn(&self.shared.context, self.id, is_wanted).await? {
            Turn::Show {
                left,
                current,
                claim,
            } => {
                let can_go_on = self.show(left.as_deref(), &current, claim).await?;
                Ok(can_go_on.then(Instant::now))
            }
            Turn::Wait { until, .. } => {
                self.report(None).await?;
                let due_at = self.instant_of(until);
                // If the page was wanted and this turn did not show it, it is on its way, and its delivery
                // will wake this follower.
                let wanted_at = self.wanted_from.filter(|_| !is_wanted);
                Ok(Some(wanted_at.map_or(due_at, |at| at.min(due_at))))
            }
            Turn::Settled => {
                // The match may have been a night, whose winners now get their role.
                self.shared.context.roles.changed.notify_one();
                Ok(None)
            }
        }
    }

    /// Shows a page, and reports what came of it. False if only a new press can carry the match on.
    async fn show(
        &mut self,
        left: Option<&MatchPage>,
        current: &MatchPage,
        claim: Option<PageClaim>,
    ) -> Result<bool, DbError> {
        let FollowerContext { context, rest, .. } = self.shared;
        let stored = stored_tokens(context, self.id).await?;
        self.tokens.merge(stored, context.now());
        if let Some(page) = left
            && let Err(error) = self.refresh(page).await
        {
            self.shared.metrics.undelivered.inc();
            tracing::warn!(%error, "a page of a match was left out of date");
        }
        let was_in_doubt = claim.is_some_and(|claim| claim.may_be_out);
        let shown = match self.edit_post(current).await {
            Ok(true) => Ok(()),
            Ok(false) => {
                self.tokens
                    .show(rest, current, was_in_doubt, context.now())
                    .await
            }
            Err(error) => Err(error.into()),
        };
        self.wanted_from = None;
        self.last_shown = Some(Instant::now());
        let Err(failure) = shown else {
            self.backoff = DEBOUNCE;
            self.report(claim.map(|claim| (claim, PageReceipt::Delivered)))
                .await?;
            return Ok(true);
        };

        let pause = self.pause_after(&failure, claim.is_some());
        if let Some(pause) = pause {
            self.paused_until = Instant::now() + pause;
            // A refresh has no claim, so only this follower knows that it must be tried again.
            self.wanted_from = claim.is_none().then(Instant::now);
        }
        let receipt = PageReceipt::Failed(AwaitedPage {
            retry_at: context.now() + pause.unwrap_or_default(),
            may_be_out: was_in_doubt || matches!(failure, ShowError::InDoubt(_)),
        });
        self.report(claim.map(|claim| (claim, receipt))).await?;
        let is_a_refused_refresh = claim.is_none() && matches!(failure, ShowError::Failed(_));
        Ok(pause.is_some() || is_a_refused_refresh)
    }

    async fn refresh(&mut self, page: &MatchPage) -> Result<bool, RestError> {
        Ok(self.edit_post(page).await? || self.tokens.refresh(&self.shared.rest, page).await?)
    }

    /// Edits a night's lobby as the bot, since no token holds a message that the bot posted by itself. False
    /// for any other page, and if that message is out of reach.
    async fn edit_post(&self, page: &MatchPage) -> Result<bool, RestError> {
        let message = page.post.filter(|_| !self.tokens.holds(page.number));
        let Some(target) = snowflake(page.channel.0).zip(message.and_then(|it| snowflake(it.0)))
        else {
            return Ok(false);
        };
        let edit = |message| {
            self.shared
                .channels
                .edit(Priority::Answer, target, encode::edit_post(&message))
        };
        match send_with_fallbacks(&page.message, Addressee::Channel(page.language), edit).await {
            Ok(()) => Ok(true),
            Err(error) if error.has_code(ErrorCode::UnknownMessage) || error.is_forbidden() => {
                Ok(false)
            }
            Err(error) => Err(error),
        }
    }

    /// How long to wait before trying a page again. `None` if no wait would help.
    fn pause_after(&mut self, failure: &ShowError, is_awaited: bool) -> Option<Duration> {
        let pause = match failure {
            ShowError::NoToken => None,
            ShowError::InDoubt(_) => Some(PRESS_TIMEOUT),
            // A match that is standing still might never get another press, so a refusal is not final.
            ShowError::Failed(error) => error
                .pause(self.backoff)
                .or(is_awaited.then_some(REFUSAL_BACKOFF)),
        };
        if pause.is_none() {
            self.shared.metrics.undelivered.inc();
            tracing::warn!(cause = %failure, "a page of a match was not delivered");
        } else if self.backoff == DEBOUNCE {
            tracing::warn!(cause = %failure, "a page of a match is held up");
        }
        self.backoff = LONGEST_BACKOFF.min(self.backoff * 2);
        pause.map(|pause| pause.min(TOKEN_LIFE))
    }

    /// Stores what came of a claim, and the tokens that a restart would need.
    async fn report(&mut self, outcome: Option<(PageClaim, PageReceipt)>) -> Result<(), DbError> {
        if outcome.is_some() || self.tokens.needs_saving() {
            let unsaved = self.tokens.unsaved();
            report_turn(&self.shared.context, self.id, unsaved, outcome).await?;
            self.tokens.mark_saved();
        }
        Ok(())
    }

    fn instant_of(&self, time: Timestamp) -> Instant {
        let wait = time.duration_since(self.shared.context.now());
        Instant::now() + Duration::try_from(wait).unwrap_or_default()
    }
}
