//! What the bot does in channels with its own token, which is all that needs a permission.

mod answerer;
mod client;
mod lines;
mod listener;
mod outbox;
mod pace;
mod poster;
#[cfg(test)]
mod tests;

pub use client::ChannelClient;
pub use listener::Listener;
pub use poster::Poster;
