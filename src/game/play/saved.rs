//! A game as it is kept between two requests. Feedback is not kept: the rules work it out again.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{
    feedback::{Feedback, Move},
    puzzle::Puzzle,
    race::RaceSummary,
    rules::{Home, Outcome, Rules},
};
use crate::{
    game::words::word::Word,
    ids::{GameId, PlayerId},
};

/// What a game is from its start.
#[derive(Clone, Debug)]
pub struct Header {
    /// What its buttons call it.
    pub id: GameId,
    /// Where it is played.
    pub home: Home,
    /// Its number in its channel or its series, from 1.
    pub number: u32,
    /// What was chosen for it.
    pub rules: Rules,
    /// When it started.
    pub started_at: Timestamp,
}

/// What has happened in a game since its start.
#[derive(Default)]
pub struct History {
    /// The moves, oldest first. Of a race, only those of the racer that it is loaded for.
    pub moves: Vec<SavedMove>,
    /// The field, if it is a race.
    pub race: RaceSummary,
    /// How it ended, if it has.
    pub outcome: Option<Outcome>,
    /// The display names of those that its board may show.
    pub names: BTreeMap<PlayerId, String>,
}

/// A move without its feedback.
pub struct SavedMove {
    /// Its place among all the game's moves, from 1.
    pub number: u32,
    /// The player who made it.
    pub player: PlayerId,
    /// What they spent the try on.
    pub input: SavedInput,
    /// Whether it cost no try.
    pub is_free: bool,
    /// The time at which it was judged.
    pub at: Timestamp,
}

/// What a try was spent on.
pub enum SavedInput {
    /// A guess at a word.
    Word(Word),
    /// A guess at a price.
    Price(u32),
    /// A hint that revealed this position, counted from 0.
    Hint(usize),
}

impl SavedMove {
    /// The move with its feedback. `None` if it is no move of this puzzle.
    pub(in super::super) fn replay(self, puzzle: &Puzzle) -> Option<Move> {
        let feedback: Feedback = match (puzzle, self.input) {
            (Puzzle::Anagram(anagram), SavedInput::Word(guess)) => anagram.score(guess),
            (Puzzle::Anagram(anagram), SavedInput::Hint(position)) => anagram.hint_at(position)?,
            (Puzzle::Prix(lot), SavedInput::Price(guess)) => lot.score(guess),
            (Puzzle::RealLot(lot), SavedInput::Price(guess)) => lot.score(guess),
            (Puzzle::Anagram(_) | Puzzle::Prix(_) | Puzzle::RealLot(_), _) => return None,
        };
        Some(Move {
            player: self.player,
            feedback,
            is_free: self.is_free,
            at: self.at,
        })
    }
}
