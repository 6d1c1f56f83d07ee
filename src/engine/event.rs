//! What an intent brought about.

use std::sync::Arc;

use crate::{
    game::{Game, standings::worth::Worth},
    ids::PlayerId,
};

/// One thing that happened at a table. Each game is as it stood right afterwards.
#[derive(Debug)]
pub enum Event {
    /// A game began.
    Started(Arc<Game>),
    /// That game is a duel whose opponent is left in peace, having ignored the last challenge.
    ChallengeMuted,
    /// A member opened a series, or came back to it.
    SeriesOpened,
    /// A player spent a try, which may have won or lost the game.
    Moved { game: Arc<Game>, player: PlayerId },
    /// A series then placed a letter for free.
    Helped,
    /// That ended a channel's game, which is worth this.
    Scored(Worth),
    /// A member stopped a game.
    Stopped(Arc<Game>),
    /// A secret was withheld because its setter was excluded.
    Withheld,
    /// A game's time ran out.
    Expired,
}
