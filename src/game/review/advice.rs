//! The one thing to take from a game.

use crate::game::range::PriceRange;

/// A piece of advice. Tries are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// This try was outside the range already known.
    StayInRange { at: usize, range: PriceRange },
    /// This try was far from the middle.
    AimForTheMiddle { at: usize, best: u32 },
    /// Every try split the range well.
    KeepHalving,
    /// This try could not be the word, given an earlier one.
    CheckEarlierAnswers { at: usize, against: usize },
    /// After this try a single dictionary word was left, and it was not played next.
    LookForTheWord { at: usize },
    /// Every guess was possible, and the word was found.
    KeepChecking,
    /// Every guess was possible, but the word was not found.
    TryRealWords,
}
