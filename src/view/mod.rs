//! From state and events to messages. Nothing here reads a clock or a database.

pub mod export;
pub mod help;
pub mod leaderboard;
pub mod manage;
pub mod ranked;
pub mod refusal;
pub mod season;
pub mod stats;
