//! Sending the answers to typed guesses, with what permissions the bot has left.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use reqwest::StatusCode;
use serenity::all::{ChannelId, MessageId};
use tokio::time::sleep;

use super::{
    client::{ChannelClient, LONGEST_WAIT},
    outbox::{Answer, Outbox, Owed, Queue},
    pace::Priority,
};
use crate::{
    chat::{Message, Reaction},
    commands::Context,
    discord::{
        encode,
        error::{ErrorCode, RestError},
        fallback::{Audience, send_with_fallbacks},
    },
    ids,
    lock::lock,
    metrics::Metrics,
    text::Language,
};

/// How long the bot does not try again to reply or react where it was forbidden to. Discord blocks
/// an address that is refused too often.
const FORBIDDEN_FOR: Duration = Duration::from_mins(10);

/// Answers guesses, each channel's in the order in which they were played.
pub struct Answerer {
    context: Arc<Context>,
    client: Arc<ChannelClient>,
    metrics: Arc<Metrics>,
    outbox: Mutex<Outbox>,
    /// When each queue last had a reply or a reaction forbidden.
    forbidden: Mutex<HashMap<Queue, Instant>>,
}

impl Answerer {
    /// One with nothing to send.
    pub fn new(context: Arc<Context>, client: Arc<ChannelClient>, metrics: Arc<Metrics>) -> Self {
        Self {
            context,
            client,
            metrics,
            outbox: Mutex::default(),
            forbidden: Mutex::default(),
        }
    }

    /// Whether one more verdict could go out in a channel: it has room to wait, and no ban is known.
    pub fn can_answer(&self, channel: ChannelId) -> bool {
        !self.client.is_banned() && lock(&self.outbox).has_room(Queue::Verdicts(channel))
    }

    /// Has an answer sent after those that are waiting.
    pub fn answer(self: &Arc<Self>, channel: ChannelId, owed: Owed, answer: Answer) {
        let queue = match answer {
            Answer::Verdict(_) => Queue::Verdicts(channel),
            Answer::Reaction(_) => Queue::Reactions(channel),
        };
        let mut outbox = lock(&self.outbox);
        if !outbox.has_room(queue) {
            self.metrics.undelivered.inc();
        } else if outbox.push(queue, owed, answer) {
            tokio::spawn(Arc::clone(self).send_all(channel, queue));
        }
    }

    async fn send_all(self: Arc<Self>, channel: ChannelId, queue: Queue) {
        loop {
            let Some((guesses, answer)) = lock(&self.outbox).pop(queue, Instant::now()) else {
                return;
            };
            sleep(self.send(channel, guesses, answer).await).await;
        }
    }

    /// Returns how long its queue must wait before Discord will take the next.
    async fn send(&self, channel: ChannelId, guesses: Vec<Owed>, answer: Answer) -> Duration {
        let Some(&Owed {
            message: latest,
            language,
            ..
        }) = guesses.last()
        else {
            return Duration::ZERO;
        };
        let sent = match answer {
            Answer::Verdict(verdict) => self.reply(channel, latest, *verdict, language).await,
            Answer::Reaction(_) if self.is_forbidden(Queue::Reactions(channel)) => {
                self.metrics.undelivered.inc();
                return Duration::ZERO;
            }
            Answer::Reaction(reaction) => self.react(channel, latest, reaction).await,
        };
        match &sent {
            Ok(_) => guesses
                .iter()
                .for_each(|guess| self.metrics.answered(guess.arrived.elapsed())),
            Err(error) => {
                self.metrics.undelivered.inc_by(guesses.len() as u64);
                tracing::warn!(%error, "the answer to a typed guess was not delivered");
            }
        }
        sent.unwrap_or_else(|error| error.asked_wait().unwrap_or_default().min(LONGEST_WAIT))
    }

    async fn react(
        &self,
        channel: ChannelId,
        guess: MessageId,
        reaction: Reaction,
    ) -> Result<Duration, RestError> {
        let turn = self.client.turn(Priority::Answer).await;
        let sent = self.client.react(turn, (channel, guess), reaction).await;
        self.note_if_forbidden(Queue::Reactions(channel), &sent);
        sent
    }

    /// If a reply is refused, the verdict goes out as a message of its own, with as much of it as will
    /// pass. If the bot may not even post, typing is turned off there, or every guess would cost a try
    /// and get no verdict.
    async fn reply(
        &self,
        channel: ChannelId,
        guess: MessageId,
        verdict: Message,
        language: Language,
    ) -> Result<Duration, RestError> {
        let post = |message: Message, in_reply_to| async move {
            let turn = self.client.turn(Priority::Answer).await;
            let body = encode::post(&message, guess.to_string(), in_reply_to);
            self.client.post(turn, channel, body).await
        };
        let queue = Queue::Verdicts(channel);
        if !self.is_forbidden(queue) {
            let sent = post(verdict.clone(), Some((channel, guess))).await;
            let was_refused = self.note_if_forbidden(queue, &sent)
                || sent
                    .as_ref()
                    .is_err_and(|error| error.has_status(StatusCode::BAD_REQUEST));
            if !was_refused {
                return sent;
            }
        }
        let audience = Audience::Channel(language);
        let sent = send_with_fallbacks(&verdict, audience, |message| post(message, None)).await;
        if sent.as_ref().is_err_and(RestError::is_forbidden) {
            lock(&self.forbidden).remove(&queue);
            self.give_up(channel).await;
        }
        sent
    }

    async fn give_up(&self, channel: ChannelId) {
        let channel = ids::ChannelId(channel.get());
        match self
            .context
            .chat
            .give_up(&self.context.store, channel)
            .await
        {
            Ok(true) => tracing::warn!(
                channel = channel.0,
                "typed guesses are turned off in a channel where the bot may no longer post"
            ),
            Ok(false) => {}
            Err(error) => tracing::warn!(%error, "typed guesses could not be turned off"),
        }
    }

    fn is_forbidden(&self, queue: Queue) -> bool {
        let forbidden = lock(&self.forbidden);
        forbidden
            .get(&queue)
            .is_some_and(|at| at.elapsed() < FORBIDDEN_FOR)
    }

    /// Returns whether it was.
    fn note_if_forbidden(&self, queue: Queue, sent: &Result<Duration, RestError>) -> bool {
        let is_about_the_channel = |error: &RestError| {
            // A member who has blocked the bot takes no reaction, but everyone else still does.
            let is_about_one_member = error.has_code(ErrorCode::ReactionBlocked);
            error.has_code(ErrorCode::CannotReply)
                || (error.has_status(StatusCode::FORBIDDEN) && !is_about_one_member)
        };
        if !sent.as_ref().is_err_and(is_about_the_channel) {
            return false;
        }
        let mut forbidden = lock(&self.forbidden);
        forbidden.retain(|_, at| at.elapsed() < FORBIDDEN_FOR);
        forbidden.insert(queue, Instant::now());
        true
    }
}
