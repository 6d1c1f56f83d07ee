//! Games, as members play them.

pub mod anagram;
pub mod cap;
pub mod crowds;
pub mod definitions;
pub mod fairness;
pub mod free_moves;
pub mod messages;
pub mod modes;
pub mod prix;
pub mod tries;
