//! The one piece of advice that a review gives.

use crate::game::prices::lot::PriceRange;

/// A piece of advice. Tries are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// This try was outside the range already known.
    StayInRange { at: u32, range: PriceRange },
    /// This try was the costliest, for being far from the middle.
    AimForTheMiddle { at: u32, best: u32 },
    /// The costliest guess was the one that won.
    LongShot { best: u32 },
    /// The guesses counted, as these three did. Halving would have played `halving`, and never takes more
    /// than `worst` tries on this range.
    StopCounting {
        example: [u32; 3],
        halving: Vec<u32>,
        worst: u32,
    },
    /// No try cost anything worth a mention.
    KeepHalving,
    /// This try could not be the word, given an earlier answer.
    CheckEarlierAnswers { at: u32 },
    /// The scores had left one of several words by this try, and it was not played.
    LookForTheWord { at: u32 },
    /// The letters make just one word, and tries went to other arrangements.
    LookForTheOnlyWord,
    /// The hint of this try ruled nothing out.
    HintToldNothing { at: u32 },
    /// The word was found at once.
    FirstTry,
    /// Every guess was possible.
    KeepChecking,
    /// Every guess was possible, but none was a real word, and the answer is one.
    TryRealWords,
}
