//! `/daily`, `/manage daily`, and the posts and edits that are due.

pub mod edits;
pub mod post;
pub mod puzzle;
