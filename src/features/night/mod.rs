//! The weekly night: a moderator's lobby that the bot posts by itself.

pub mod commands;
pub mod engine;
pub mod store;
#[cfg(test)]
pub mod tests;
pub mod view;

pub use commands::*;

use crate::handler::Feature;

/// This feature's one duty.
pub const FEATURE: Feature = Feature {
    packs_in_use: Some(|db, place, _| Box::pin(store::packs_in_use(db, place))),
    ..Feature::NONE
};
