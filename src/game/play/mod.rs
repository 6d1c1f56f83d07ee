//! One game, of any kind, from its setup to its end.

pub mod judge;
pub mod member_secret;
pub mod moves;
pub mod puzzle;
pub mod rules;
pub mod settings;
pub mod setup;
pub mod state;
pub mod stop;
