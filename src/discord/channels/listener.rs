//! A message's road: ignored if it is talk, and otherwise played, then replied or reacted to.
//!
//! Each channel has two lines. In the first its messages are judged, and in the second they are
//! answered, so that no guess is played late because Discord is slow to take the verdicts before it.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use serde_json::Value;
use serenity::model::channel;
use tokio::{runtime::Handle, sync::Semaphore, time::sleep};
use tokio_util::task::TaskTracker;

use super::{
    client::ChannelClient,
    lines::{Lines, Spot},
    message,
    pace::Priority,
};
use crate::{
    chat::{Message, Reaction, Visibility},
    commands::{self, ChatGuess, ChatOutcome, Context, PossibleGuess},
    discord::{encode, error::RestError, lock::lock, seen::Seen, throttle::Throttle},
    ids::{ChannelId, InteractionId},
    metrics::Metrics,
};

/// The most messages in hand. They have a bound of their own, so that no flood of them crowds out
/// an interaction.
const IN_HAND: usize = 1024;

/// Takes messages from the gateway, and sees the guesses among them answered.
pub struct Listener {
    context: Arc<Context>,
    client: Arc<ChannelClient>,
    metrics: Arc<Metrics>,
    /// The one that interactions count against too.
    throttle: Arc<Mutex<Throttle>>,
    seen: Mutex<Seen>,
    judging: Lines,
    answering: Lines,
    permits: Arc<Semaphore>,
    in_hand: TaskTracker,
    /// Where messages are handled, away from the shards' thread.
    handlers: Handle,
}

/// A guess that has been judged, and waits to be answered.
struct Judged {
    message: (ChannelId, InteractionId),
    outcome: ChatOutcome,
    spot: Spot,
}

impl Listener {
    /// An open listener, whose tasks run on the current runtime.
    pub fn new(
        context: Arc<Context>,
        client: Arc<ChannelClient>,
        metrics: Arc<Metrics>,
        throttle: Arc<Mutex<Throttle>>,
    ) -> Self {
        Self {
            context,
            client,
            metrics,
            throttle,
            seen: Mutex::default(),
            judging: Lines::default(),
            answering: Lines::default(),
            permits: Arc::new(Semaphore::new(IN_HAND)),
            in_hand: TaskTracker::new(),
            handlers: Handle::current(),
        }
    }

    /// Takes no more, and waits for those in hand to be answered.
    pub async fn drain(&self) {
        self.in_hand.close();
        self.in_hand.wait().await;
    }

    /// Takes a message that serenity has read. Where typing is off, this is all that it costs.
    pub fn hear(self: &Arc<Self>, message: &channel::Message) {
        let channel = message::channel(message.channel_id, message.guild_id);
        if self.context.chat.is_on(channel)
            && let Ok(json) = serde_json::to_value(message)
        {
            self.hear_json(&json);
        }
    }

    /// Takes any message. It does not wait, so messages join their line in the gateway's order.
    pub fn hear_json(self: &Arc<Self>, json: &Value) {
        let arrived = Instant::now();
        let request = message::decode(json).filter(|_| !self.in_hand.is_closed());
        let Some(message) = request.and_then(|it| PossibleGuess::of(&self.context, it)) else {
            return;
        };
        let permit = Arc::clone(&self.permits).try_acquire_owned().ok();
        let Some((permit, spot)) =
            permit.and_then(|it| Some((it, self.judging.join(message.channel().id)?)))
        else {
            self.metrics.dropped.inc();
            return;
        };
        let in_hand = self.in_hand.token();
        let listener = Arc::clone(self);
        self.handlers.spawn(async move {
            let Some(mut judged) = listener.judge(message, spot, arrived).await else {
                return;
            };
            let wait = listener.answer(&mut judged, arrived).await;
            drop((in_hand, permit));
            // Its spot holds the channel's next answer back until Discord will take it.
            sleep(wait).await;
        });
    }

    /// `None` if the message is no guess.
    async fn judge(
        &self,
        message: PossibleGuess,
        mut spot: Spot,
        arrived: Instant,
    ) -> Option<Judged> {
        spot.reach_front().await;
        let guess = match message.recognise(&self.context).await {
            Ok(guess) => guess?,
            Err(error) => {
                self.metrics.dropped.inc();
                tracing::warn!(%error, "a channel's game could not be read for a typed guess");
                return None;
            }
        };
        let request = guess.request();
        let name = commands::request_name(request);
        let message = (request.channel.id, request.id?);
        // A guess whose verdict has no room to wait is not played.
        let Some(spot) = self.answering.join(request.channel.id) else {
            self.metrics.dropped.inc();
            return None;
        };
        let outcome = self.play(guess, message.1).await;
        let took = arrived.elapsed();
        self.metrics.handled(name, outcome.into_str(), took);
        tracing::debug!(request = %name, outcome = %outcome.into_str(), ?took, "message");
        Some(Judged {
            message,
            outcome,
            spot,
        })
    }

    async fn play(&self, guess: ChatGuess, id: InteractionId) -> ChatOutcome {
        if !lock(&self.seen).insert(id) {
            return ChatOutcome::Duplicate;
        }
        if !lock(&self.throttle).admit(guess.request().member.id, Instant::now()) {
            return ChatOutcome::Refused(Some(Reaction::Wait));
        }
        guess.play(&self.context).await
    }

    /// Returns how long the channel's next answer must wait.
    async fn answer(&self, judged: &mut Judged, arrived: Instant) -> Duration {
        judged.spot.reach_front().await;
        let delivered = match &judged.outcome {
            ChatOutcome::Done(verdict) => self.reply(judged.message, verdict).await,
            ChatOutcome::Refused(Some(reaction)) => self.react(judged.message, *reaction).await,
            ChatOutcome::Failed => self.react(judged.message, Reaction::Fault).await,
            ChatOutcome::Refused(None) | ChatOutcome::Duplicate => return Duration::ZERO,
        };
        match delivered {
            Ok(wait) => {
                self.metrics.answered(arrived.elapsed());
                wait
            }
            Err(error) => {
                self.metrics.undelivered.inc();
                tracing::warn!(%error, "the answer to a typed guess was not delivered");
                Duration::ZERO
            }
        }
    }

    async fn react(
        &self,
        message: (ChannelId, InteractionId),
        reaction: Reaction,
    ) -> Result<Duration, RestError> {
        let turn = self.client.turn(Priority::Answer).await;
        self.client.react(turn, message, reaction).await
    }

    /// If the bot may no longer reply, the verdict's text goes out alone. If it may not even post,
    /// typing is turned off there, or every guess would cost a try and get no verdict.
    async fn reply(
        &self,
        (channel, id): (ChannelId, InteractionId),
        verdict: &Message,
    ) -> Result<Duration, RestError> {
        let post = async |message: &Message, in_reply_to| {
            let turn = self.client.turn(Priority::Answer).await;
            let body = encode::post(message, &id.to_string(), in_reply_to);
            self.client.post(turn, channel, body).await
        };
        let mut posted = post(verdict, Some(id)).await;
        if posted.as_ref().is_err_and(RestError::is_forbidden) {
            let plain = Message::new(Visibility::Public, &verdict.text);
            posted = post(&plain.buttons(verdict.buttons.clone()), None).await;
        }
        if posted.as_ref().is_err_and(RestError::is_forbidden) {
            self.give_up(channel).await;
        }
        posted
    }

    async fn give_up(&self, channel: ChannelId) {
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
}
