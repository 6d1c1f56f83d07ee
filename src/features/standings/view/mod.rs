//! Leaderboards, podiums and statistics.

pub mod leaderboard;
pub mod stats;
