//! The life cycle of a match.

pub mod access;
pub mod answers;
pub mod clock;
pub mod ending;
pub mod hosting;
pub mod lobby;
pub mod schedule;
