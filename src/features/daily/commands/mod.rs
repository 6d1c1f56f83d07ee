//! `/daily`, `/manage daily`, and the posts that are due.

pub mod post;
pub mod puzzle;
