//! What the bot does in channels with its own token, which is all that needs a permission.

mod client;
mod listener;
mod outbox;
mod poster;
#[cfg(test)]
mod tests;

pub use client::ChannelClient;
pub use listener::Listener;
pub use poster::Poster;
