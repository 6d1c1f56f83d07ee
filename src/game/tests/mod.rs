//! The rules against known answers, and seeded properties.

mod coach;
mod entries;
pub mod games;
pub mod helpers;
mod lists;
mod packs;
mod reading;
mod real_lots;
mod rules;
mod stops;
