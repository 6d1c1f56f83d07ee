//! The daily puzzle's words, runs, totals and posts.

pub mod messages;
pub mod runs;
pub mod totals;
