//! Discord's side: logging in, registering the commands, and carrying requests and responses.
//!
//! Serenity 0.12 runs the gateway and builds the calls. We read the events and send the calls:
//!
//! | Serenity, left alone | What the bot does | Where |
//! |---|---|---|
//! | Drops an event that it cannot parse | Reads raw events, and only the fields it uses | `decode/` |
//! | Drops a form's `context` | Marks the id of a form in a DM with the bot | `encode.rs` |
//! | Loses the text of a field in a Label | Sends fields in rows, or apologises | `encode.rs` |
//! | Has no retries that honour `DISCORD_API_BASE` | Sends each `Request` itself | `rest.rs` |
//! | Handles events in any order | Gives each shard one thread | `gateway/session.rs` |
//! | Falls back on Discord's real gateway | Uses `ShardManager` alone | `gateway/session.rs` |
//! | Reconnects with no pause or budget | Keeps the URL locked | `gateway/watchdog.rs` |
//! | Stays on a dead socket | Sends a ping, whose failure ends the shard | `gateway/watchdog.rs` |
//! | Logs whole events and URLs | Logs no library's line | `../logging.rs` |
//!
//! `deny.toml` explains the advisories that serenity brings.

mod admission;
mod application;
mod attachments;
mod channels;
mod clock;
mod decode;
mod deliver;
mod encode;
mod error;
mod fallback;
mod fatal;
mod gateway;
mod intake;
mod matches;
mod races;
mod register;
mod rest;
mod retry;
mod webhook;

pub use application::{Application, GatewayAdvice, LOGIN_RESERVE, MESSAGE_CONTENT_SWITCH};
pub use attachments::connect_files;
pub use channels::{ChannelClient, Crowner, Editor, Poster, RoleClient};
pub use fatal::DiscordError;
pub use gateway::{Gateway, probe as probe_gateway};
pub use intake::Intake;
pub use register::register;
pub use rest::Rest;
