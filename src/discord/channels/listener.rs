//! A message's road: ignored if it is talk, and otherwise played and handed on to be answered.
//!
//! No guess waits for the answer to the one before it, so a slow reply delays no move.

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

use serde_json::Value;
use serenity::all::{ChannelId, MessageId};
use tokio_util::task::TaskTracker;

use super::{
    answerer::Answerer,
    client::ChannelClient,
    lines::Lines,
    outbox::{Answer, Owed},
};
use crate::{
    chat::Reaction,
    commands::{self, ChatGuess, ChatOutcome, PossibleGuess},
    discord::{decode, seen::Seen, throttle::Throttle},
    handler::Context,
    ids::CommunityId,
    lock::lock,
    metrics::Metrics,
    quota::Quota,
};

/// The most messages that wait to be judged, in one server and in all. They have a bound of their own,
/// so that no flood of them crowds out an interaction.
const IN_HAND_PER_COMMUNITY: usize = 256;
const IN_HAND: usize = 1024;

/// Takes messages from the gateway, and sees the guesses among them played.
pub struct Listener {
    context: Arc<Context>,
    answerer: Arc<Answerer>,
    metrics: Arc<Metrics>,
    /// The one that interactions count against too.
    throttle: Arc<Mutex<Throttle>>,
    seen: Mutex<Seen<MessageId>>,
    lines: Lines,
    permits: Quota<CommunityId>,
    /// Messages are looked up one at a time, which always leaves a connection for the buttons.
    looking: tokio::sync::Mutex<()>,
    in_hand: TaskTracker,
}

impl Listener {
    /// An open listener.
    pub fn new(
        context: Arc<Context>,
        client: Arc<ChannelClient>,
        metrics: Arc<Metrics>,
        throttle: Arc<Mutex<Throttle>>,
    ) -> Self {
        let answerer = Answerer::new(Arc::clone(&context), client, Arc::clone(&metrics));
        Self {
            context,
            answerer: Arc::new(answerer),
            metrics,
            throttle,
            seen: Mutex::default(),
            lines: Lines::default(),
            permits: Quota::new(IN_HAND_PER_COMMUNITY, IN_HAND),
            looking: tokio::sync::Mutex::default(),
            in_hand: TaskTracker::new(),
        }
    }

    /// Takes no more, and waits for those in hand to be answered.
    pub async fn drain(&self) {
        self.in_hand.close();
        self.in_hand.wait().await;
    }

    /// Takes a message's data. It does not wait, so messages join their line in the gateway's order.
    pub fn hear(self: &Arc<Self>, data: &Value) {
        let arrived = Instant::now();
        let typed = decode::message(data).unwrap_or_else(|field| {
            self.metrics.dropped.inc();
            tracing::warn!(%field, "a message could not be read; if this goes on, upgrade the bot");
            None
        });
        let Some(typed) = typed.filter(|_| !self.in_hand.is_closed()) else {
            return;
        };
        let community = typed.request.channel.community();
        let Some(message) = PossibleGuess::of(&self.context, typed.request) else {
            return;
        };
        let Some(permit) = self.permits.try_take(community) else {
            self.metrics.dropped.inc();
            return;
        };
        let Some(mut spot) = self.lines.join(typed.channel) else {
            self.metrics.dropped.inc();
            return;
        };
        let listener = Arc::clone(self);
        let handling = async move {
            spot.reach_front().await;
            if let Some(guess) = listener.recognise(message).await {
                listener
                    .handle(guess, (typed.channel, typed.id), arrived)
                    .await;
            }
            drop((spot, permit));
        };
        self.in_hand.spawn(handling);
    }

    async fn recognise(&self, message: PossibleGuess) -> Option<ChatGuess> {
        let _looking = self.looking.lock().await;
        message
            .recognise(&self.context)
            .await
            .unwrap_or_else(|error| {
                self.metrics.dropped.inc();
                self.context.store.note(&error);
                tracing::warn!(%error, "a channel's game could not be read for a typed guess");
                None
            })
    }

    async fn handle(
        &self,
        guess: ChatGuess,
        (channel, message): (ChannelId, MessageId),
        arrived: Instant,
    ) {
        let name = commands::request_name(guess.request());
        let language = guess.language();
        // A guess whose verdict could not go out is not played. During a ban, its reaction is what
        // finds out when that is over.
        let outcome = if self.answerer.can_answer(channel) {
            self.play(guess, message).await
        } else {
            ChatOutcome::Refused(Some(Reaction::Wait))
        };
        let took = arrived.elapsed();
        self.metrics.handled(name, outcome.into_str(), took);
        tracing::debug!(request = %name, outcome = %outcome.into_str(), ?took, "message");

        let answer = match outcome {
            ChatOutcome::Done(verdict) => Answer::Verdict(verdict),
            ChatOutcome::Refused(Some(reaction)) => Answer::Reaction(reaction),
            ChatOutcome::Failed => Answer::Reaction(Reaction::Fault),
            ChatOutcome::Refused(None) | ChatOutcome::Duplicate => return,
        };
        let owed = Owed {
            message,
            arrived,
            language,
            _in_hand: self.in_hand.token(),
        };
        self.answerer.answer(channel, owed, answer);
    }

    async fn play(&self, guess: ChatGuess, message: MessageId) -> ChatOutcome {
        if !lock(&self.seen).insert(message) {
            return ChatOutcome::Duplicate;
        }
        if !lock(&self.throttle).admit(guess.request().member.id, Instant::now()) {
            return ChatOutcome::Refused(Some(Reaction::Wait));
        }
        guess.play(&self.context).await
    }
}
