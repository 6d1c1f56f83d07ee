//! Guesses typed in the chat.
//!
//! Ordinary chat is never stored. A message is a guess only if its channel, its shape and the live game all
//! allow it, and only then does it count against the throttle and reach the writer.
//!
//! A message does not say that it is in a thread. So `play` records each thread in which a game is on, and
//! that thread is listened to until its games are over.

pub mod commands;
pub mod guess;
pub mod store;
#[cfg(test)]
pub mod tests;
pub mod view;

pub use commands::*;

use crate::handler::Feature;

/// This feature's part in exports, erasures, exclusions and chores.
pub const FEATURE: Feature = Feature {
    erase_server: Some(|db, place, day| Box::pin(store::erase_server(db, place, day))),
    tidy: Some(|db, world| Box::pin(store::tidy(db, world))),
    ..Feature::NONE
};
