//! From state and events to messages. Nothing here reads a clock or a database.

pub mod help;
pub mod refusal;
