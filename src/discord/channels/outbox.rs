//! The answers that wait for each channel. Discord takes about one message a second there, and a
//! busy game can make verdicts faster than that.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use serenity::all::{ChannelId, MessageId};
use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::{
    chat::{Message, Reaction},
    text::Language,
};

/// The most verdicts that wait in a channel. Past this, its guesses are not played.
const MOST_VERDICTS: usize = 100;
/// The most reactions that do. Past this, a guess that is refused gets none.
const MOST_REACTIONS: usize = 10;
/// Verdicts share a message once the first has waited this long, and more than this many wait.
const PATIENCE: Duration = Duration::from_secs(2);
const BACKLOG: usize = 5;

/// A guess that is owed an answer.
pub struct Owed {
    /// Its message.
    pub message: MessageId,
    /// The language of its game.
    pub language: Language,
    /// When it came.
    pub arrived: Instant,
    /// A clean stop waits until this is dropped.
    pub _in_hand: TaskTrackerToken,
}

/// What a guess gets.
pub enum Answer {
    /// A reply.
    Verdict(Box<Message>),
    /// A reaction.
    Reaction(Reaction),
}

/// A channel's replies, or its reactions. Discord limits them apart, so neither waits for the other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Queue {
    /// Its replies.
    Verdicts(ChannelId),
    /// Its reactions.
    Reactions(ChannelId),
}

/// The queues that have a sender at work.
#[derive(Default)]
pub struct Outbox(HashMap<Queue, VecDeque<(Owed, Answer)>>);

impl Outbox {
    /// Whether a queue takes one more.
    pub fn has_room(&self, queue: Queue) -> bool {
        let most = match queue {
            Queue::Verdicts(_) => MOST_VERDICTS,
            Queue::Reactions(_) => MOST_REACTIONS,
        };
        self.0
            .get(&queue)
            .is_none_or(|waiting| waiting.len() < most)
    }

    /// Adds an answer. True if its queue had no sender, and so needs one.
    pub fn push(&mut self, queue: Queue, owed: Owed, answer: Answer) -> bool {
        let needs_a_sender = !self.0.contains_key(&queue);
        self.0.entry(queue).or_default().push_back((owed, answer));
        needs_a_sender
    }

    /// The next thing to send, with the guesses that it answers. `None` ends the sender's work.
    pub fn pop(&mut self, queue: Queue, now: Instant) -> Option<(Vec<Owed>, Answer)> {
        let waiting = self.0.get_mut(&queue)?;
        let is_long = waiting.len() > BACKLOG;
        let Some((first, mut answer)) = waiting.pop_front() else {
            self.0.remove(&queue);
            return None;
        };
        let is_behind = is_long && now.duration_since(first.arrived) >= PATIENCE;
        let mut guesses = vec![first];
        while is_behind
            && let Some(both) = waiting
                .front()
                .and_then(|(_, next)| together(&answer, next))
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
fn together(first: &Answer, second: &Answer) -> Option<Answer> {
    let (Answer::Verdict(first), Answer::Verdict(second)) = (first, second) else {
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
    Some(Answer::Verdict(Box::new(both)))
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
            let owed = Owed {
                message: MessageId::new(1),
                arrived,
                language: Language::ENGLISH,
                _in_hand: TaskTracker::new().token(),
            };
            assert_eq!(
                outbox.push(QUEUE, owed, Answer::Verdict(Box::new(verdict))),
                index == 0
            );
        }
        let mut sent = Vec::new();
        while let Some((_, Answer::Verdict(verdict))) = outbox.pop(QUEUE, arrived + waited) {
            sent.push(verdict.text);
        }
        assert!(outbox.0.is_empty());
        sent
    }

    #[test]
    fn verdicts_share_a_message_only_when_many_have_waited_long() {
        let six = ["1", "2", "3", "4", "5", "6"];
        assert_eq!(sent(&six, PATIENCE / 2), six);
        assert_eq!(sent(&six[..5], PATIENCE), six[..5]);
        assert_eq!(sent(&six, PATIENCE), [six.join("\n")]);
    }

    #[test]
    fn a_shared_message_stops_at_a_card_and_at_discords_limit() {
        let texts = ["1", "2", "3!", "4", "5", "6"];
        assert_eq!(sent(&texts, PATIENCE), ["1\n2\n3!", "4", "5", "6"]);
        let long = "🙂".repeat(300);
        let sent = sent(&[long.as_str(); 6], PATIENCE);
        assert_eq!(sent[0].lines().count(), 3);
    }
}
