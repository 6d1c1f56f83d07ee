//! Leaderboards, statistics and seasons, as members read them.

mod leaderboards;
mod recount;
mod seasons;
