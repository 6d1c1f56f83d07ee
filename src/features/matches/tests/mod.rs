//! Matches, as members play them.

mod clock;
mod commands;
mod data;
mod lobby;
mod recount;
mod rounds;
