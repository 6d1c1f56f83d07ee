//! One member's private run through stored puzzles, each of which is an ordinary game. The daily puzzle
//! and a quiz are such runs.
//!
//! Everyone faces the same puzzles on the same terms, so no hint can be asked for.
//!
//! Another kind of run is a variant of `RunKind` and a column of `games`. It fills in a `Run` and calls
//! `apply_in_run`, as `quiz/engine/playing.rs` does. `router/games.rs` then passes it its games' buttons.

use std::ops::Range;

use jiff::Timestamp;

use super::{
    moves::{Feedback, LegalMove},
    puzzle::Puzzle,
    rules::{Mode, Rules, RunKind, Seat, Team},
    state::Game,
};
use crate::{
    game::{
        kind::Kind, prices::lot::REAL_LOT_TRIES, secret::SecretSource, themes::theme::Theme,
        words::anagram::DEFAULT_TRIES,
    },
    ids::{PlayerId, RunId, UserId},
};

/// After this many misses, a word's first letter is placed for free.
pub const MISSES_BEFORE_FREE_LETTER: u32 = 3;

/// A run's terms. The game in hand is loaded apart, as any game is.
#[derive(Clone, Debug)]
pub struct Run {
    /// Our id for the run.
    pub id: RunId,
    /// What it is a run through.
    pub kind: RunKind,
    /// The member who plays it.
    pub player: PlayerId,
    /// From the time at which it can first be played to its deadline.
    pub open: Range<Timestamp>,
    /// How many puzzles it has.
    pub length: u32,
    /// What its puzzles were drawn from.
    pub theme: Option<Theme>,
    /// Whether its words are a spelling test.
    pub is_spelling: bool,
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
    /// Whether the game in hand is the last, and is over.
    pub fn is_finished(&self, in_hand: &Game) -> bool {
        in_hand.number() == self.length && !in_hand.is_live()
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
    pub fn rules(
        &self,
        puzzle: Puzzle,
        clue: Option<String>,
        user: UserId,
        language: &str,
    ) -> Rules {
        let tries = match puzzle.kind() {
            Kind::Anagram => DEFAULT_TRIES,
            Kind::Prix => REAL_LOT_TRIES,
        };
        Rules {
            is_spelling: self.is_spelling && puzzle.kind() == Kind::Anagram,
            is_easy: false,
            puzzle,
            mode: Mode::Together,
            max_tries: Some(tries),
            starter: Seat {
                player: self.player,
                user: Some(user),
            },
            source: SecretSource::Drawn,
            theme: self.theme.clone(),
            opponent: None,
            note: clue,
            language: language.to_owned(),
        }
    }

    /// The free move that places a word's first letter, if the word has had enough misses for it.
    pub fn free_letter(word: &Game) -> Option<LegalMove> {
        let mut moves = word.moves_of(Team::Channel);
        let has_one = moves.any(|played| matches!(played.feedback, Feedback::Hint { .. }));
        let is_earned = word.tries_used(Team::Channel) >= MISSES_BEFORE_FREE_LETTER;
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
