//! A match: its public pages, and what each player is told in private.

pub mod forms;
mod lobby;
pub mod own;
mod page;
mod parts;
mod podium;
pub mod points;
mod refusal;
mod result;
mod round;

pub use own::{event, stop_question};
pub use page::page;
pub(super) use refusal::refusal;
