//! Quizzes: a daily puzzle that someone chose, with its results, its end and its report.
//!
//! Each member's go is a private run, whose questions `play` plays as ordinary games. Its score is kept up
//! to date at each move, so a guess reads nothing of the other members. Nothing has to happen at the
//! deadline: a quiz is over as soon as the clock says so, and whoever can post then announces it.

pub mod commands;
pub mod engine;
mod sheet;
pub mod store;
#[cfg(test)]
pub mod tests;
pub mod view;

pub use commands::*;

use self::{
    engine::reporting,
    store::{privacy, quizzes},
};
use crate::handler::Feature;

/// This feature's part in exports, erasures and chores. An excluded member is left out as results are read.
pub const FEATURE: Feature = Feature {
    export_member: Some(|db, account| Box::pin(privacy::export_member(db, account))),
    export_server: Some(|db, export| Box::pin(reporting::export_server(db, export))),
    erase_member: Some(|db, player, _| Box::pin(privacy::erase_member(db, player))),
    sweep: Some(|db| Box::pin(privacy::sweep(db))),
    tidy: Some(|db, world| Box::pin(privacy::tidy(db, world.now))),
    packs_in_use: Some(|db, place, now| Box::pin(quizzes::packs_in_use(db, place, now))),
    ..Feature::NONE
};
