//! A series: games that follow one another under rules of their own.
//!
//! The rest of the engine asks its questions here, and each is passed to the series' own file. A
//! new kind of series is a new variant, and the compiler then lists the questions to answer.

use std::sync::Arc;

use jiff::Timestamp;

use super::{caller::Caller, daily, error::EngineResult, world::World};
use crate::{
    chat::Refusal,
    db::{Community, Db, StoreError},
    game::{Game, Kind, LegalMove, Lexicon, Secret, daily::puzzle::Run},
    ids::{GameId, SeriesId},
};

/// A series that a member asks for.
#[derive(Clone, Copy, Debug)]
pub enum SeriesKind {
    /// Today's puzzle in this language.
    Daily(Lexicon),
}

/// A series, less the game that is in hand at the table.
pub enum Series {
    /// One member's daily puzzle.
    Daily(Run),
}

impl Series {
    /// Reads the series around a game, without reading that game again.
    pub(super) async fn load(
        db: &mut Db,
        world: &World<'_>,
        id: SeriesId,
        in_hand: &Game,
    ) -> Result<Self, StoreError> {
        match id {
            SeriesId::Daily(run) => Ok(Self::Daily(daily::load(db, world, run, in_hand).await?)),
        }
    }

    /// Opens a series or resumes it, and returns it with its latest game.
    pub(super) async fn open(
        db: &mut Db,
        world: &World<'_>,
        community: &Community,
        caller: &Caller<'_>,
        kind: SeriesKind,
    ) -> EngineResult<(Self, Arc<Game>)> {
        match kind {
            SeriesKind::Daily(lexicon) => {
                let (run, game) = daily::open(db, world, community, caller, lexicon).await?;
                Ok((Self::Daily(run), game))
            }
        }
    }

    /// Takes in a move in one of its games. Returns a free move to play after it, if one is due.
    pub(super) async fn after_move(
        &mut self,
        db: &mut Db,
        game: &Game,
    ) -> Result<Option<LegalMove>, StoreError> {
        match self {
            Self::Daily(run) => daily::after_guess(db, run, game).await,
        }
    }

    /// Takes in that a member has stopped one of its games.
    pub(super) async fn after_stop(&mut self, db: &mut Db, game: &Game) -> Result<(), StoreError> {
        match self {
            Self::Daily(run) => daily::score(db, run, game).await,
        }
    }

    /// Goes on after one of its games has ended. Returns the next, unless that was the last.
    pub(super) async fn advance(
        &mut self,
        db: &mut Db,
        world: &World<'_>,
        caller: &Caller<'_>,
        ended: &Arc<Game>,
    ) -> Result<Option<Arc<Game>>, StoreError> {
        match self {
            Self::Daily(run) => daily::advance(db, world, caller, run, ended).await,
        }
    }

    /// Checks that one of its games can be played now.
    pub(super) fn check_playable(&self, game: &Game, now: Timestamp) -> Result<(), Refusal> {
        match self {
            Self::Daily(run) => Ok(run.check_playable(game, now)?),
        }
    }

    /// Checks that its answers may be posted for everyone.
    pub(super) fn check_shareable(&self, now: Timestamp) -> Result<(), Refusal> {
        match self {
            Self::Daily(run) => Ok(run.check_shareable(now)?),
        }
    }

    /// Whether the game in hand is past its deadline.
    pub(super) fn is_overdue(&self, world: &World<'_>) -> bool {
        match self {
            Self::Daily(run) => run.is_overdue(world.calendar, world.now),
        }
    }

    pub(super) fn allows_hints(&self) -> bool {
        match self {
            Self::Daily(_) => Run::ALLOWS_HINTS,
        }
    }
}

/// The words that series are using, which a channel's game must not draw and so give away.
pub(super) async fn reserved_words(
    db: &mut Db,
    world: &World<'_>,
) -> Result<Vec<Secret<String>>, StoreError> {
    daily::todays_words(db, world).await
}

/// A guess by command has found no live game. If it was meant for a series, that says so.
pub(super) async fn check_stray_guess(
    db: &mut Db,
    world: &World<'_>,
    caller: &Caller<'_>,
    kind: Kind,
) -> EngineResult<()> {
    daily::check_stray_guess(db, world, caller, kind).await
}

/// Some of the games that are still live past their deadline.
pub(super) async fn overdue_games(
    db: &mut Db,
    world: &World<'_>,
) -> Result<Vec<GameId>, StoreError> {
    daily::overdue_words(db, world).await
}
