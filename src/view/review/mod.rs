//! The coach's review: plain words first, then the figures, then one piece of advice.

mod closing_in;
mod field;
mod price;
mod report;
mod team;
mod word;

pub use field::of_field;
pub use report::Report;
pub use team::of_team;
