//! Prices: reading them, the lots to guess, and the computer that plays them.

pub mod currency;
pub mod lot;
pub mod money;
pub mod simulation;
