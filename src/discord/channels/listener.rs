//! A message's road: ignored if it is talk, and otherwise played and handed on to be answered.
//!
//! No guess waits for the answer to the one before it, so a slow reply delays no move.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Mutex},
    time::Instant,
};

use serde_json::Value;
use serenity::all::{ChannelId, MessageId};
use tokio::sync::oneshot;
use tokio_util::task::TaskTracker;

use super::{
    client::ChannelClient,
    outbox::{Answer, Answerer, Owed},
};
use crate::{
    chat::Reaction,
    commands::{self, ChatGuess, ChatOutcome, Context, PossibleGuess},
    discord::{
        admission::{Seen, Throttle},
        decode,
    },
    ids::CommunityId,
    lock::lock,
    metrics::Metrics,
    quota::Quota,
};

/// The most messages that wait to be judged, in one server and in all. They have a bound of their own,
/// so that no flood of them crowds out an interaction.
const IN_HAND_PER_COMMUNITY: usize = 256;
const IN_HAND: usize = 1024;
/// The most messages in one channel's line, so that it leaves room for the other channels.
const LONGEST_LINE: usize = 100;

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
        context: &Arc<Context>,
        client: Arc<ChannelClient>,
        metrics: &Arc<Metrics>,
        throttle: Arc<Mutex<Throttle>>,
    ) -> Self {
        let answerer = Answerer::new(Arc::clone(context), client, Arc::clone(metrics));
        Self {
            context: Arc::clone(context),
            answerer: Arc::new(answerer),
            metrics: Arc::clone(metrics),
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
        let permit = self.permits.try_take(community);
        let Some(mut spot) = permit.as_ref().and_then(|_| self.lines.join(typed.channel)) else {
            self.metrics.dropped.inc();
            return;
        };
        let listener = Arc::clone(self);
        let handling = async move {
            spot.reach_front().await;
            if let Some(guess) = listener.recognise(message).await {
                let ids = (typed.channel, typed.id);
                listener.handle(guess, ids, arrived).await;
            }
            drop((spot, permit));
        };
        self.in_hand.spawn(handling);
    }

    async fn recognise(&self, message: PossibleGuess) -> Option<ChatGuess> {
        let _looking = self.looking.lock().await;
        let recognised = message.recognise(&self.context).await;
        recognised.unwrap_or_else(|error| {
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

/// A waiting line for each channel that has messages, so that they are judged in the order they came.
#[derive(Clone, Default)]
struct Lines(Arc<Mutex<HashMap<ChannelId, Line>>>);

#[derive(Default)]
struct Line {
    length: usize,
    /// Resolves when the last to have joined leaves.
    last: Option<oneshot::Receiver<()>>,
}

/// A place in a line. Dropping it lets the next one go, so it must first reach the front.
struct Spot {
    lines: Lines,
    channel: ChannelId,
    ahead: Option<oneshot::Receiver<()>>,
    _leaves: oneshot::Sender<()>,
}

impl Lines {
    /// Joins the end of a channel's line, unless it is full.
    fn join(&self, channel: ChannelId) -> Option<Spot> {
        let mut lines = lock(&self.0);
        let line = lines.entry(channel).or_default();
        if line.length == LONGEST_LINE {
            return None;
        }
        line.length += 1;
        let (leaves, has_left) = oneshot::channel();
        Some(Spot {
            lines: self.clone(),
            channel,
            ahead: line.last.replace(has_left),
            _leaves: leaves,
        })
    }
}

impl Spot {
    /// Waits until all those ahead have left.
    async fn reach_front(&mut self) {
        if let Some(ahead) = &mut self.ahead {
            // Nothing is ever sent: the wait ends when the sender is dropped.
            let _ = ahead.await;
        }
        self.ahead = None;
    }
}

impl Drop for Spot {
    fn drop(&mut self) {
        let mut lines = lock(&self.lines.0);
        if let Entry::Occupied(mut line) = lines.entry(self.channel) {
            line.get_mut().length -= 1;
            if line.get().length == 0 {
                line.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn each_waits_for_those_ahead_in_its_own_channel_and_an_empty_line_is_forgotten() {
        let lines = Lines::default();
        let join = |channel| lines.join(ChannelId::new(channel));
        let is_in_front = |spot: &mut Spot| spot.reach_front().now_or_never().is_some();
        let mut spots: Vec<Spot> = std::iter::from_fn(|| join(1)).collect();
        assert_eq!(spots.len(), LONGEST_LINE);
        assert!(is_in_front(&mut join(2).unwrap()));
        while !spots.is_empty() {
            assert!(!spots[1..].iter_mut().any(is_in_front));
            assert!(is_in_front(&mut spots.remove(0)));
        }
        assert!(lines.0.lock().unwrap().is_empty());
    }
}
