//! The real binary, against the stand-in for Discord: whole games and matches, faults and the host's
//! commands. It runs in a zone where it is noon, so that no day turns.
//!
//! | To | Run |
//! |---|---|
//! | check what CI checks | `.ci/run` |
//! | accept changed snapshots | `INSTA_UPDATE=always cargo test`, then read the diff |
//! | also validate every body against [Discord's spec] | `DISCORD_OPENAPI=/path/to/openapi.json cargo test` |
//! | also replay payloads that Discord really sent | `DISCORD_PAYLOADS=/path/to/folder cargo test --test e2e -- --ignored` |
//! | kill the bot 500 times rather than 20 | `DEVINETTE_SOAK_KILLS=500 cargo test --test e2e kill` |
//! | check licences and advisories | `cargo deny check advisories licenses sources` |
//! | see the messages as Discord would show them | `tests/render/render.js`, whose first lines say how |
//!
//! [Discord's spec]: https://github.com/discord/discord-api-spec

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
mod home;
mod hosting;
mod lost_files;
mod match_delivery;
mod matches;
mod modes;
mod network;
mod night;
mod payloads;
mod quiz;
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
