//! The daily puzzle, its standings and its post.

pub mod post;
pub mod puzzle;
pub mod standings;
