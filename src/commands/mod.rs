//! The handlers. Each returns its response and sends nothing, so Discord, the console and the tests
//! share them.

mod again;
mod call;
mod chat_guesses;
mod confirm;
mod context;
mod daily;
mod daily_post;
mod daily_rank;
mod export;
mod failure;
mod fair_share;
mod guard;
mod handle;
mod heavy;
mod leaderboard;
mod look;
mod manage;
mod matches;
mod names;
mod options;
mod pack;
mod play;
mod review;
mod season;
mod secret;
mod share;
mod simulate;
mod start;
mod stats;
mod suggest;
mod table;
#[cfg(test)]
pub mod tests;

pub use chat_guesses::{
    channels::ChatAccess,
    guess::{ChatGuess, ChatOutcome, PossibleGuess},
};
pub use context::{Context, Environment};
pub use daily_post::due::{DuePost, PostOutcome, due_posts};
pub use handle::{Handled, handle, request_name};
pub use matches::turn::{Turn, reachable_matches, report_turn, stored_tokens, take_turn};
pub use table::specs;
