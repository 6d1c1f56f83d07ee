//! Matches, as members play them.

mod clock;
mod data;
mod lobby;
mod recount;
mod rounds;
