//! The life cycle of a match.

pub mod apply;
pub mod clock;
pub mod ending;
pub mod schedule;
