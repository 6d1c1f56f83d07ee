//! A server's settings and exclusions. They are stored with its place, since every request reads them.

pub mod commands;
#[cfg(test)]
pub mod tests;
pub mod view;

pub use commands::*;
