//! What an intent brought about.

use std::sync::Arc;

use crate::{game::Game, ids::PlayerId};

/// One thing that happened at a table. Each game is as it stood right afterwards.
#[derive(Debug)]
pub enum Event {
    /// A game began.
    Started(Arc<Game>),
    /// A member opened a series, or came back to it.
    SeriesOpened,
    /// A player spent a try, which may have won or lost the game.
    Moved { game: Arc<Game>, player: PlayerId },
    /// The game was won, but its setter has already given that winner enough wins today.
    WinPastCap,
    /// A member stopped a game.
    Stopped(Arc<Game>),
    /// A game's time ran out.
    Expired,
}
