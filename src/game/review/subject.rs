//! Which games may be reviewed.

use crate::game::{
    foul::Foul,
    play::{puzzle::Puzzle, state::Game},
    prices::price::Lot,
    words::{anagram::Anagram, word::LENGTHS},
};

/// A puzzle that the coach has a method for.
pub(super) enum Subject {
    Word(Anagram),
    Price(Lot),
}

impl Subject {
    /// A review gives the answer away, so there is none until everyone may see that.
    pub(super) fn of(game: &Game) -> Result<Self, Foul> {
        if game.answer().is_none() {
            return Err(Foul::AnswerHidden);
        }
        match &game.rules().puzzle {
            Puzzle::Anagram(anagram) if anagram.shuffled.len() > *LENGTHS.end() => {
                Err(Foul::TooLongToReview)
            }
            Puzzle::Anagram(anagram) => Ok(Self::Word(anagram.clone())),
            Puzzle::Prix(lot) => Ok(Self::Price(lot.clone())),
            Puzzle::RealLot(_) => Err(Foul::NoReviewOfLots),
        }
    }
}

impl Game {
    /// Whether anyone can be given a review of this game.
    pub fn has_a_review(&self) -> bool {
        self.move_count() > 0 && Subject::of(self).is_ok()
    }
}
