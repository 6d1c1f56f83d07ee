//! Conversations with the whole application, on a real database, with a clock moved by hand and a
//! seed.

// What the tests stand on.

mod anagram;
mod cap;
pub mod chat_guesses;
mod coach;
mod crowds;
pub mod daily;
mod daily_post;
mod daily_standings;
mod definitions;
mod fairness;
mod free_moves;
mod matches;
mod messages;
mod moderation;
mod modes;
mod privacy;
mod prix;
mod recount;
mod seasons;
mod standings;
mod tries;
