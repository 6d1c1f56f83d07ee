//! Leaderboards, statistics and seasons, as members read them.

pub mod leaderboards;
pub mod recount;
pub mod seasons;
