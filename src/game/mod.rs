//! The rules, as plain values. Time, randomness and the word lists are always arguments.

mod calendar;
pub mod daily;
pub mod daily_post;
pub mod daily_standings;
mod foul;
mod kind;
pub mod matches;
pub mod play;
pub mod prices;
pub mod review;
mod secret;
pub mod standings;
#[cfg(test)]
pub mod tests;
pub mod themes;
pub mod typed_text;
pub mod words;

pub use calendar::{Calendar, TimeOfDay};
pub use foul::{Foul, LetterFoul, SetupFoul};
pub use kind::Kind;
pub use play::{
    judge::MoveContext,
    moves::{Attempt, Feedback, LegalMove, Move, with_try_numbers},
    puzzle::{Answer, Guess, Puzzle},
    rules::{Home, MOST_TRIES, Mode, Outcome, Rules, Seat, Team},
    settings::{COOLDOWNS, SecretPolicy, Settings},
    setup::{Draw, Rematch, Setup, StartContext},
    state::{Game, RACERS_SHOWN, RaceSummary, Racer},
    stop::{Disclosure, IDLE, Stopper},
};
pub use prices::lot::PriceRange;
pub use secret::{Secret, SecretSource};
pub use themes::{
    deck::CatalogueLot,
    theme::{BuiltInTheme, Theme, ThemeFoul},
};
pub use words::{
    lists::{CommonWord, Lexicon, ThemeWord, WordList, WordLists},
    revealed::RevealedWord,
};

// Former paths and names, for the callers that still use them.
pub use play::{judge as chat_guess, member_secret};
pub use prices::{
    lot as price, lot as real_lot, money, money as number, simulation, simulation as theory,
};
pub use standings::{
    leaderboard, leaderboard as ranking, totals as record, worth as cap, worth as scores,
};
pub use themes::deck;
pub use typed_text as label;
pub use words::{anagram, word};
pub mod pack {
    pub use crate::game::themes::{pack::*, theme::*};
}
pub mod phrase {
    pub use crate::game::words::word::{Layout, PHRASE_LENGTHS as LENGTHS};
}
pub mod saved {
    pub use crate::game::play::{puzzle::*, state::*};
}
