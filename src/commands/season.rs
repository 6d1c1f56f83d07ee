//! Ending a season, and announcing its podium.

use super::leaderboard;
use crate::{
    chat::{Message, Refusal},
    db::{Db, places},
    features::daily::view::standings,
    game::standings::leaderboard::{LeaderboardQuery, LeaderboardSubject, Period, Scope, Sort},
    handler::{Call, Failure, HandlerResult, log_moderation},
    view,
};

/// The leaderboards that have a podium: the games', the daily puzzle's and the matches'.
const SUBJECTS: [Option<LeaderboardSubject>; 3] = [
    None,
    Some(LeaderboardSubject::Daily),
    Some(LeaderboardSubject::Match),
];

/// Ends a season, and returns the announcement of its podium if that can be made.
pub async fn end(call: &Call, season: u32) -> HandlerResult<Option<Message>> {
    // The podium is a report, which must not be refused once the season has ended.
    call.pass().await?;
    let started = call.write(season, |db, call, &season| {
        Box::pin(start_next(db, call, season))
    });
    started.await?;
    log_moderation!(call, season = season + 1, "season started");
    // The season has ended whatever happens now, so an apology would be untrue.
    let warn =
        |failure: &Failure| tracing::warn!(%failure, "a season's podium could not be announced");
    Ok(podium(call, season).await.inspect_err(warn).ok())
}

async fn start_next(db: &mut Db, call: &Call, season: u32) -> HandlerResult<()> {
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
    let mut leaderboards = Vec::new();
    for subject in SUBJECTS {
        let query = LeaderboardQuery {
            subject,
            period: Period::Season,
            season: Some(season),
            sort: Sort::Wins,
            scope: Scope::Server,
            page: 0,
        };
        for list in
            leaderboard::lists(&mut db, call, &caller.community, query, standings::podium).await?
        {
            leaderboards.push((query, list));
        }
    }
    let localizer = caller.reader().public(None);
    Ok(view::season::podium(localizer, season, &leaderboards))
}
