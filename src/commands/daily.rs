//! `/daily`, its Share button and its leaderboard.

use jiff::Timestamp;

use super::{call::Call, failure::HandlerResult, options::options};
use crate::{
    engine::{self, Intent, SeriesKind},
    game::{
        Lexicon,
        daily_standings::{DailyStanding, by_words},
        leaderboard::LeaderboardQuery,
        ranking::Ranking,
    },
    ids::RunId,
    store::{
        Db, daily_standings,
        places::{self, Community},
        tables::Target,
    },
    view,
};

options! {
    /// The options of `/daily`.
    pub struct DailyOptions {
        language: Option<Lexicon>,
    }
}

/// `/daily`.
pub async fn command(call: Call, options: DailyOptions) -> HandlerResult {
    let own = Lexicon::of_language(call.localizer().language.code());
    open(call, options.language.unwrap_or(own)).await
}

/// Opens today's puzzle, or resumes it.
pub async fn open(call: Call, lexicon: Lexicon) -> HandlerResult {
    let intent = Intent::Open(SeriesKind::Daily(lexicon));
    call.apply(Target::Nothing, intent).await
}

/// Posts the grid of one's own finished puzzle.
pub async fn share(call: Call, id: RunId) -> HandlerResult {
    let mut db = call.lookup().await?;
    let (table, caller) = call.load(&mut db, Target::Nothing).await?;
    let world = call.context.world();
    let (run, last) = engine::daily::finished_run(&mut db, &world, &caller, id).await?;
    let localizer = call.reader(&caller).public(&table.community.settings, None);
    Ok(view::daily::grid(localizer, &run, &last, caller.name).into())
}

/// The daily leaderboard of a community's members.
pub async fn ranking(
    db: &mut Db,
    call: &Call,
    community: &Community,
    query: LeaderboardQuery,
) -> HandlerResult<Ranking<DailyStanding>> {
    let Some(place) = community.place else {
        return Ok(Vec::new());
    };
    let world = call.context.world();
    let mut period = query.period.start(world.calendar, world.now)..Timestamp::MAX;
    // A daily puzzle belongs to no server, so it has no season number, and only its time places it.
    if let Some(season) = query.shown_season(community.season) {
        let start = places::season_end(db, place, season.saturating_sub(1)).await?;
        let end = places::season_end(db, place, season).await?;
        period = start.unwrap_or(Timestamp::MIN)..end.unwrap_or(Timestamp::MAX);
    }
    let standings = daily_standings::standings(db, place, period, world.today()).await?;
    Ok(by_words(standings))
}
