//! Matches, with the clock moved by hand.

mod clock;
mod data;
mod lobby;
mod recount;
mod rounds;
