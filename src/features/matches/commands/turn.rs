//! The clock of a match. Whoever can show its pages asks for a turn, again and again.

use std::sync::Arc;

use jiff::Timestamp;

use crate::{
    chat::MatchPage,
    db::{Db, DbError, Ticket},
    features::matches::{
        engine::{
            clock,
            schedule::{PageClaim, PageReceipt},
        },
        store::{
            clocks::{self, MatchClock},
            tokens::{self, MatchToken},
        },
        view::pages,
    },
    handler::Context,
    ids::MatchId,
};

/// What a match needs from whoever follows it.
pub enum Turn {
    /// To show these pages, which nobody else will, and then ask again.
    Show {
        /// The page that it has just left, if that needs a last refresh. It is never posted anew.
        left: Option<Box<MatchPage>>,
        /// The page that it is on.
        current: Box<MatchPage>,
        /// Set if the match waits for that page, and so for [`report_turn`].
        claim: Option<PageClaim>,
    },
    /// To ask again by `until`, and sooner if the match changes.
    Wait {
        until: Timestamp,
        /// When the match next moves on.
        deadline: Timestamp,
    },
    /// Nothing more: it is over, and has been shown so.
    Settled,
}

/// Moves a match on if its time has come. Most turns only read. If its page `is_wanted`, that is shown
/// again even though it has not changed.
pub async fn take_turn(
    context: &Arc<Context>,
    id: MatchId,
    is_wanted: bool,
) -> Result<Turn, DbError> {
    let now = context.now();
    let Some(MatchClock {
        state, attendance, ..
    }) = clocks::load(&mut *context.lookup().await?, id).await?
    else {
        return Ok(Turn::Settled);
    };
    let Some(until) = state.next_turn(attendance, is_wanted, now) else {
        return Ok(Turn::Settled);
    };
    let deadline = state.next_step(attendance, now).map_or(until, |(at, _)| at);
    let wait = Turn::Wait { until, deadline };
    if now < until {
        return Ok(wait);
    }
    let ticket = Ticket::within(context.timeout);
    let advanced = context
        .database
        .write(ticket, Arc::clone(context), move |db, context| {
            Box::pin(advance(db, context, id, is_wanted))
        });
    let mut turn = advanced.await?.unwrap_or(wait);
    if let Turn::Show { current, .. } = &mut turn {
        context
            .render_picture(&mut current.message, state.header.place)
            .await;
    }
    Ok(turn)
}

/// Stores the tokens that are new or have changed, and what came of a claim if there was one.
pub async fn report_turn(
    context: &Arc<Context>,
    id: MatchId,
    changed: Vec<MatchToken>,
    outcome: Option<(PageClaim, PageReceipt)>,
) -> Result<(), DbError> {
    let ticket = Ticket::within(context.timeout);
    let input = (Arc::clone(context), changed);
    let stored = context
        .database
        .write(ticket, input, move |db, (context, changed)| {
            Box::pin(async move {
                for token in changed {
                    tokens::save(db, id, token).await?;
                }
                match outcome {
                    Some(outcome) => clock::settle_claim(db, &context.world(), id, outcome).await,
                    None => Ok(()),
                }
            })
        });
    stored.await
}

/// The tokens that are stored for a match, by this process or another.
pub async fn stored_tokens(context: &Context, id: MatchId) -> Result<Vec<MatchToken>, DbError> {
    tokens::load(&mut *context.lookup().await?, id).await
}

/// The matches that can be carried on with no new press.
pub async fn reachable_matches(context: &Context) -> Result<Vec<MatchId>, DbError> {
    tokens::reachable_matches(&mut *context.lookup().await?, context.now()).await
}

/// The pages are worded before the commit, so that a fault in a view undoes the step.
async fn advance(
    db: &mut Db,
    context: &Context,
    id: MatchId,
    is_wanted: bool,
) -> Result<Option<Turn>, DbError> {
    let world = context.world();
    let Some(claimed) = clock::advance(db, &world, id, is_wanted).await? else {
        return Ok(None);
    };
    let (state, settings) = (&claimed.state, &claimed.settings);
    let localizer = context.localizer(&state.header.language);
    let render = |page| Box::new(pages::page(localizer, settings, state, page, world.now));
    Ok(Some(Turn::Show {
        left: claimed.left.as_ref().map(render),
        current: render(&claimed.current),
        claim: claimed.claim,
    }))
}
