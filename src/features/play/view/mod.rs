//! Boards, verdicts and forms.

pub mod board;
pub mod buttons;
pub mod events;
pub mod forms;
pub mod notice;
pub mod refusal;
pub mod verdict;
