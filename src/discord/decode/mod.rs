//! From Discord's events to our requests.
//!
//! Only the fields that the bot uses are read. A library's models would give up on a whole event
//! over any field that Discord has dropped or changed, and its member would get no answer.

mod command;
mod event;
mod form;
mod interaction;
mod message;
mod parts;

pub use event::read;
pub use interaction::{Caller, caller, interaction};
pub use message::message;
