//! What the bot does with its own token, which is all that needs a permission: answering typed guesses,
//! and the daily post. Their one client keeps under Discord's global limit, and lets answers go first.

mod client;
mod listener;
mod outbox;
mod poster;
#[cfg(test)]
mod tests;

pub use client::ChannelClient;
pub use listener::Listener;
pub use poster::Poster;
