//! From Discord's events to our requests.
//!
//! Only the fields that the bot uses are read. Serenity's models give up on a whole event
//! over any field that Discord has dropped or changed, and its member would get no answer.

mod event;
mod input;
mod interaction;
mod message;
mod permissions;

pub use event::{Dispatch, dispatch};
pub use interaction::{Received, apology_address, interaction};
pub use message::message;
pub use permissions::PermissionSet;
