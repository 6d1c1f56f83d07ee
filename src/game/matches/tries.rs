//! One member's answers in a round: tries at a word, or an estimate of a lot.

use jiff::Timestamp;

use super::{
    foul::MatchFoul,
    round::{Effort, Round},
};
use crate::{
    game::{
        play::{
            moves::{LegalMove, Move},
            puzzle::SavedMove,
        },
        prices::money::{Money, read_typed_money},
        words::lists::WordLists,
    },
    ids::PlayerId,
};

/// Each member's tries at a word.
pub const TRIES: u32 = 7;
/// The highest estimate. It is far above any lot, so that it tells nothing.
pub const MOST_ESTIMATE: u32 = 1_000_000_000;

/// One member's guesses at a round's word, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Tries(Vec<Move>);

impl Tries {
    /// Guesses as they were saved. `None` if one does not fit the round's word.
    pub fn restore(round: &Round, saved: Vec<SavedMove>) -> Option<Self> {
        let moves = saved.into_iter().map(|it| it.replay(&round.secret.puzzle));
        moves.collect::<Option<_>>().map(Self)
    }

    /// The guesses, each with its feedback.
    pub fn moves(&self) -> &[Move] {
        &self.0
    }

    /// The tries that they have spent.
    pub fn used(&self) -> u32 {
        self.0.iter().filter(|played| !played.is_free).count() as u32
    }

    /// How far they have got.
    pub fn effort(&self) -> Effort {
        if self.0.last().is_some_and(|last| last.feedback.wins()) {
            Effort::Found
        } else if self.used() >= TRIES {
            Effort::OutOfTries
        } else {
            Effort::Searching
        }
    }

    /// Checks that they may guess again.
    pub fn check_more(&self) -> Result<(), MatchFoul> {
        match self.effort() {
            Effort::Found => Err(MatchFoul::AlreadyFound),
            Effort::OutOfTries => Err(MatchFoul::OutOfTries),
            Effort::Searching | Effort::Estimated(_) => Ok(()),
        }
    }

    /// The move that a guess makes, for [`Self::play`], or why it is refused.
    pub fn judge(
        &self,
        round: &Round,
        typed: &str,
        at: Timestamp,
        words: &WordLists,
    ) -> Result<LegalMove, MatchFoul> {
        let anagram = round.secret.puzzle.anagram().ok_or(MatchFoul::OtherKind)?;
        self.check_more()?;
        let guess = anagram.read_guess(typed).map_err(MatchFoul::Letters)?;
        let legal = anagram.judge(guess, round.secret.source(), words, at);
        let legal = legal.map_err(MatchFoul::Letters)?;
        if self.0.iter().any(|it| it.feedback == legal.feedback) {
            return Err(MatchFoul::Repeat);
        }
        Ok(legal)
    }

    /// Plays a move.
    pub fn play(&mut self, legal: LegalMove, player: PlayerId) {
        self.0.push(legal.by(player));
    }
}

/// Reads an estimate of a round's lot, which is in that lot's currency.
pub fn read_estimate(round: &Round, typed: &str) -> Result<Money, MatchFoul> {
    let lot = round.secret.puzzle.real_lot().ok_or(MatchFoul::OtherKind)?;
    lot.check_currency(typed)
        .map_err(MatchFoul::OtherCurrency)?;
    let cents = read_typed_money(typed).ok_or(MatchFoul::BadEstimate)?.cents;
    if !(1..=Money::whole(MOST_ESTIMATE).cents).contains(&cents) {
        return Err(MatchFoul::BadEstimate);
    }
    Ok(round.in_its_currency(cents))
}
