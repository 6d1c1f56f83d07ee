//! Leaderboards, statistics and seasons. Each game writes its own results, and this feature reads them.

pub mod commands;
pub mod store;
#[cfg(test)]
pub mod tests;
pub mod view;

pub use commands::{leaderboard::*, season::*, stats::*};

use crate::handler::Feature;

/// This feature's part in exports, erasures, exclusions and chores.
pub const FEATURE: Feature = Feature {
    export_server: Some(|db, export| Box::pin(store::export_server(db, export))),
    ..Feature::NONE
};
