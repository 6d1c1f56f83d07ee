//! A message in the chat: ignored unless it is a guess, which is played and handed on to be answered.
//!
//! A channel keeps its order. Its messages wait in a line to be judged, and their answers then wait in
//! the outbox, so a slow reply delays no move.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Mutex},
    time::Instant,
};

use serenity::all::{ChannelId, MessageId};
use tokio::sync::oneshot;
use tokio_util::task::TaskTracker;

use super::{
    client::ChannelClient,
    outbox::{Answerer, GuessAnswer, PendingGuess},
};
use crate::{
    chat::Reaction,
    discord::{
        admission::{RecentIds, Throttle},
        decode,
    },
    features::typing::guess::{ChatGuess, ChatOutcome, PossibleGuess},
    handler::Context,
    ids::CommunityId,
    lock::lock,
    metrics::Metrics,
    quota::Quota,
    router,
};

/// The most messages that wait to be judged, in one server and in all. They have a bound of their own,
/// so that no flood of them crowds out an interaction.
const MOST_PER_COMMUNITY: usize = 256;
const MOST_IN_PROGRESS: usize = 1024;
/// The most messages in one channel's line, so that it leaves room for the other channels.
const LONGEST_LINE: usize = 100;

/// Takes messages from the gateway, and sees the guesses among them played.
pub struct Listener {
    context: Arc<Context>,
    answerer: Arc<Answerer>,
    metrics: Arc<Metrics>,
    /// The same throttle that interactions count against.
    throttle: Arc<Mutex<Throttle>>,
    seen: Mutex<RecentIds<MessageId>>,
    lines: WaitingLines,
    permits: Quota<CommunityId>,
    /// Messages are looked up one at a time, which always leaves a connection for the buttons.
    lookup_lock: tokio::sync::Mutex<()>,
    in_progress: TaskTracker,
}

impl Listener {
    /// A listener that accepts messages until it is drained.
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
            lines: WaitingLines::default(),
            permits: Quota::new(MOST_PER_COMMUNITY, MOST_IN_PROGRESS),
            lookup_lock: tokio::sync::Mutex::default(),
            in_progress: TaskTracker::new(),
        }
    }

    /// Accepts no more messages, and waits for those in progress to be answered.
    pub async fn drain(&self) {
        self.in_progress.close();
        self.in_progress.wait().await;
    }

    /// Takes a message's data. It does not wait, so messages join their line in the gateway's order.
    pub fn receive(self: &Arc<Self>, data: &str) {
        let arrived = Instant::now();
        let typed = decode::message(data).unwrap_or_else(|field| {
            self.metrics.dropped.inc();
            tracing::warn!(%field, "a message could not be read; if this goes on, upgrade the bot");
            None
        });
        let Some(typed) = typed.filter(|_| !self.in_progress.is_closed()) else {
            return;
        };
        let community = typed.request.channel.community();
        let Some(message) = PossibleGuess::of(&self.context, typed.request) else {
            return;
        };
        let permit = self.permits.try_take(community);
        let Some(mut place) = permit.as_ref().and_then(|_| self.lines.join(typed.channel)) else {
            self.metrics.dropped.inc();
            return;
        };
        let listener = Arc::clone(self);
        let handling = async move {
            place.reach_front().await;
            if let Some(guess) = listener.recognise(message).await {
                let ids = (typed.channel, typed.id);
                listener.handle(guess, ids, arrived).await;
            }
            drop((place, permit));
        };
        self.in_progress.spawn(handling);
    }

    async fn recognise(&self, message: PossibleGuess) -> Option<ChatGuess> {
        let _lookup_lock = self.lookup_lock.lock().await;
        let recognised = message.recognise(&self.context).await;
        recognised.unwrap_or_else(|error| {
            self.metrics.dropped.inc();
            self.context.database.note(&error);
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
        let name = router::request_name(guess.request());
        let language = guess.language();
        // A guess whose verdict could not go out is not played. During a ban, its reaction is what
        // finds out when the ban is over.
        let outcome = if self.answerer.can_answer(channel) {
            self.play(guess, message).await
        } else {
            ChatOutcome::Refused(Some(Reaction::Wait))
        };
        let took = arrived.elapsed();
        self.metrics.handled(name, outcome.into_str(), took);
        tracing::debug!(request = %name, outcome = %outcome.into_str(), ?took, "message");

        let answer = match outcome {
            ChatOutcome::Done(verdict) => GuessAnswer::Verdict(verdict),
            ChatOutcome::Refused(Some(reaction)) => GuessAnswer::Reaction(reaction),
            ChatOutcome::Failed => GuessAnswer::Reaction(Reaction::Fault),
            ChatOutcome::Refused(None) | ChatOutcome::Duplicate => return,
        };
        let pending = PendingGuess {
            message,
            arrived,
            language,
            _in_progress: self.in_progress.token(),
        };
        self.answerer.answer(channel, pending, answer);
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
struct WaitingLines(Arc<Mutex<HashMap<ChannelId, WaitingLine>>>);

#[derive(Default)]
struct WaitingLine {
    length: usize,
    /// Resolves when the last message to have joined leaves the line.
    last: Option<oneshot::Receiver<()>>,
}

/// A place in a line. Dropping it lets the next message go, so it must not be dropped before the front.
struct PlaceInLine {
    lines: WaitingLines,
    channel: ChannelId,
    ahead: Option<oneshot::Receiver<()>>,
    _leaves: oneshot::Sender<()>,
}

impl WaitingLines {
    /// Joins the end of a channel's line, unless it is full.
    fn join(&self, channel: ChannelId) -> Option<PlaceInLine> {
        let mut lines = lock(&self.0);
        let line = lines.entry(channel).or_default();
        if line.length == LONGEST_LINE {
            return None;
        }
        line.length += 1;
        let (leaves, has_left) = oneshot::channel();
        Some(PlaceInLine {
            lines: self.clone(),
            channel,
            ahead: line.last.replace(has_left),
            _leaves: leaves,
        })
    }
}

impl PlaceInLine {
    /// Waits until all those ahead have left.
    async fn reach_front(&mut self) {
        if let Some(ahead) = &mut self.ahead {
            // Nothing is ever sent: the wait ends when the sender is dropped.
            let _ = ahead.await;
        }
        self.ahead = None;
    }
}

impl Drop for PlaceInLine {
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
    fn each_message_waits_for_those_ahead_in_its_own_channel_and_an_empty_line_is_forgotten() {
        let lines = WaitingLines::default();
        let join = |channel| lines.join(ChannelId::new(channel));
        let is_in_front = |place: &mut PlaceInLine| place.reach_front().now_or_never().is_some();
        let mut places: Vec<PlaceInLine> = std::iter::from_fn(|| join(1)).collect();
        assert_eq!(places.len(), LONGEST_LINE);
        assert!(is_in_front(&mut join(2).unwrap()));
        while !places.is_empty() {
            assert!(!places[1..].iter_mut().any(is_in_front));
            assert!(is_in_front(&mut places.remove(0)));
        }
        assert!(lines.0.lock().unwrap().is_empty());
    }
}
