//! The rules, as plain values. Time, randomness and the word lists are always arguments.
//!
//! To add a kind of game, give its rules a folder here, and a variant in [`Kind`] and [`Puzzle`].
//! The compiler then lists what needs a rule, a column or a board, which leads to new variants of
//! `Attempt`, `Feedback`, `SavedInput`, `Answer`, `Review` and `Reasoning`. Modes, stops, replays
//! and the overall standings come for free. The compiler does not find the rest:
//!
//! - a migration for its columns, which also widens the checks on `games.kind` and `results.kind`;
//! - its commands, and its variant of `LeaderboardSubject` for a leaderboard of its own;
//! - a case in each `$kind` and `$subject` message of the language files;
//! - its rounds in a match: a variant of `Games`, its points and its pages;
//! - its four columns at the end of `standings.csv`;
//! - what a bare guess means in the console.

mod calendar;
pub mod daily;
mod foul;
mod kind;
pub mod matches;
pub mod play;
pub mod prices;
pub mod quiz;
pub mod review;
pub mod roles;
pub mod schedule;
mod secret;
pub mod standings;
#[cfg(test)]
pub mod tests;
pub mod themes;
pub mod typed_text;
pub mod words;
pub mod zones;

pub use crate::languages::Lexicon;
pub use calendar::{Calendar, TimeOfDay};
pub use foul::{Foul, LetterFoul, SetupFoul};
pub use kind::Kind;
pub use play::{
    judge::MoveContext,
    moves::{Attempt, Feedback, LegalMove, Move, Spelling, with_try_numbers},
    puzzle::{Answer, Guess, Puzzle},
    rules::{Home, MOST_TRIES, Mode, Outcome, Rules, RunKind, Seat, Team},
    settings::{COOLDOWNS, SecretPolicy, Settings},
    setup::{Draw, Rematch, Setup, StartContext},
    state::{Game, RACERS_SHOWN, RaceSummary, Racer},
    stop::{Disclosure, Stopper},
};
pub use prices::lot::PriceRange;
pub use secret::{Secret, SecretSource};
pub use themes::{
    deck::CatalogueLot,
    theme::{BuiltInTheme, Theme, ThemeFoul},
};
pub use words::{
    lists::{CommonWord, ThemeWord, WordList, WordLists},
    revealed::RevealedWord,
};
