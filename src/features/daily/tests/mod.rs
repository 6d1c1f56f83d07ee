//! The daily puzzle and its post, as members and moderators use them.

mod post;
pub mod puzzle;
mod standings;
