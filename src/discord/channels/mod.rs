//! What the bot does with its own token, which is all that needs a permission: answering typed guesses,
//! scheduled posts and the champions' role. Their one client keeps under Discord's global limit, and lets
//! answers go first.

mod client;
mod crowner;
mod editor;
mod listener;
mod outbox;
mod poster;
mod roles;
#[cfg(test)]
mod tests;

pub use client::{ChannelClient, Priority};
pub use crowner::Crowner;
pub use editor::Editor;
pub use listener::Listener;
pub use poster::Poster;
pub use roles::RoleClient;
