//! The features.

pub mod coach;
pub mod daily;
pub mod matches;
pub mod moderation;
pub mod play;
pub mod privacy;
pub mod standings;
pub mod themes;
pub mod typing;
