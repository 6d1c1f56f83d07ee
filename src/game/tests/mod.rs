//! The rules against known answers, and seeded properties.

mod coach;
mod games;
pub mod helpers;
mod reading;
mod rules;
mod stops;
