//! The coach: the review of a finished game, and the simulation of many.

pub mod commands;
#[cfg(test)]
pub mod tests;
pub mod view;

pub use commands::*;
