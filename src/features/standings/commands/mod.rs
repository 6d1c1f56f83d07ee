//! `/leaderboard`, `/manage season` and `/stats`.

pub mod leaderboard;
pub mod season;
pub mod stats;
