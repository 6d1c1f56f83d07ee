//! Quizzes, their questions, and each member's go at them.

pub mod privacy;
pub mod quizzes;
pub mod runs;
