//! Posting and reacting in channels, at a pace that Discord allows.

use std::time::Duration;

use serenity::{
    all::{ChannelId, MessageId, ReactionType},
    http::{LightMethod, Request, Route},
};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep, sleep_until},
};

use super::pace::{Pace, Priority};
use crate::{
    chat::Reaction,
    discord::{
        encode::Json,
        error::RestError,
        rest::{Rest, RetryPolicy},
    },
};

const POLICY: RetryPolicy = RetryPolicy {
    attempts: 4,
    timeout: Duration::from_secs(4),
    longest_pause: Duration::from_secs(10),
};
/// No wait that Discord asks for is kept longer than this. If it still holds, Discord says so again.
const LONGEST_WAIT: Duration = Duration::from_mins(10);

/// Discord's routes for channels. A process has one, since they share a limit.
pub struct ChannelClient {
    rest: Rest,
    pace: Mutex<Pace>,
    /// Each is held by the call that has waited longest, so that calls go out in order.
    next_answer: Mutex<()>,
    next_background: Mutex<()>,
}

/// The right to make a call now.
pub(super) struct Turn(Priority);

impl ChannelClient {
    /// One that has made no call.
    pub fn new(rest: Rest) -> Self {
        Self {
            rest,
            pace: Mutex::default(),
            next_answer: Mutex::default(),
            next_background: Mutex::default(),
        }
    }

    /// Waits until a call may be made.
    pub(super) async fn turn(&self, priority: Priority) -> Turn {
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
                Ok(()) => return Turn(priority),
                Err(later) => sleep_until(later).await,
            }
        }
    }

    /// Posts a message. Returns how long the channel's next must wait.
    pub(super) async fn post(
        &self,
        turn: Turn,
        channel_id: ChannelId,
        body: Json,
    ) -> Result<Duration, RestError> {
        let request = Request::new(Route::ChannelMessages { channel_id }, LightMethod::Post);
        self.call(turn, request.body(Some(body?))).await
    }

    /// Reacts to a message. Returns how long the channel's next reaction must wait.
    pub(super) async fn react(
        &self,
        turn: Turn,
        (channel_id, message_id): (ChannelId, MessageId),
        reaction: Reaction,
    ) -> Result<Duration, RestError> {
        let emoji = ReactionType::Unicode(reaction.emoji().to_owned()).as_data();
        let route = Route::ChannelMessageReactionMe {
            channel_id,
            message_id,
            reaction: &emoji,
        };
        self.call(turn, Request::new(route, LightMethod::Put)).await
    }

    async fn call(
        &self,
        Turn(priority): Turn,
        request: Request<'_>,
    ) -> Result<Duration, RestError> {
        let mut attempt = 1;
        loop {
            let error = match self.rest.act(request.clone(), POLICY.timeout).await {
                Ok(wait) => return Ok(wait.min(LONGEST_WAIT)),
                Err(error) => error,
            };
            if let Some(wait) = error.hold_on_all_calls() {
                self.pace
                    .lock()
                    .await
                    .hold(Instant::now() + wait.min(LONGEST_WAIT));
            }
            match POLICY.pause(&error, attempt) {
                Some(pause) => sleep(pause).await,
                None => return Err(error),
            }
            attempt += 1;
            self.turn(priority).await;
        }
    }
}
