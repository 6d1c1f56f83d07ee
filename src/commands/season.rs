//! The podium of a season that has just ended.

use super::leaderboard;
use crate::{
    chat::Message,
    game::standings::leaderboard::{LeaderboardQuery, LeaderboardSubject, Period, Scope, Sort},
    handler::{Call, HandlerResult},
    view::{self, ranked},
};

/// The leaderboards that have a podium: the games', the daily puzzle's and the matches'.
const SUBJECTS: [Option<LeaderboardSubject>; 3] = [
    None,
    Some(LeaderboardSubject::Daily),
    Some(LeaderboardSubject::Match),
];

/// The public message that announces a past season's podium.
pub async fn podium(call: &Call, season: u32) -> HandlerResult<Message> {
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
        for list in leaderboard::lists(
            &mut db,
            call,
            &caller.community,
            query,
            ranked::daily_podium,
        )
        .await?
        {
            leaderboards.push((query, list));
        }
    }
    let localizer = caller.reader().public(None);
    Ok(view::season::podium(localizer, season, &leaderboards))
}
