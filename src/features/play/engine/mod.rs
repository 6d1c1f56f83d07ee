//! The life cycle of a game, from an intent to stored changes and events.

pub mod apply;
pub mod ending;
pub mod start;
pub mod table;
