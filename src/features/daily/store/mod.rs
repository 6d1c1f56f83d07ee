//! The daily puzzle's words, runs, totals and posts.

pub mod runs;
pub mod totals;
