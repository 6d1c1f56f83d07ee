//! Who has played a round, and how far each has got.

use jiff::Timestamp;

use crate::{game::secret::Secret, ids::PlayerId};

/// The players of a round. Members who are excluded, or who have erased their data, are not in it.
#[derive(Debug, Default)]
pub struct Field {
    /// One for each member who has answered, in any order.
    pub entries: Vec<Entry>,
    /// Those who played or brought either of the two rounds before this one.
    pub regulars: Vec<PlayerId>,
}

/// One member's part in a round.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Our id for them.
    pub player: PlayerId,
    /// Their display name.
    pub name: String,
    /// How far they have got.
    pub effort: Effort,
    /// When they found the word, ran out or first estimated. The count of the match's answers until
    /// then settles ties.
    pub done: Option<(Timestamp, u32)>,
}

/// How far a member has got in a round.
#[derive(Clone, Debug)]
pub enum Effort {
    /// They have missed, and have tries left.
    Searching,
    /// They have found the word.
    Found,
    /// They have missed with every try.
    OutOfTries,
    /// This is their latest estimate, in cents. It is sealed until the round closes.
    Estimated(Secret<u64>),
}

impl Effort {
    /// Whether the round need not wait for them any longer.
    pub fn is_done(&self) -> bool {
        !matches!(self, Self::Searching)
    }
}

impl Field {
    /// Those who have found the word or made an estimate, from the first.
    pub fn arrivals(&self) -> Vec<&Entry> {
        let has_arrived =
            |entry: &&Entry| matches!(entry.effort, Effort::Found | Effort::Estimated(_));
        let mut arrivals: Vec<&Entry> = self.entries.iter().filter(has_arrived).collect();
        arrivals.sort_by_key(|entry| entry.done);
        arrivals
    }
}
