//! The commands that start a game, and those that play it.

pub mod moves;
pub mod start;
