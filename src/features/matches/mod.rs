//! Matches: timed rounds whose points add up.
//!
//! A match is not a run of games. Its rounds have their own tables, since they stay open after a finder,
//! take sealed estimates and count on no other leaderboard. They share the puzzles, the draws and the
//! judging of a guess.
//!
//! Members never open a round. Their presses store an answer and mark the match's page as stale. Whoever
//! can post then takes the turns: the bot in a task for each match, the console between two lines, and a
//! test after moving its clock.

pub mod commands;
pub mod engine;
pub mod store;
#[cfg(test)]
pub mod tests;
pub mod view;

pub use commands::{hosting::*, lobby::*, round::*};

use self::{
    engine::{clock, ending},
    store::{match_row, privacy},
};
use crate::handler::Feature;

/// This feature's part in exports, erasures, exclusions and chores.
pub const FEATURE: Feature = Feature {
    export_member: Some(|db, account| Box::pin(privacy::export_member(db, account))),
    export_server: Some(|db, export| Box::pin(privacy::export_server(db, export))),
    erase_member: Some(|db, player, day| Box::pin(privacy::erase_member(db, player, day))),
    sweep: Some(|db| Box::pin(privacy::sweep(db))),
    exclude_member: Some(|db, exclusion| Box::pin(ending::exclude_member(db, exclusion))),
    tidy: Some(|db, world| Box::pin(clock::tidy(db, world))),
    packs_in_use: Some(|db, place, _| Box::pin(match_row::packs_in_use(db, place))),
    ..Feature::NONE
};
