//! Reviews and simulations, as members ask for them.

pub mod reviews;
