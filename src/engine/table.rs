//! A table: the game that is being asked about, with the community and the series around it.

use std::sync::Arc;

use jiff::Timestamp;

use super::{caller::Caller, series::Series, world::World};
use crate::{
    chat::Refusal,
    db::{Community, Db, StoreError},
    game::{Foul, Game, Home},
    ids::GameId,
    store::{
        games,
        tables::{self, Target},
    },
};

/// What an intent is applied to. It lives for one transaction or one read.
pub struct Table {
    /// The server or conversation, with its settings.
    pub community: Community,
    /// The series that the game belongs to, if it belongs to one.
    pub series: Option<Series>,
    /// Events and refusals share it, so that none of them copies a long game.
    pub(super) game: Option<Arc<Game>>,
    pub(super) target: Target,
    has_left_game: bool,
}

impl Table {
    /// The table of a game wherever it is played. It is read for no member.
    pub(super) async fn of_game(
        db: &mut Db,
        world: &World<'_>,
        game: GameId,
    ) -> Result<Self, StoreError> {
        let loaded = games::load(db, game).await?;
        let community = tables::community_of(db, game).await?;
        Self::load(
            db,
            world,
            (community, Some(loaded), false),
            Target::Id(game),
        )
        .await
    }

    /// Completes what was read for a target with the series that its game belongs to.
    pub async fn load(
        db: &mut Db,
        world: &World<'_>,
        (community, game, has_left_game): (Community, Option<Game>, bool),
        target: Target,
    ) -> Result<Self, StoreError> {
        let mut series = None;
        if let Some(game) = &game
            && let Home::Series(id) = game.home()
        {
            series = Some(Series::load(db, world, id, game).await?);
        }
        Ok(Self {
            community,
            has_left_game,
            series,
            game: game.map(Arc::new),
            target,
        })
    }

    /// Its game, live or not.
    pub fn game(&self) -> Result<&Arc<Game>, Refusal> {
        self.game.as_ref().ok_or(match self.target {
            Target::Latest(kind) => Refusal::NeverPlayed(kind),
            Target::LastFinished(_) => Refusal::NothingToReview,
            Target::Id(_) | Target::Nothing => Refusal::GameGone,
        })
    }

    /// Its game, for what only a game outside any series has a button for.
    pub fn single_game(&self) -> Result<&Arc<Game>, Refusal> {
        if self.series.is_some() {
            return Err(Refusal::Unknown);
        }
        self.game()
    }

    /// Its game, if this member may spend a try in it.
    pub fn playable_game(&self, caller: &Caller, now: Timestamp) -> Result<&Arc<Game>, Refusal> {
        let game = self.live_game(now)?;
        if self.has_left_game {
            return Err(Refusal::LeftGame);
        }
        game.check_may_play(caller.account.player)
            .map_err(Refusal::in_game(game))?;
        Ok(game)
    }

    /// Checks that what its game revealed may be posted for everyone.
    pub fn check_shareable(&self, now: Timestamp) -> Result<(), Refusal> {
        match &self.series {
            Some(series) => series.check_shareable(now),
            None => Ok(()),
        }
    }

    pub(super) fn has_live_game(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_live())
    }

    pub(super) fn live_game(&self, now: Timestamp) -> Result<&Arc<Game>, Refusal> {
        let game = self.game()?;
        if let Some(series) = &self.series {
            series.check_playable(game, now)?;
        }
        if game.is_live() {
            return Ok(game);
        }
        Err(match self.target {
            Target::Latest(_) => Refusal::NoneLive(Arc::clone(game)),
            _ => Refusal::Foul(Foul::Over, Arc::clone(game)),
        })
    }

    /// Lets its game change itself, and returns it as it then stands.
    pub(super) fn change_game(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<(), Foul>,
    ) -> Result<Arc<Game>, Refusal> {
        let game = self.game.as_mut().ok_or(Refusal::GameGone)?;
        // This copies the game only if an earlier event of the same intent holds it.
        change(Arc::make_mut(game)).map_err(Refusal::in_game(game))?;
        Ok(Arc::clone(game))
    }
}
