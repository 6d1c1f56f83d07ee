//! The role that the winners of a weekly night have until the next.
//!
//! The database says who should have it, and whoever can reach Discord makes it so, apart from any match.
//! Giving or taking a role twice does no harm, so a change stays owed until it is known to have been made.

pub mod commands;
pub mod engine;
pub mod store;
pub mod view;

pub use commands::*;

use crate::handler::Feature;

/// This feature's part in exports, erasures, exclusions and chores.
pub const FEATURE: Feature = Feature {
    export_member: Some(|db, account| Box::pin(store::export_member(db, account))),
    erase_member: Some(|db, player, day| Box::pin(store::erase_member(db, player, day))),
    erase_server: Some(|db, place, day| Box::pin(store::erase_server(db, place, day))),
    exclude_member: Some(|db, exclusion| Box::pin(store::exclude_member(db, exclusion))),
    ..Feature::NONE
};
