//! The features.

pub mod daily;
pub mod play;
pub mod themes;
