//! Exports and erasures, for a member or for a server. Each feature adds its own part to them.
//!
//! Only `players` holds a member's Discord id, and only `members` a name. Every other table refers to a
//! player, who is nobody once those two are erased.

pub mod commands;
pub mod store;
#[cfg(test)]
pub mod tests;
pub mod view;

pub use commands::*;

use crate::handler::Feature;

/// This feature's part in exports, erasures, exclusions and chores.
pub const FEATURE: Feature = Feature {
    export_member: Some(|db, account| Box::pin(store::export_member(db, account))),
    tidy: Some(|db, world| Box::pin(store::tidy(db, world))),
    ..Feature::NONE
};
