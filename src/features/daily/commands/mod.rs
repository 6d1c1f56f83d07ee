//! `/daily`, `/manage daily`, and the posts that are due.

pub mod due;
pub mod post;
pub mod puzzle;
