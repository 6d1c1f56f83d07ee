//! One game in a channel, or in a member's private run: its start, its moves and its end.
//!
//! Only this feature's engine changes a game, and only `Game`'s own methods change its fields. Erasure is
//! the one exception: it deletes rows and clues in SQL.

pub mod commands;
pub mod engine;
pub mod store;
#[cfg(test)]
pub mod tests;
pub mod view;

pub use commands::{moves::*, start::*};

use self::{
    engine::ending,
    store::{erasure, export},
};
use crate::handler::Feature;

/// This feature's part in exports, erasures, exclusions and chores.
pub const FEATURE: Feature = Feature {
    export_member: Some(|db, account| Box::pin(export::export_member(db, account))),
    export_server: Some(|db, export| Box::pin(export::export_server(db, export))),
    erase_member: Some(|db, player, day| Box::pin(erasure::erase_member(db, player, day))),
    erase_server: Some(|db, place, day| Box::pin(erasure::erase_server(db, place, day))),
    sweep: Some(|db| Box::pin(erasure::sweep(db))),
    exclude_member: Some(|db, exclusion| Box::pin(ending::exclude_member(db, exclusion))),
    tidy: Some(|db, world| Box::pin(erasure::tidy(db, world))),
    ..Feature::NONE
};
