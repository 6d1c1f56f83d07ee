//! Claiming a post, and settling that claim.
//!
//! The claim comes before the post, so that a second process leaves it alone. If the process dies
//! in between, the post is sent again only while Discord still knows it by its nonce.

use jiff::{SignedDuration, Timestamp};

use super::store::{self, Due, Settlement};
use crate::{
    chat::Message,
    db::{Db, DbError},
    game::schedule::{Edition, PostKind, PostStatus},
    handler::World,
};

/// How long a post is left to the process that claimed it, and how long one that failed waits. It is
/// under a minute, so that the next minute's round finds it.
const RETRY_AFTER: SignedDuration = SignedDuration::from_secs(50);
/// Discord remembers a nonce for "a few minutes".
const NONCE_LIFE: SignedDuration = SignedDuration::from_mins(3);
/// How many due posts are listed at once. They take 20 seconds to send, so an urgent one is soon seen.
const BATCH: usize = 300;

/// What came of a post that was claimed. Its name goes to the metrics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum PostOutcome {
    /// Discord has it.
    Sent,
    /// There was nothing to send.
    Paused,
    /// Discord could not take it now, so it is tried again until it is too late.
    Postponed,
    /// Discord may have it, but sent no receipt.
    #[strum(serialize = "postponed")]
    InDoubt,
    /// Discord will not take today's post.
    Refused,
    /// Its channel has been deleted.
    ChannelGone,
    /// The bot may no longer post there.
    Forbidden,
}

impl PostOutcome {
    /// Whether a post that ended so may be in its channel with no receipt, from this attempt or an earlier
    /// one.
    pub fn leaves_in_doubt(self, due: &Due) -> bool {
        self == Self::InDoubt || due.may_be_out()
    }
}

/// What to do with a post that has been claimed.
pub enum ClaimedPost {
    /// Send this, and settle the post with what came of that.
    Send(Box<Message>),
    /// Send nothing, and settle the post with this outcome.
    Skip(PostOutcome),
}

/// The first few posts that are due. A claim that was never settled comes first, since its time is short,
/// and one that Discord could not take comes last. In between, nights lead, for which players are waiting.
/// Then come those that have gone longest without a post, so that midnight does not cut off the same ones
/// each day.
pub async fn most_urgent(db: &mut Db, world: &World<'_>) -> Result<Vec<Due>, DbError> {
    let mut due = store::due(db, world.calendar, world.now).await?;
    due.sort_by_key(|it| {
        let is_daily = it.post.settings.kind() == PostKind::Daily;
        let waited = (it.post.last_day, it.occasion.window.start);
        (!it.may_be_out(), it.is_a_retry, is_daily, waited, it.place)
    });
    due.truncate(BATCH);
    Ok(due)
}

/// Takes a post for this process to send. False if another has, or if it is no longer what is due.
pub async fn claim(db: &mut Db, world: &World<'_>, due: &Due) -> Result<bool, DbError> {
    let now = world.now;
    if !store::is_still_due(db, due, world.calendar, now).await? {
        return Ok(false);
    }
    store::claim(db, due, now + RETRY_AFTER..now + NONCE_LIFE).await?;
    Ok(true)
}

/// Stores what came of a claim.
pub async fn settle(
    db: &mut Db,
    due: &Due,
    (edition, outcome): (Edition, PostOutcome),
    now: Timestamp,
) -> Result<(), DbError> {
    let is_to_be_retried = matches!(outcome, PostOutcome::Postponed | PostOutcome::InDoubt);
    // A second lobby would split the players. So one that may be out keeps its claim, as after a crash.
    let may_be_out = outcome.leaves_in_doubt(due);
    if is_to_be_retried && may_be_out && due.post.settings.kind() == PostKind::Night {
        return Ok(());
    }

    let status = match outcome {
        PostOutcome::Sent if edition == Edition::Usual => PostStatus::On,
        PostOutcome::Sent | PostOutcome::Paused => PostStatus::Paused,
        PostOutcome::Postponed | PostOutcome::InDoubt | PostOutcome::Refused => due.post.status,
        PostOutcome::ChannelGone => PostStatus::ChannelGone,
        PostOutcome::Forbidden => PostStatus::Forbidden,
    };
    // A day that has had no post may still get one, if a moderator sets it up again.
    let day = due.occasion.day;
    let last_day = match outcome {
        PostOutcome::Sent => Some(day),
        _ => due.post.last_day.filter(|last| *last < day),
    };
    let retry = is_to_be_retried.then_some(now + RETRY_AFTER..due.occasion.window.end);
    store::settle(
        db,
        due,
        &Settlement {
            status,
            last_day,
            retry,
        },
    )
    .await
}
