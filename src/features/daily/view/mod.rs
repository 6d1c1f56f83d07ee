//! The daily puzzle's board, its standings and its post.

pub mod post;
pub mod puzzle;
