//! Typed guesses, as members and moderators use them.

pub mod guesses;
