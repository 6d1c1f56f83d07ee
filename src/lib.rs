//! Devinette: a Discord bot with two guessing games, and a console that plays them too.
//!
//! The product is the `devinette` binary, and [`main`] is all that this library offers.
//! `docs/architecture.md` has the map of its modules.

mod chat;
mod cli;
mod config;
mod console;
mod db;
mod discord;
mod features;
mod game;
mod handler;
mod ids;
mod languages;
mod lock;
mod logging;
mod lots;
mod metrics;
mod ops;
mod quota;
mod router;
#[cfg(test)]
mod tests;
mod text;
mod ui;
mod words;

pub use cli::main;
