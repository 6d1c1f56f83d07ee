//! Quizzes, as their authors and their players meet them.

mod data;
mod ending;
pub mod helpers;
mod playing;
mod spelling;
