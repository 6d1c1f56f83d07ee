//! What the daily post and the weekly night share: a time in the server's zone, and going out once.

pub mod commands;
pub mod engine;
pub mod store;
#[cfg(test)]
pub mod tests;
pub mod view;

use crate::handler::Feature;

/// This feature's part in exports, erasures, exclusions and chores.
pub const FEATURE: Feature = Feature {
    erase_server: Some(|db, place, day| Box::pin(store::erase_server(db, place, day))),
    ..Feature::NONE
};
