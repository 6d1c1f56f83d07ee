//! Exports and erasures, as members use them.

pub mod members;
