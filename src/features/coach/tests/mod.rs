//! Reviews and simulations, as members ask for them.

mod consistency;
mod reviews;
