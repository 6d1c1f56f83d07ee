//! One game, of any kind, from its setup to its end.

pub mod chat_guess;
pub mod feedback;
pub mod guess;
pub mod judge;
pub mod member_secret;
pub mod puzzle;
pub mod race;
pub mod rules;
pub mod saved;
pub mod settings;
pub mod setup;
pub mod state;
pub mod stop;
