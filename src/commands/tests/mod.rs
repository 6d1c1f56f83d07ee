//! Conversations with the whole application, on a real database, with a clock moved by hand and a
//! seed.

// What the tests stand on.
mod actor;
mod answer;
mod conversation;
mod evening;
pub mod stage;
mod transcript;

mod anagram;
mod arbitrary;
mod cap;
mod chat_guesses;
mod coach;
mod crowds;
pub mod daily;
mod daily_post;
mod daily_standings;
mod decency;
mod definitions;
mod fairness;
mod free_moves;
mod lots;
mod matches;
mod messages;
mod moderation;
mod modes;
mod neighbours;
mod packs;
mod privacy;
mod prix;
mod promises;
mod recount;
mod seasons;
mod standings;
mod structure;
mod suggestions;
mod themes;
mod tries;
mod written_answers;
