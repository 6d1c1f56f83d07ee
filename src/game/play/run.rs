//! One member's private run through stored puzzles, each of which is an ordinary game. The daily puzzle
//! is such a run.
//!
//! Everyone faces the same puzzles on the same terms, so no hint can be asked for.

use std::{ops::Range, sync::Arc};

use jiff::Timestamp;

use super::{
    moves::{Feedback, LegalMove},
    puzzle::Puzzle,
    rules::{Mode, Rules, Seat, Team},
    state::Game,
};
use crate::{
    game::secret::SecretSource,
    ids::{PlayerId, RunId, UserId},
};

/// A run's terms and its finished games. The game in hand is loaded apart, as any game is.
#[derive(Clone, Debug)]
pub struct Run {
    /// Our id for the run.
    pub id: RunId,
    /// The member who plays it.
    pub player: PlayerId,
    /// From the time at which it can first be played to its deadline.
    pub open: Range<Timestamp>,
    /// How many puzzles it has.
    pub length: u32,
    /// The tries for each puzzle.
    pub tries: u32,
    /// After this many misses, a word's first letter is placed for free.
    pub misses_before_free_letter: u32,
    /// The games before the one in hand. They are all over.
    pub earlier: Vec<Arc<Game>>,
}

/// Why the game in hand cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunFoul {
    /// The run is not open. After its deadline, its answers may be public knowledge.
    Closed,
    /// That game is over, so its button is an old one.
    GameOver,
}

impl Run {
    /// Every game reached, in order.
    pub fn games<'a>(&'a self, in_hand: &'a Game) -> impl Iterator<Item = &'a Game> {
        self.earlier.iter().map(Arc::as_ref).chain([in_hand])
    }

    /// Whether the game in hand is the last, and is over.
    pub fn is_finished(&self, in_hand: &Game) -> bool {
        in_hand.number() == self.length && !in_hand.is_live()
    }

    /// The number of the puzzle that follows the earlier ones, from 1.
    pub fn next_number(&self) -> u32 {
        self.earlier.last().map_or(1, |last| last.number() + 1)
    }

    /// Checks that the game in hand can be played.
    pub fn check_playable(&self, in_hand: &Game, now: Timestamp) -> Result<(), RunFoul> {
        if !self.open.contains(&now) {
            return Err(RunFoul::Closed);
        }
        if !in_hand.is_live() {
            return Err(RunFoul::GameOver);
        }
        Ok(())
    }

    /// The rules of one of its puzzles, for its member, who reads this language.
    pub fn rules(&self, puzzle: Puzzle, user: UserId, language: &str) -> Rules {
        Rules {
            puzzle,
            mode: Mode::Together,
            max_tries: Some(self.tries),
            starter: Seat {
                player: self.player,
                user: Some(user),
            },
            source: SecretSource::Drawn,
            theme: None,
            opponent: None,
            note: None,
            language: language.to_owned(),
        }
    }

    /// The free move that places a word's first letter, if the word has had enough misses for it.
    pub fn free_letter(&self, word: &Game) -> Option<LegalMove> {
        let mut moves = word.moves_of(Team::Channel);
        let has_one = moves.any(|played| matches!(played.feedback, Feedback::Hint { .. }));
        let is_earned = word.tries_used(Team::Channel) >= self.misses_before_free_letter;
        if has_one || !is_earned || !word.is_live() {
            return None;
        }
        Some(LegalMove {
            feedback: word.rules().puzzle.anagram()?.hint_at(0)?,
            is_free: true,
            at: word.last_activity(),
        })
    }
}
