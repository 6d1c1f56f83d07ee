//! All the SQL. Writes go through one writer, and reads have their own connections.

pub mod chat_channels;
pub mod daily;
pub mod daily_data;
pub mod daily_posts;
pub mod daily_standings;
pub mod drafts;
pub mod erasure;
pub mod export;
mod game_row;
pub mod games;
pub mod history;
pub mod matches;
pub mod play_erasure;
mod puzzle_columns;
pub mod races;
pub mod results;
pub mod standings_export;
pub mod tables;
