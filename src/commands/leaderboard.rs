//! `/leaderboard` and its pages.

use jiff::Timestamp;

use super::{call::Call, daily, failure::HandlerResult, names, options::options};
use crate::{
    chat::{Message, Outgoing, Visibility},
    db::{Community, Db, places},
    game::{
        leaderboard::{LeaderboardQuery, Period, Scope, Sort, Subject},
        matches::standings::by_matches,
        standings,
    },
    ids::UserId,
    store::{
        games, matches,
        results::{self, Filter},
        tables::Target,
    },
    view::{
        leaderboard::{self, Leaderboard},
        ranked::List,
    },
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
    let mut db = call.report().await?;
    let (table, caller) = call.load(&mut db, Target::Nothing).await?;
    names::refresh(call, &table, &caller).await;
    let community = &table.community;
    let leaderboard = Leaderboard {
        query,
        lists: lists(&mut db, call, community, query).await?,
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

/// The ranked players of a leaderboard. The ranking by tries has a list for each game.
pub async fn lists(
    db: &mut Db,
    call: &Call,
    community: &Community,
    query: LeaderboardQuery,
) -> HandlerResult<Vec<List>> {
    let Some(place) = community.place else {
        return Ok(Vec::new());
    };
    let now = call.context.now();
    let since = query.period.start(&call.context.calendar, now);
    let season = query.shown_season(community.season);
    let period = match season {
        Some(season) => places::season_span(db, place, season).await?,
        None => since..Timestamp::MAX,
    };
    if query.subject == Some(Subject::Daily) {
        let ranking = daily::ranking(db, call, place, period).await?;
        return Ok(vec![List::Daily(ranking)]);
    }

    let channel = call.request.channel.id;
    let filter = Filter {
        place,
        since,
        season,
        channel: query.is_for_one_channel().then_some(channel),
        kind: query.subject.and_then(Subject::kind),
        rated: query.sort == Sort::Tries,
    };
    if query.subject == Some(Subject::Match) {
        let unranked = matches::results::standings(db, &filter).await?;
        return Ok(vec![List::Matches(by_matches(unranked))]);
    }
    let mut unranked = results::standings(db, &filter).await?;
    if query.sort == Sort::Wins {
        return Ok(vec![List::Wins(standings::by_wins(unranked))]);
    }
    for game in games::under_way(db, place, filter.channel).await? {
        standings::charge_abandoned(&mut unranked, &game, &period, now);
    }
    let list = |kind| List::Tries(kind, standings::by_tries(&unranked, kind));
    Ok(query.kinds().into_iter().map(list).collect())
}
