//! Ending a season, and announcing its podiums.

use super::leaderboard::season_lists;
use crate::{
    chat::{Message, Refusal},
    db::{Db, places},
    features::standings::view::overview,
    handler::{Call, Failure, HandlerResult, log_moderation},
};

/// Ends a season, and returns the announcement of its podium if that can be made.
pub async fn end_season(call: &Call, season: u32) -> HandlerResult<Option<Message>> {
    // The podium is a report, which must not be refused once the season has ended.
    call.pass().await?;
    let started = call.write(season, |db, call, &season| {
        Box::pin(start_next_season(db, call, season))
    });
    started.await?;
    log_moderation!(call, season = season + 1, "season started");
    // The season has ended whatever happens now, so an apology would be untrue.
    let warn =
        |failure: &Failure| tracing::warn!(%failure, "a season's podium could not be announced");
    Ok(podium(call, season).await.inspect_err(warn).ok())
}

async fn start_next_season(db: &mut Db, call: &Call, season: u32) -> HandlerResult<()> {
    let caller = call.load(db).await?;
    if caller.community.season != season {
        return Err(Refusal::StaleConfirmation.into());
    }
    let place = caller.enrol_community(db).await?;
    Ok(places::start_season(db, place, caller.world.now).await?)
}

/// The public message that announces a past season's podium.
async fn podium(call: &Call, season: u32) -> HandlerResult<Message> {
    let mut db = call.report().await?;
    let caller = call.load(&mut db).await?;
    let lists = season_lists(&mut db, &caller, Some(season)).await?;
    Ok(overview::season_podiums(
        caller.reader().public(None),
        season,
        &lists,
    ))
}
