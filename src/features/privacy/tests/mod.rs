//! Exports and erasures, as members use them.

mod members;
mod tables;
