//! The built-in themes and servers' own packs, from which words and lots are drawn.
//!
//! A game holds its own copy of what was drawn, so that no later change to a pack changes it. A pack is
//! stored as it was typed, and is read again at each draw.

pub mod commands;
pub mod engine;
pub mod store;
#[cfg(test)]
pub mod tests;
pub mod view;

pub use commands::{pack::*, suggestions::*};

use crate::handler::Feature;

/// This feature's part in exports, erasures, exclusions and chores.
pub const FEATURE: Feature = Feature {
    export_server: Some(|db, export| Box::pin(store::export_server(db, export))),
    tidy: Some(|db, _| Box::pin(store::tidy(db))),
    ..Feature::NONE
};
