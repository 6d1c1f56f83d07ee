//! The features.

pub mod play;
pub mod themes;
