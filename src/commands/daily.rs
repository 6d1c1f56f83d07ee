//! `/daily`, its Share button and its leaderboard.

use super::{call::Call, failure::HandlerResult, options::options, share};
use crate::{
    engine::{self, Intent, SeriesKind},
    game::Lexicon,
    ids::RunId,
    store::tables::Target,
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
    drop(db);
    let grid = view::daily::grid(localizer, &run, &last, caller.name);
    // A run's id may be given again after a deletion, and its words' ids never are.
    share::once(&call, format!("daily {}", last.id()), grid).await
}
