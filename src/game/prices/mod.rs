//! Prices: reading them, the lots to guess, and the computer that plays them.

pub mod money;
pub mod number;
pub mod price;
pub mod range;
pub mod real_lot;
pub mod simulation;
pub mod theory;
