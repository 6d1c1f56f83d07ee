//! Leaderboards, podiums and statistics.

pub mod leaderboard;
pub mod overview;
pub mod stats;
