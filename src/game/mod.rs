//! The rules, as plain values. Time and randomness are always arguments.

pub mod anagram;
pub mod arrangements;
pub mod daily;
mod judge;
pub mod price;
pub mod review;
mod secret;
pub mod simulation;
pub mod standings;
mod state;
#[cfg(test)]
pub mod tests;
pub mod word;

pub use judge::{Attempt, Foul, MOST_TRIES, MoveContext, Stopper};
pub use secret::Secret;
pub use state::{Answer, Feedback, Game, Kind, Mode, Move, Outcome, Puzzle, Rules, Seat, Stop};
