//! Matches, as members play them.

mod clock;
mod commands;
mod crowds;
mod data;
mod hosting;
mod lobby;
mod recount;
mod rounds;
mod teams;
mod waiting;
