//! `/daily`, its board and its Share button.

use tokio::time::timeout;

use crate::{
    chat::{Refusal, Response},
    db::{Db, DbError},
    features::daily::{
        engine::{self, DailyBoard},
        store::{runs, totals},
        view::puzzle,
    },
    game::{
        Lexicon,
        daily::{
            puzzle::{DailyFoul, DailyRun},
            standings::DayRank,
        },
    },
    handler::{Call, Caller, HandlerResult, options::options},
    ids::RunId,
};

options! {
    /// The options of `/daily`.
    pub struct DailyOptions {
        language: Option<Lexicon>,
    }
}

/// `/daily`.
pub async fn command(call: Call, options: DailyOptions) -> HandlerResult {
    open(call, options.language).await
}

/// Opens today's puzzle, or resumes it. With no language, it is the ranked one that the member has begun,
/// or else the one in the language of the server's games.
pub async fn open(call: Call, lexicon: Option<Lexicon>) -> HandlerResult {
    let opened = call.write(lexicon, |db, call, &lexicon| {
        Box::pin(async move {
            let caller = call.load(db).await?;
            let lexicon = match lexicon {
                Some(lexicon) => lexicon,
                None => {
                    let begun =
                        runs::begun(db, caller.account.player, caller.world.today()).await?;
                    begun.unwrap_or(caller.lexicon())
                }
            };
            engine::open(db, &caller, lexicon).await
        })
    });
    Ok(show(&call, &opened.await?).await)
}

/// Posts the grid of one's own finished puzzle.
pub async fn share(call: Call, id: RunId) -> HandlerResult {
    let mut db = call.lookup().await?;
    let caller = call.load(&mut db).await?;
    let (daily, last) = engine::finished_run(&mut db, &caller, id).await?;
    drop(db);
    let grid = puzzle::grid(caller.reader().public(None), &daily, &last, caller.name);
    // A run's id may be given again after a deletion, and its words' ids never are.
    call.share_once(format!("daily {}", last.id()), grid).await
}

/// Refuses a guess by command from a member in the middle of today's puzzle, who meant it for that.
pub async fn refuse_stray_guess(db: &mut Db, caller: &Caller<'_>) -> HandlerResult<()> {
    match runs::unfinished(db, caller.account.player, caller.world.today()).await? {
        Some(lexicon) => Err(Refusal::Daily(DailyFoul::ByButtonOnly(lexicon)).into()),
        None => Ok(()),
    }
}

/// Shows a board whose change has been committed. A finished puzzle's rank takes a read of the server's
/// members, for which no other game may wait. So it is read only now, and left out if it is slow.
pub async fn show(call: &Call, board: &DailyBoard) -> Response {
    let mut rank = None;
    if board.daily.run.is_finished(&board.in_hand) && call.request.channel.is_in_server() {
        let read = timeout(call.context.timeout / 4, read_rank(call, &board.daily)).await;
        match read.unwrap_or(Err(DbError::Busy)) {
            Ok(read) => rank = read,
            Err(error) => tracing::warn!(%error, "a daily result is shown without its rank"),
        }
    }
    let pressed = call.request.pressed_message();
    puzzle::events(call.localizer(), pressed, board, rank).into()
}

async fn read_rank(call: &Call, daily: &DailyRun) -> Result<Option<DayRank>, DbError> {
    let (user, community) = (call.request.member.id, call.request.channel.community());
    let Ok(_pass) = call.context.rank_share.admit(user, community).await else {
        return Ok(None);
    };
    let mut db = call.context.database.report().await?;
    // The move may have been the server's first, so its place is read again.
    let (community, _) = call.account_key().load(&mut db).await?;
    let Some(place) = community.place else {
        return Ok(None);
    };
    let period = daily.run.open.clone();
    let standings = totals::daily_standings(&mut db, place, period, daily.day).await?;
    Ok(Some(DayRank::of(daily.run.player, standings)))
}
