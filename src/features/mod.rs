//! The features.

pub mod themes;
