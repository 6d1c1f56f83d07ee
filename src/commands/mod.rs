//! The handlers. Each returns its response and sends nothing, so Discord, the console and the tests
//! share them.

mod again;
pub mod chat_guesses;
mod confirm;
mod daily;
mod daily_post;
pub mod duties;
mod export;
pub mod games;
mod handle;
mod leaderboard;
mod manage;
mod matches;
mod pack;
mod play;
mod review;
mod season;
mod secret;
mod simulate;
mod start;
mod stats;
mod suggest;
mod table;
#[cfg(test)]
pub mod tests;

pub use chat_guesses::{
    channels::{give_up_channel, reload_channels},
    guess::{ChatGuess, ChatOutcome, PossibleGuess},
};
pub use daily_post::due::{DuePost, PostOutcome, due_posts};
pub use handle::{Handled, handle, request_name};
pub use matches::turn::{Turn, reachable_matches, report_turn, stored_tokens, take_turn};
pub use table::specs;
