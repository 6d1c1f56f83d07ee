//! From state and events to messages. Nothing here reads a clock or a database.

mod board;
mod buttons;
mod chart;
pub mod daily;
mod definition;
mod escape;
mod events;
pub mod export;
pub mod forms;
pub mod help;
pub mod leaderboard;
mod length;
mod localizer;
pub mod manage;
mod markdown;
pub mod matches;
mod misread;
mod moves;
mod notice;
pub mod pack;
pub mod pack_report;
mod placeholder;
mod price;
pub mod ranked;
mod reader;
pub mod refusal;
pub mod review;
pub mod season;
pub mod sheets;
pub mod simulation;
pub mod stats;
pub mod table;
pub mod theme;
mod verdict;

pub use localizer::Localizer;
pub use reader::Reader;
