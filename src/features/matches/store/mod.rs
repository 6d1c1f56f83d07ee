//! Matches, their rounds, and the answers and points of their players.

pub mod clocks;
pub mod entries;
pub mod match_row;
pub mod points;
pub mod privacy;
pub mod results;
pub mod rounds;
pub mod seats;
pub mod teams;
pub mod tokens;
