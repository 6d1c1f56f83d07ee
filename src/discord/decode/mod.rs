//! From Discord's events to our requests.
//!
//! Only the fields that the bot uses are read. Serenity's models give up on a whole event
//! over any field that Discord has dropped or changed, and its member would get no answer.

mod command;
mod dispatch;
mod event;
mod form;
mod interaction;
mod message;
mod parts;

pub use dispatch::{Dispatch, dispatch};
pub use interaction::{Caller, Received, caller, interaction};
pub use message::message;
