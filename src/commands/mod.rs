//! The handlers. Each returns its response and sends nothing, so Discord, the console and the tests
//! share them.

pub mod chat_guesses;
mod confirm;
pub mod duties;
mod export;
pub mod games;
pub mod handle;
mod leaderboard;
mod manage;
pub mod matches;
mod review;
mod season;
mod simulate;
mod stats;
pub mod table;
#[cfg(test)]
pub mod tests;

pub use chat_guesses::guess::{ChatGuess, ChatOutcome, PossibleGuess};
pub use handle::{Handled, handle, request_name};
pub use matches::turn::{Turn, reachable_matches, report_turn, stored_tokens, take_turn};
pub use table::specs;
