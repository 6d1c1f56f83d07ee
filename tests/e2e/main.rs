//! The real binary, against the stand-in for Discord.

#![cfg(unix)]
#![allow(
    clippy::expect_used,
    clippy::panic,
    clippy::unwrap_used,
    reason = "a test fails by panicking"
)]

mod evening;
mod health;
mod member;
mod stage;

mod automod;
mod boards;
mod chat_guesses;
mod chat_setup;
mod console;
mod crashes;
mod crowds;
mod daily_post;
mod data;
mod delivery;
mod disk;
mod duplicates;
mod games;
mod gateway;
mod hosting;
mod lost_files;
mod match_delivery;
mod matches;
mod modes;
mod network;
mod payloads;
mod reports;
mod secrecy;
mod settings;
mod shards;
mod shutdown;
mod startup;
mod themes;
mod tour;
mod unanswerable;
mod upgrades;
