//! The daily puzzle, and the post that tells a channel of it.

pub mod commands;
pub mod engine;
pub mod store;
#[cfg(test)]
pub mod tests;
pub mod view;

pub use commands::{post::*, puzzle::*};

use self::store::{messages, runs};
use crate::handler::Feature;

/// This feature's part in exports, erasures, exclusions and chores.
pub const FEATURE: Feature = Feature {
    export_member: Some(|db, account| Box::pin(runs::export_member(db, account))),
    erase_member: Some(|db, player, day| Box::pin(engine::erase_member(db, player, day))),
    erase_server: Some(|db, place, day| Box::pin(messages::erase_server(db, place, day))),
    tidy: Some(|db, world| Box::pin(engine::tidy(db, world))),
    reserved_words: Some(|db, world| Box::pin(engine::reserved_words(db, world))),
    ..Feature::NONE
};
