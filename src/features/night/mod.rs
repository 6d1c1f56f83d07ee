//! The weekly night: a moderator's lobby that the bot posts by itself.

pub mod commands;
pub mod engine;
pub mod store;
#[cfg(test)]
pub mod tests;
pub mod view;

pub use commands::*;
