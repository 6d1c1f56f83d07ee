//! Matches, as members play them.

pub mod clock;
pub mod data;
pub mod lobby;
pub mod recount;
pub mod rounds;
