//! Games, as members play them.

mod anagram;
mod cap;
mod crowds;
mod definitions;
mod easy;
mod fairness;
mod free_moves;
mod messages;
mod modes;
mod prix;
mod tries;
