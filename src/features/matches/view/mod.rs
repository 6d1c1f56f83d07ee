//! A match's public pages, and what each player is told in private.

pub mod forms;
pub mod lobby;
pub mod names;
pub mod own;
pub mod pages;
pub mod panel;
pub mod podium;
pub mod refusal;
pub mod round;
pub mod standings;
pub mod teams;
