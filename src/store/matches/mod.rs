//! Matches, their rounds, and the answers and points of their players.

pub mod entries;
pub mod erasure;
pub mod export;
pub mod match_row;
pub mod results;
pub mod rounds;
pub mod tokens;

pub use match_row::{insert, live_ids, live_in, load, pack_of, save, unfinished_before};
