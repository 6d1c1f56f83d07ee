//! A stand-in for Discord on loopback: its REST routes, its gateway, and its members.
//!
//! It is written from Discord's documentation, refuses what Discord would refuse, and records each
//! refusal as a violation. Every wait is woken by an event, and panics with a reason after
//! [`WAIT_TIMEOUT`].
//!
//! ```no_run
//! # async fn play() {
//! use standin::{Discord, json};
//!
//! let discord = Discord::start().await;
//! let _bot = discord.bot("target/debug/devinette").spawn();
//! discord.ready().await;
//!
//! let alice = discord.user(1, "Alice");
//! let board = alice.command("prix start", json!({"max": 8})).await.reply().await;
//! let form = alice.press(&board, "Guess").await.form();
//! alice.submit(&form, &["4"]).await;
//! discord.assert_clean();
//! # }
//! ```

mod acting;
mod bot;
mod channel;
mod config;
mod faults;
mod gateway;
mod guild;
mod message;
mod refusal;
mod rest;
mod rules;
mod server;
mod state;
mod uploads;

pub use acting::{Answer, Field, Form, Interaction, Pending, Place, Said, User};
pub use bot::{Bot, Launch};
pub use channel::{Sighting, Watcher};
pub use config::{APPLICATION_ID, CHANNEL, Config, GUILD, TOKEN, WAIT_TIMEOUT, intent, permission};
pub use faults::{Fault, Route};
pub use gateway::{Delivery, Identify};
pub use guild::Role;
pub use message::{Button, File, Message};
pub use serde_json::{Value, json};
pub use server::{Call, Discord};
