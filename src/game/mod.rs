//! The rules, as plain values. Time, randomness and the word lists are always arguments.

mod calendar;
pub mod daily;
pub mod daily_post;
pub mod daily_standings;
mod dressing;
mod foul;
mod kind;
pub mod label;
pub mod matches;
pub mod play;
pub mod prices;
pub mod review;
mod secret;
pub mod standings;
#[cfg(test)]
pub mod tests;
pub mod themes;
mod time_of_day;
pub mod words;

pub use calendar::Calendar;
pub use foul::{Foul, LetterFoul, SetupFoul};
pub use kind::Kind;
pub use play::feedback::{Feedback, Move, with_try_numbers};
pub use play::guess::{Attempt, Guess};
pub use play::judge::MoveContext;
pub use play::puzzle::{Answer, Puzzle};
pub use play::race::{RACERS_SHOWN, RaceSummary, Racer};
pub use play::rules::{Home, MOST_TRIES, Mode, Outcome, Rules, Seat, SecretSource, Team};
pub use play::settings::{COOLDOWNS, SecretPolicy, Settings};
pub use play::setup::{Draw, Rematch, Setup, StartContext};
pub use play::state::{Game, LegalMove};
pub use play::stop::{Disclosure, IDLE, Stopper};
pub use prices::range::PriceRange;
pub use secret::Secret;
pub use themes::catalogue::CatalogueLot;
pub use themes::theme::{BuiltInTheme, Theme, ThemeFoul};
pub use themes::theme_word::ThemeWord;
pub use time_of_day::TimeOfDay;
pub use words::vocabulary::RevealedWord;
pub use words::word_lists::{CommonWord, Lexicon, WordList, WordLists};

// Former paths and names, for the callers that still use them.
pub use play::{chat_guess, member_secret, saved};
pub use prices::{money, number, price, real_lot, simulation, theory};
pub use standings::{cap, leaderboard, ranking, record, scores};
pub use themes::deck;
pub use words::{anagram, phrase, word};
pub mod pack {
    pub use crate::game::themes::{pack::*, pack_line::*, pack_name::*};
}
