//! Posting, editing and reacting in channels, under the 50 calls a second that Discord allows the bot's token.

use std::{collections::VecDeque, time::Duration};

use serenity::{
    all::{ChannelId, MessageId, ReactionType},
    http::{LightMethod, Request, Route},
};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until},
};

use crate::{
    chat::{File, Reaction},
    discord::{
        encode::Json,
        error::RestError,
        rest::{Rest, Success},
        retry::{FIRST_ANSWER_BACKOFF, RetryPolicy, backoff, retry},
    },
};

const TIMEOUT: Duration = Duration::from_secs(4);
/// A reaction is soon worthless, and a scheduled post is tried again later, so both get few attempts.
const FEW_ATTEMPTS: RetryPolicy = RetryPolicy {
    attempts: 4,
    timeout: TIMEOUT,
    longest_pause: Duration::from_secs(10),
    may_repeat: true,
};
/// How long a verdict is tried for, since its guess has cost a try. Discord remembers a post's nonce
/// for longer than this, so the verdict still shows once.
const VERDICT_TIMEOUT: Duration = Duration::from_mins(2);
const LONGEST_VERDICT_BACKOFF: Duration = Duration::from_secs(10);
/// No wait that Discord asks for is kept longer than this. If it still holds, Discord says so again.
pub(super) const LONGEST_WAIT: Duration = Duration::from_mins(10);
/// Calls are counted over a fifth of a second, so that no burst can meet the next one on its way.
const WINDOW: Duration = Duration::from_millis(200);
/// The most calls in a window, which is 40 a second.
const CALLS_PER_WINDOW: usize = 8;
/// The most background calls in a window, which is 15 a second. Even if Discord refused every one,
/// that would stay under the 10,000 refusals in 10 minutes for which it blocks an address.
const BACKGROUND_CALLS: usize = 3;
/// The room that background calls always leave for answers.
const CALLS_KEPT_FOR_ANSWERS: usize = 2;

/// Discord's routes for channels. A process has one, since they share a limit.
pub struct ChannelClient {
    /// What makes its calls.
    pub rest: Rest,
    pace: Mutex<Pace>,
    /// Each of these two locks is held by the call that has waited longest, so that calls go out in
    /// order.
    next_answer: Mutex<()>,
    next_background: Mutex<()>,
}

/// The right to make a call now.
pub(super) struct CallPermit(Priority);

impl ChannelClient {
    /// A client that has made no call yet.
    pub fn new(rest: Rest) -> Self {
        Self {
            rest,
            pace: Mutex::default(),
            next_answer: Mutex::default(),
            next_background: Mutex::default(),
        }
    }

    /// Waits until a call may be made.
    pub(super) async fn permit(&self, priority: Priority) -> CallPermit {
        let _next = match priority {
            Priority::Answer => self.next_answer.lock().await,
            Priority::Background => self.next_background.lock().await,
        };
        loop {
            if priority == Priority::Background {
                // The answers that are waiting go first.
                drop(self.next_answer.lock().await);
            }
            let admitted = self.pace.lock().await.admit(priority, Instant::now());
            match admitted {
                Ok(()) => return CallPermit(priority),
                Err(later) => sleep_until(later).await,
            }
        }
    }

    /// Posts a message.
    pub(super) async fn post(
        &self,
        permit: CallPermit,
        channel_id: ChannelId,
        (body, files): (Json, &[File]),
    ) -> Result<Success, RestError> {
        let request = Request::new(Route::ChannelMessages { channel_id }, LightMethod::Post);
        let request = request.body(Some(body?));
        let started = Instant::now();
        let priority = permit.0;
        let pause = |error: &RestError, attempt| match priority {
            Priority::Answer => verdict_pause(error, attempt, started.elapsed()),
            Priority::Background => FEW_ATTEMPTS.pause(error, attempt),
        };
        self.call(permit, Some(channel_id), (request, files), pause)
            .await
    }

    /// Makes one attempt at editing a message that the bot has posted.
    pub async fn edit(
        &self,
        priority: Priority,
        (channel_id, message_id): (ChannelId, MessageId),
        body: Json,
    ) -> Result<(), RestError> {
        let route = Route::ChannelMessage {
            channel_id,
            message_id,
        };
        let request = Request::new(route, LightMethod::Patch).body(Some(body?));
        let permit = self.permit(priority).await;
        let edited = self.call(permit, Some(channel_id), (request, &[]), |_, _| None);
        edited.await.map(drop)
    }

    /// Reacts to a message. Returns how long the channel's next reaction must wait.
    pub(super) async fn react(
        &self,
        (channel_id, message_id): (ChannelId, MessageId),
        reaction: Reaction,
    ) -> Result<Duration, RestError> {
        let emoji = ReactionType::Unicode(reaction.emoji().to_owned()).as_data();
        let route = Route::ChannelMessageReactionMe {
            channel_id,
            message_id,
            reaction: &emoji,
        };
        let request = Request::new(route, LightMethod::Put);
        let reacted = self.send(Priority::Answer, Some(channel_id), request);
        Ok(reacted.await?.next_call_in)
    }

