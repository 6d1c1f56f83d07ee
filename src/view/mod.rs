//! From state and events to messages. Nothing here reads a clock or a database.

pub mod board;
mod buttons;
pub mod chat_guesses;
pub mod daily;
pub mod daily_post;
mod definition;
pub mod events;
pub mod export;
pub mod forms;
pub mod help;
pub mod leaderboard;
pub mod manage;
pub mod matches;
mod misread;
mod moves;
mod notice;
mod placeholder;
pub mod ranked;
pub mod refusal;
pub mod review;
pub mod season;
pub mod simulation;
pub mod stats;
mod verdict;
