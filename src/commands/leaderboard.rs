//! `/leaderboard` and its pages.

use super::{call::Call, daily, failure::HandlerResult, options::options};
use crate::{
    chat::{Message, Outgoing, Visibility},
    game::{
        leaderboard::{LeaderboardQuery, Period, Scope, Sort, Subject},
        ranking::Ranking,
        standings::{self, Standing},
    },
    ids::UserId,
    store::{
        Db, games,
        places::Community,
        races,
        results::{self, Filter},
        tables::Target,
    },
    view::leaderboard::{self, Leaderboard, Rows},
};

options! {
    /// The options of `/leaderboard`.
    pub struct LeaderboardOptions {
        game: Option<Subject>,
        period: Option<Period>,
        sort: Option<Sort>,
        scope: Option<Scope>,
    }
}

/// `/leaderboard`.
pub async fn show(call: Call, options: LeaderboardOptions) -> HandlerResult {
    let query = LeaderboardQuery {
        subject: options.game,
        period: options.period.unwrap_or_default(),
        season: None,
        sort: options.sort.unwrap_or_default(),
        scope: options.scope.unwrap_or_default(),
        page: 0,
    };
    Ok(page(&call, query, Visibility::Public).await?.into())
}

/// A page button. It moves the leaderboard for its owner, and gives anyone else a private copy.
pub async fn turn(call: Call, (query, owner): (LeaderboardQuery, UserId)) -> HandlerResult {
    if let Some(visibility) = call.request.pressed_message()
        && owner == call.request.member.id
    {
        let turned = page(&call, query, visibility).await?;
        return Ok(Outgoing::update(turned).into());
    }
    Ok(page(&call, query, Visibility::Private).await?.into())
}

async fn page(
    call: &Call,
    query: LeaderboardQuery,
    visibility: Visibility,
) -> HandlerResult<Message> {
    let mut db = call.context.store.report().await?;
    let (table, caller) = call.load(&mut db, Target::Nothing).await?;
    let community = &table.community;
    let rows = match query.subject {
        Some(Subject::Daily) => Rows::Daily(daily::ranking(&mut db, call, community, query).await?),
        Some(Subject::Anagram | Subject::Prix) | None => {
            Rows::Games(ranking(&mut db, call, community, query).await?)
        }
    };
    let leaderboard = Leaderboard {
        query,
        rows,
        current_season: community.season,
        is_server: caller.channel.is_in_server(),
        owner: caller.account.user,
        reader: caller.account.player,
    };
    let localizer = match visibility {
        Visibility::Public => call.reader(&caller).public(&community.settings, None),
        Visibility::Private => call.localizer(),
    };
    Ok(leaderboard::page(localizer, &leaderboard, visibility))
}

/// The ranked players of the games played in a community's channels.
pub async fn ranking(
    db: &mut Db,
    call: &Call,
    community: &Community,
    query: LeaderboardQuery,
) -> HandlerResult<Ranking<Standing>> {
    let Some(place) = community.place else {
        return Ok(Vec::new());
    };
    let now = call.context.now();
    let filter = Filter {
        place,
        since: query.period.start(&call.context.calendar, now),
        season: query.shown_season(community.season),
        channel: query
            .is_for_one_channel()
            .then_some(call.request.channel.id),
        kind: query.subject.and_then(Subject::kind),
        only_rated: query.sort == Sort::Tries,
    };
    let mut unranked = results::standings(db, &filter).await?;
    if query.charges_abandoned(community.season) {
        for game in games::under_way(db, place, filter.channel).await? {
            if filter.kind.is_none_or(|kind| kind == game.kind()) {
                let racers = races::racers(db, &game).await?;
                standings::charge_abandoned(&mut unranked, &game, &racers, filter.since, now);
            }
        }
    }
    Ok(match query.sort {
        Sort::Wins => standings::by_wins(unranked),
        Sort::Tries => standings::by_tries(unranked),
    })
}
