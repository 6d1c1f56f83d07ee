//! Guesses typed in the chat.

pub mod channels;
pub mod guess;
pub mod manage;
