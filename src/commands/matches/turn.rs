//! The clock of a match. Whoever can show its pages asks for a turn, again and again.

use std::sync::Arc;

use jiff::Timestamp;
use tokio::time::Instant;

use crate::{
    chat::MatchPage,
    commands::context::Context,
    engine::matches,
    game::matches::Grip,
    ids::MatchId,
    store::{Db, StoreError, Ticket},
    view,
};

/// What a match needs from whoever follows it.
pub enum Turn {
    /// To show these pages, which nobody else will, and then ask again.
    Show {
        /// The page that it has just left, if that needs a last refresh. It is never posted anew.
        left: Option<Box<MatchPage>>,
        /// The page that it is on.
        current: Box<MatchPage>,
    },
    /// To ask again by `until`, and sooner if a member has acted.
    Wait {
        until: Timestamp,
        /// When the match next moves on.
        deadline: Timestamp,
    },
    /// Nothing more: it is over, and has been shown so.
    Settled,
}

/// Moves a match on if its time has come. Most turns only read.
pub async fn take_turn(
    context: &Arc<Context>,
    id: MatchId,
    grip: Grip,
) -> Result<Turn, StoreError> {
    let now = context.now();
    let mut db = context
        .store
        .lookup(Instant::now() + context.patience)
        .await?;
    let Some(outlook) = matches::look(&mut db, id, grip, now).await? else {
        return Ok(Turn::Settled);
    };
    drop(db);
    let wait = Turn::Wait {
        until: outlook.next_turn,
        deadline: outlook.deadline.unwrap_or(outlook.next_turn),
    };
    if now < outlook.next_turn {
        return Ok(wait);
    }
    let ticket = Ticket::within(context.patience);
    let advanced = context
        .store
        .write(ticket, Arc::clone(context), move |db, context| {
            Box::pin(advance(db, context, id, grip))
        });
    Ok(advanced.await?.unwrap_or(wait))
}

/// The pages are rendered before the commit, so that a fault in a view undoes the step.
async fn advance(
    db: &mut Db,
    context: &Context,
    id: MatchId,
    grip: Grip,
) -> Result<Option<Turn>, StoreError> {
    let world = context.world();
    let Some(showing) = matches::advance(db, &world, id, grip).await? else {
        return Ok(None);
    };
    let localizer = context.localizer(&showing.state.header.language);
    let render = |page| {
        let page = view::matches::page(
            localizer,
            &showing.settings,
            &showing.state,
            page,
            world.now,
        );
        Box::new(page)
    };
    Ok(Some(Turn::Show {
        left: showing.left.as_ref().map(render),
        current: render(&showing.current),
    }))
}
