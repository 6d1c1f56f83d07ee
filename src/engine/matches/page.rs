//! What a match's public messages are made from.

use crate::{
    db::{Db, StoreError},
    game::{
        matches::{
            Bringer, Field, Match, Round,
            standings::{PlayerPoints, by_points},
        },
        standings::leaderboard::Ranking,
    },
    store::matches::{entries, rounds},
};

/// What one page shows besides the match itself.
pub enum Page {
    /// The lobby, with those whose secrets wait in it.
    Lobby(Vec<Bringer>),
    /// The latest round while it is open.
    OpenRound(Round, Field),
    /// That round once it has closed, with the running score.
    ClosedRound(Round, Field, Ranking<PlayerPoints>),
    /// The end.
    Podium(Ranking<PlayerPoints>),
}

impl Page {
    /// Reads the lobby, the latest round or the podium, by its number.
    pub async fn read(db: &mut Db, state: &Match, number: u32) -> Result<Self, StoreError> {
        if number == 0 {
            return Ok(Self::Lobby(rounds::bringers(db, state.header.id).await?));
        }
        let Some(round) = state
            .round()
            .filter(|round| round.number == number)
            .cloned()
        else {
            return Ok(Self::Podium(ranking(db, state).await?));
        };
        let field = entries::field(db, state).await?;
        Ok(match round.end {
            None => Self::OpenRound(round, field),
            Some(_) => Self::ClosedRound(round, field, ranking(db, state).await?),
        })
    }
}

/// The players of a match by their points so far.
pub async fn ranking(db: &mut Db, state: &Match) -> Result<Ranking<PlayerPoints>, StoreError> {
    Ok(by_points(entries::points(db, state).await?))
}