    /// Makes a call that is safe to repeat, with a few attempts.
    pub(super) async fn send(
        &self,
        priority: Priority,
        channel: Option<ChannelId>,
        request: Request<'_>,
    ) -> Result<Success, RestError> {
        let pause = |error: &RestError, attempt| FEW_ATTEMPTS.pause(error, attempt);
        let permit = self.permit(priority).await;
        self.call(permit, channel, (request, &[]), pause).await
    }

    /// `pause` says how long to wait after a failed attempt, unless that was the last.
    async fn call(
        &self,
        CallPermit(priority): CallPermit,
        channel: Option<ChannelId>,
        (request, files): (Request<'_>, &[File]),
        pause: impl Fn(&RestError, u32) -> Option<Duration>,
    ) -> Result<Success, RestError> {
        let call = async |attempt| {
            if attempt > 1 {
                self.permit(priority).await;
            }
            let request = request.clone();
            let sent = self.rest.call_once(request, files, channel, TIMEOUT).await;
            if let Some(wait) = sent.as_ref().err().and_then(RestError::global_wait) {
                let until = Instant::now() + wait.min(LONGEST_WAIT);
                self.pace.lock().await.hold(until);
            }
            sent
        };
        let mut success = retry(call, pause).await?;
        success.next_call_in = success.next_call_in.min(LONGEST_WAIT);
        Ok(success)
    }
}

/// How long a verdict waits after a failed attempt, counted from 1, given how long it has been tried
/// for.
fn verdict_pause(error: &RestError, attempt: u32, tried_for: Duration) -> Option<Duration> {
    let backoff = backoff(FIRST_ANSWER_BACKOFF, attempt);
    let pause = error.pause(backoff.min(LONGEST_VERDICT_BACKOFF))?;
    let is_in_time = tried_for < VERDICT_TIMEOUT && pause <= VERDICT_TIMEOUT;
    is_in_time.then_some(pause.max(FIRST_ANSWER_BACKOFF))
}

/// How urgent a call is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// A member is waiting for the call.
    Answer,
    /// Nobody is waiting for the call, as with a daily post.
    Background,
}

/// The calls of the last window.
#[derive(Default)]
struct Pace {
    calls: VecDeque<(Instant, Priority)>,
    held_until: Option<Instant>,
}

impl Pace {
    /// Counts a call, or says when to ask again.
    fn admit(&mut self, priority: Priority, now: Instant) -> Result<(), Instant> {
        if let Some(until) = self.held_until.filter(|until| now < *until) {
            return Err(until);
        }
        self.calls.retain(|(at, _)| now < *at + WINDOW);
        let alike = self.calls.iter().filter(|(_, it)| *it == priority).count();
        let has_room = match priority {
            Priority::Answer => self.calls.len() < CALLS_PER_WINDOW,
            Priority::Background => {
                alike < BACKGROUND_CALLS
                    && self.calls.len() < CALLS_PER_WINDOW - CALLS_KEPT_FOR_ANSWERS
            }
        };
        if let Some((oldest, _)) = self.calls.front().filter(|_| !has_room) {
            return Err(*oldest + WINDOW);
        }
        self.calls.push_back((now, priority));
        Ok(())
    }

    /// Admits nothing until a time, because Discord has said so.
    fn hold(&mut self, until: Instant) {
        self.held_until = self.held_until.max(Some(until));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::error::NetworkFault;

    #[test]
    fn a_verdict_is_tried_for_two_minutes() {
        let limit = RestError::RateLimited {
            wait: Duration::from_secs(45),
            is_global: false,
        };
        for (error, last_try) in [
            (RestError::Unreachable(NetworkFault::TimedOut), 122),
            (limit, 135),
        ] {
            let mut tried_for = Duration::ZERO;
            let mut attempt = 1;
            while let Some(pause) = verdict_pause(&error, attempt, tried_for) {
                tried_for += pause;
                attempt += 1;
            }
            assert_eq!(tried_for.as_secs(), last_try);
        }
    }

    /// Ten seconds in which background calls never run out, and an answer is wanted every so many
    /// milliseconds. Returns how many of each were admitted.
    fn admitted(answer_every: u64) -> (usize, usize) {
        let mut pace = Pace::default();
        let start = Instant::now();
        let (mut background, mut answers) = (0, 0);
        for millisecond in 0..10_000 {
            let now = start + Duration::from_millis(millisecond);
            while pace.admit(Priority::Background, now).is_ok() {
                background += 1;
            }
            if millisecond % answer_every == 0 && pace.admit(Priority::Answer, now).is_ok() {
                answers += 1;
            }
        }
        (background, answers)
    }

    #[test]
    fn background_calls_go_at_15_a_second_and_hold_back_no_answer() {
        assert_eq!(admitted(100), (150, 100));
        assert_eq!(admitted(40).1, 250);
    }

    #[test]
    fn all_calls_together_go_at_40_a_second() {
        let (background, answers) = admitted(1);
        assert_eq!(background + answers, 400);
    }

    #[test]
    fn a_global_limit_holds_back_every_call() {
        let mut pace = Pace::default();
        let now = Instant::now();
        let until = now + Duration::from_secs(3);
        pace.hold(until);
        pace.hold(now + WINDOW);
        assert_eq!(pace.admit(Priority::Answer, now), Err(until));
        assert_eq!(pace.admit(Priority::Background, until), Ok(()));
    }
}
