//! Sending the answers to typed guesses, with what permissions the bot has left. They wait in a queue
//! for each channel, since Discord takes about one message a second there.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use reqwest::StatusCode;
use serenity::all::{ChannelId, MessageId};
use tokio::time::sleep;
use tokio_util::task::task_tracker::TaskTrackerToken;

use super::client::{ChannelClient, LONGEST_WAIT, Priority};
use crate::{
    chat::{Message, Reaction},
    discord::{
        encode,
        error::{ErrorCode, RestError},
        fallback::{Addressee, send_with_fallbacks},
    },
    features::typing::commands::give_up_channel,
    handler::Context,
    ids,
    lock::lock,
    metrics::Metrics,
    text::Language,
};

/// The most verdicts that wait in a channel. Past this, its guesses are not played.
const MOST_VERDICTS: usize = 100;
/// The most reactions that wait in a channel. Past this, a guess that is refused gets none.
const MOST_REACTIONS: usize = 10;
/// Verdicts share a message once the first has waited this long, if over [`MERGE_ABOVE`] wait.
const MERGE_AFTER: Duration = Duration::from_secs(2);
const MERGE_ABOVE: usize = 5;
/// How long the bot does not try again to reply or react where it was forbidden to. Discord blocks
/// an address that is refused too often.
const FORBIDDEN_FOR: Duration = Duration::from_mins(10);

/// A guess that is waiting for its answer.
pub struct PendingGuess {
    /// The message that holds the guess.
    pub message: MessageId,
    /// The language of the game.
    pub language: Language,
    /// When the guess arrived.
    pub arrived: Instant,
    /// A clean stop waits until this is dropped.
    pub _in_progress: TaskTrackerToken,
}

/// What a guess gets.
pub enum GuessAnswer {
    /// A reply that says how the guess did.
    Verdict(Box<Message>),
    /// An emoji on a guess that was not played.
    Reaction(Reaction),
}

/// A channel's replies, or its reactions. Discord limits them apart, so neither waits for the other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Queue {
    Verdicts(ChannelId),
    Reactions(ChannelId),
}

/// The waiting answers. A queue is here for as long as a task is sending from it.
#[derive(Default)]
struct Outbox(HashMap<Queue, VecDeque<(PendingGuess, GuessAnswer)>>);

impl Outbox {
    fn has_room(&self, queue: Queue) -> bool {
        let most = match queue {
            Queue::Verdicts(_) => MOST_VERDICTS,
            Queue::Reactions(_) => MOST_REACTIONS,
        };
        self.0.get(&queue).map_or(0, VecDeque::len) < most
    }

    /// Adds an answer. True if its queue had no sender, and so needs one.
    fn push(&mut self, queue: Queue, pending: PendingGuess, answer: GuessAnswer) -> bool {
        let needs_a_sender = !self.0.contains_key(&queue);
        self.0
            .entry(queue)
            .or_default()
            .push_back((pending, answer));
        needs_a_sender
    }

    /// The next thing to send, with the guesses that it answers. `None` ends the sender's work.
    fn pop(&mut self, queue: Queue, now: Instant) -> Option<(Vec<PendingGuess>, GuessAnswer)> {
        let waiting = self.0.get_mut(&queue)?;
        let is_long = waiting.len() > MERGE_ABOVE;
        let Some((first, mut answer)) = waiting.pop_front() else {
            self.0.remove(&queue);
            return None;
        };
        let is_behind = is_long && now.duration_since(first.arrived) >= MERGE_AFTER;
        let mut guesses = vec![first];
        while is_behind
            && let Some((_, next)) = waiting.front()
            && let Some(both) = merge(&answer, next)
            && let Some((next, _)) = waiting.pop_front()
        {
            answer = both;
            guesses.push(next);
        }
        Some((guesses, answer))
    }
}

