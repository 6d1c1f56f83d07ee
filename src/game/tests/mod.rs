//! The rules against known answers, and seeded properties.

mod coach;
pub mod helpers;
mod reading;
mod rules;
