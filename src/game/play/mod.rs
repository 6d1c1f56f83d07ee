//! One game, of any kind, from its setup to its end.
//!
//! An **attempt** is a guess or a hint that is asked for, **feedback** is what it tells, and a
//! **move** is its record once played. A move costs a **try**, unless it is free. A **team** shares
//! its tries: it is the channel, or in a race each racer. The **starter** starts a game, and is its
//! **setter** if they chose its secret. The **board** is the message that shows the game.

mod easy;
pub mod judge;
pub mod member_secret;
pub mod moves;
pub mod puzzle;
pub mod rules;
pub mod run;
pub mod settings;
pub mod setup;
pub mod state;
pub mod stop;