/// Two verdicts as one message, which has the later one's buttons. A card ends a game, so nothing
/// is added after one.
fn merge(first: &GuessAnswer, second: &GuessAnswer) -> Option<GuessAnswer> {
    let (GuessAnswer::Verdict(first), GuessAnswer::Verdict(second)) = (first, second) else {
        return None;
    };
    let text = format!("{}\n{}", first.text, second.text);
    if first.card.is_some() || text.encode_utf16().count() > Message::TEXT_LIMIT {
        return None;
    }
    let both = Message {
        text,
        ..Message::clone(second)
    };
    Some(GuessAnswer::Verdict(Box::new(both)))
}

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
    /// An answerer with nothing to send.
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
        !self.client.rest.is_banned() && lock(&self.outbox).has_room(Queue::Verdicts(channel))
    }

    /// Has an answer sent after those that are waiting.
    pub fn answer(
        self: &Arc<Self>,
        channel: ChannelId,
        pending: PendingGuess,
        answer: GuessAnswer,
    ) {
        let queue = match answer {
            GuessAnswer::Verdict(_) => Queue::Verdicts(channel),
            GuessAnswer::Reaction(_) => Queue::Reactions(channel),
        };
        let mut outbox = lock(&self.outbox);
        if !outbox.has_room(queue) {
            self.metrics.undelivered.inc();
        } else if outbox.push(queue, pending, answer) {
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

    /// Sends one answer, and returns how long its queue must wait before the next.
    async fn send(
        &self,
        channel: ChannelId,
        guesses: Vec<PendingGuess>,
        answer: GuessAnswer,
    ) -> Duration {
        let Some(latest) = guesses.last() else {
            return Duration::ZERO;
        };
        let sent = match answer {
            GuessAnswer::Verdict(verdict) => self.reply(channel, latest, *verdict).await,
            GuessAnswer::Reaction(_) if self.is_forbidden(Queue::Reactions(channel)) => {
                self.metrics.undelivered.inc();
                return Duration::ZERO;
            }
            GuessAnswer::Reaction(reaction) => {
                let sent = self.client.react((channel, latest.message), reaction).await;
                self.note_if_forbidden(Queue::Reactions(channel), &sent);
                sent
            }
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

    /// If a reply is refused, the verdict goes out as a message of its own, with as much of it as will
    /// pass. If the bot may not even post, typing is turned off there, or every guess would cost a try
    /// and get no verdict.
    async fn reply(
        &self,
        channel: ChannelId,
        guess: &PendingGuess,
        verdict: Message,
    ) -> Result<Duration, RestError> {
        let post = |message: Message, in_reply_to| async move {
            let permit = self.client.permit(Priority::Answer).await;
            let body = encode::post(&message, guess.message.to_string(), in_reply_to);
            let posted = self.client.post(permit, channel, (body, &[])).await;
            posted.map(|it| it.next_call_in)
        };
        let queue = Queue::Verdicts(channel);
        if !self.is_forbidden(queue) {
            let sent = post(verdict.clone(), Some((channel, guess.message))).await;
            let is_invalid = |error: &RestError| error.has_status(StatusCode::BAD_REQUEST);
            if !self.note_if_forbidden(queue, &sent) && !sent.as_ref().is_err_and(is_invalid) {
                return sent;
            }
        }
        let addressee = Addressee::Channel(guess.language);
        let sent = send_with_fallbacks(&verdict, addressee, |message| post(message, None)).await;
        if sent.as_ref().is_err_and(RestError::is_forbidden) {
            lock(&self.forbidden).remove(&queue);
            self.give_up(channel).await;
        }
        sent
    }

    async fn give_up(&self, channel: ChannelId) {
        let channel = ids::ChannelId(channel.get());
        let context = &self.context;
        match give_up_channel(context, channel).await {
            Ok(true) => tracing::warn!(
                channel = channel.0,
                "typed guesses are turned off in a channel where the bot may no longer post"
            ),
            Ok(false) => {}
            Err(error) => tracing::warn!(%error, "typed guesses could not be turned off"),
        }
    }

    fn is_forbidden(&self, queue: Queue) -> bool {
        let since = lock(&self.forbidden).get(&queue).copied();
        since.is_some_and(|at| at.elapsed() < FORBIDDEN_FOR)
    }

    /// Remembers a call that the channel's permissions forbade, and returns whether this was one.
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

#[cfg(test)]
mod tests {
    use tokio_util::task::TaskTracker;

    use super::*;
    use crate::chat::{Tone, Visibility};

    const QUEUE: Queue = Queue::Verdicts(ChannelId::new(1));

    /// The texts that go out for verdicts that have all waited so long. One that ends in `!` has a
    /// card.
    fn sent(texts: &[&str], waited: Duration) -> Vec<String> {
        let mut outbox = Outbox::default();
        let arrived = Instant::now();
        for (index, text) in texts.iter().enumerate() {
            let mut verdict = Message::new(Visibility::Public, *text);
            if text.ends_with('!') {
                verdict = verdict.card(Tone::Good, String::new(), String::new());
            }
            let pending = PendingGuess {
                message: MessageId::new(1),
                arrived,
                language: Language::ENGLISH,
                _in_progress: TaskTracker::new().token(),
            };
            assert_eq!(
                outbox.push(QUEUE, pending, GuessAnswer::Verdict(Box::new(verdict))),
                index == 0
            );
        }
        let mut sent = Vec::new();
        while let Some((_, GuessAnswer::Verdict(verdict))) = outbox.pop(QUEUE, arrived + waited) {
            sent.push(verdict.text);
        }
        assert!(outbox.0.is_empty());
        sent
    }

    #[test]
    fn verdicts_share_a_message_only_when_many_have_waited_long() {
        let six = ["1", "2", "3", "4", "5", "6"];
        assert_eq!(sent(&six, MERGE_AFTER / 2), six);
        assert_eq!(sent(&six[..5], MERGE_AFTER), six[..5]);
        assert_eq!(sent(&six, MERGE_AFTER), [six.join("\n")]);
    }

    #[test]
    fn a_shared_message_stops_at_a_card_and_at_discords_limit() {
        let texts = ["1", "2", "3!", "4", "5", "6"];
        assert_eq!(sent(&texts, MERGE_AFTER), ["1\n2\n3!", "4", "5", "6"]);
        let long = "🙂".repeat(300);
        let sent = sent(&[long.as_str(); 6], MERGE_AFTER);
        assert_eq!(sent[0].lines().count(), 3);
    }
}
