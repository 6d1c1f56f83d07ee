//! What a member wants in a match, and what comes of it.

use jiff::Timestamp;

use crate::game::{Puzzle, matches::Tries, prices::money::Money, themes::deck::DeckCard};

/// What a member wants in a match.
#[derive(Debug)]
pub enum MatchIntent {
    /// Bring a secret to its lobby.
    Bring(DeckCard),
    /// Leave the lobby.
    Start,
    /// End it early.
    Stop,
    /// Guess a round's word, or estimate its lot.
    Answer {
        round: u32,
        typed: String,
        /// When the answer reached the bot, which may be well before it reaches the database.
        sent_at: Timestamp,
    },
}

/// What came of an intent.
#[derive(Debug)]
pub enum MatchEvent {
    /// This secret waits in the lobby, perhaps in place of the member's earlier one.
    Brought {
        puzzle: Puzzle,
        is_replacement: bool,
    },
    /// The first round is due.
    Started,
    /// The match has ended.
    Stopped,
    /// The member has guessed. If they found the word, they have this place among its finders.
    Guessed { tries: Tries, place: Option<usize> },
    /// The member has made this estimate.
    Estimated(Money),
}
