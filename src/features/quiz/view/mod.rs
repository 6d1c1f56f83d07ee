//! A quiz's public card and its end, and the private board, results and report.

pub mod board;
pub mod card;
pub mod report;
pub mod results;
mod wording;
