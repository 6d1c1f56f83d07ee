//! The daily puzzle and its post, as members and moderators use them.

pub mod post;
pub mod puzzle;
pub mod standings;
