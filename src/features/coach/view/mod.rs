//! Reviews and simulations, in words and in charts.

pub mod review;
pub mod simulation;
pub mod steps;
