//! The match that a member's button is about.

use crate::{
    chat::Refusal,
    db::{Community, Db},
    engine::{caller::Caller, error::EngineResult},
    game::matches::Match,
    ids::MatchId,
    store::matches,
};

/// A match with its community. It lives for one transaction or one read.
pub struct MatchTable {
    /// The server or conversation, with its settings.
    pub community: Community,
    pub(super) state: Match,
}

impl MatchTable {
    /// Reads a match for a member. It is found only in its own channel.
    pub async fn load(
        db: &mut Db,
        community: Community,
        caller: &Caller<'_>,
        id: MatchId,
    ) -> EngineResult<Self> {
        let is_here = |state: &Match| {
            Some(state.header.place) == community.place && state.header.channel == caller.channel.id
        };
        let state = matches::load(db, id).await?.filter(is_here);
        let state = state.ok_or(Refusal::GameGone)?;
        Ok(Self { community, state })
    }

    /// The match.
    pub fn state(&self) -> &Match {
        &self.state
    }

    /// Refuses a member who erased their data during it, and so would get their tries back or guess
    /// their own secret.
    pub(super) async fn check_has_not_left(
        &self,
        db: &mut Db,
        caller: &Caller<'_>,
    ) -> EngineResult<()> {
        if matches::has_left(db, self.state.header.id, &caller.account).await? {
            return Err(Refusal::LeftGame.into());
        }
        Ok(())
    }
}
