//! A member's rank of the day, on the result of their daily puzzle.
//!
//! It takes a read of the server's members, and a guess may read only a bounded amount. So it is
//! added once the move is stored, and left out if it cannot be had in time.

use std::sync::Arc;

use tokio::time::timeout;

use super::context::Context;
use crate::{
    chat::{Outgoing, Request},
    db::{AccountKey, StoreError},
    engine::{Series, Table},
    game::{
        Game,
        daily::{puzzle::Run, standings::DayRank},
    },
    store::daily_standings,
    view,
};

/// A daily puzzle whose result is about to be shown.
pub struct FinishedRun {
    run: Run,
    last: Arc<Game>,
}

impl FinishedRun {
    /// The puzzle at a table, if it is one and is finished.
    pub fn at(table: &Table) -> Option<Box<Self>> {
        let Series::Daily(run) = table.series.as_ref()?;
        let last = table.game().ok().filter(|last| run.is_finished(last))?;
        Some(Box::new(Self {
            run: run.clone(),
            last: Arc::clone(last),
        }))
    }

    /// Writes its rank into the result that these messages hold.
    pub async fn add_rank(&self, context: &Context, request: &Request, messages: &mut [Outgoing]) {
        if !request.channel.is_in_server() {
            return;
        }
        let read = timeout(context.patience / 4, self.rank(context, request)).await;
        let rank = match read.unwrap_or(Err(StoreError::Busy)) {
            Ok(rank) => rank,
            Err(error) => return tracing::warn!(%error, "a daily result is shown without its rank"),
        };
        let localizer = context.localizer(&request.locale);
        for card in messages.iter_mut().flat_map(|it| &mut it.message.card) {
            card.body = view::daily::result(localizer, &self.run, &self.last, rank);
        }
    }

    async fn rank(
        &self,
        context: &Context,
        request: &Request,
    ) -> Result<Option<DayRank>, StoreError> {
        let store = &context.store;
        let user = request.member.id;
        let community = request.channel.community();
        let Ok(_pass) = context.rank_share.admit(user, community).await else {
            return Ok(None);
        };
        let mut db = store.report().await?;
        // The move may have been the server's first, so its place is read again.
        let key = AccountKey::new(&store.fingerprints, user, community);
        let (community, _) = key.load(&mut db).await?;
        let Some(place) = community.place else {
            return Ok(None);
        };
        let day = self.run.open.clone();
        let standings = daily_standings::standings(&mut db, place, day, self.run.day).await?;
        Ok(Some(DayRank::of(self.run.player, standings)))
    }
}
