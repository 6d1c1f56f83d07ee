//! `/leaderboard`: the top of every leaderboard, and the pages of each.

use std::ops::Range;

use jiff::Timestamp;

use crate::{
    chat::{Message, Outgoing, Visibility},
    db::{Db, places},
    features::{
        daily::{
            store::totals,
            view::puzzle::{daily_leaderboard, daily_podium},
        },
        matches::{store::results, view::standings::match_leaderboard},
        play::store::{games, results::ResultFilter},
        standings::{
            store,
            view::{
                leaderboard::{self, Visitor},
                overview,
            },
        },
    },
    game::{
        Kind,
        daily::standings::{DailyStanding, by_words},
        matches::results::by_matches,
        standings::{
            Standing, by_tries, by_wins, charge_abandoned,
            leaderboard::{LeaderboardQuery, LeaderboardSubject, Period, Ranking, Scope, Sort},
        },
    },
    handler::{Call, Caller, HandlerResult, options::options},
    ids::UserId,
    ui::{Localizer, ranked::RankedList},
};

options! {
    /// The options of `/leaderboard`.
    pub struct LeaderboardOptions {
        game: Option<LeaderboardSubject>,
        period: Option<Period>,
        sort: Option<Sort>,
        scope: Option<Scope>,
    }
}

/// `/leaderboard`. With no option, it shows the top of every leaderboard.
pub async fn show_leaderboard(call: Call, options: LeaderboardOptions) -> HandlerResult {
    if let LeaderboardOptions {
        game: None,
        period: None,
        sort: None,
        scope: None,
    } = options
    {
        return Ok(overview(&call, None, Visibility::Public).await?.into());
    }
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

/// A page button.
pub async fn turn_page(call: Call, (query, owner): (LeaderboardQuery, UserId)) -> HandlerResult {
    let (visibility, send) = answer_to_press(&call, owner);
    Ok(send(page(&call, query, visibility).await?).into())
}

/// A button for the top of every leaderboard.
pub async fn open_overview(call: Call, (season, owner): (Option<u32>, UserId)) -> HandlerResult {
    let (visibility, send) = answer_to_press(&call, owner);
    Ok(send(overview(&call, season, visibility).await?).into())
}

/// A button moves a leaderboard for its owner, and gives anyone else a private copy.
fn answer_to_press(call: &Call, owner: UserId) -> (Visibility, fn(Message) -> Outgoing) {
    match call.request.pressed_message() {
        Some(visibility) if owner == call.request.member.id => (visibility, Outgoing::update),
        _ => (Visibility::Private, Outgoing::reply),
    }
}

async fn overview(
    call: &Call,
    season: Option<u32>,
    visibility: Visibility,
) -> HandlerResult<Message> {
    let mut db = call.report().await?;
    let caller = call.load(&mut db).await?;
    call.refresh_name(&caller).await;
    let lists = season_lists(&mut db, &caller, season).await?;
    let (localizer, visitor) = visit(&caller, visibility);
    Ok(overview::message(localizer, season, &lists, visitor))
}

/// The wording of a leaderboard, and what it needs to know of the member who asks.
fn visit<'a>(caller: &'a Caller, visibility: Visibility) -> (Localizer<'a>, Visitor) {
    let localizer = match visibility {
        Visibility::Public => caller.reader().public(None),
        Visibility::Private => caller.localizer,
    };
    let visitor = Visitor {
        user: caller.account.user,
        player: caller.account.player,
        current_season: caller.community.season,
        is_in_server: caller.channel.is_in_server(),
        visibility,
    };
    (localizer, visitor)
}

async fn page(
    call: &Call,
    query: LeaderboardQuery,
    visibility: Visibility,
) -> HandlerResult<Message> {
    let mut db = call.report().await?;
    let caller = call.load(&mut db).await?;
    call.refresh_name(&caller).await;

    let lists = lists(&mut db, &caller, query, daily_leaderboard).await?;
    let (localizer, visitor) = visit(&caller, visibility);
    Ok(leaderboard::page(localizer, query, &lists, visitor))
}

/// Each of a season's leaderboards on which somebody is ranked.
pub async fn season_lists(
    db: &mut Db,
    caller: &Caller<'_>,
    season: Option<u32>,
) -> HandlerResult<Vec<(LeaderboardQuery, RankedList)>> {
    let mut ranked = Vec::new();
    for query in LeaderboardQuery::all_of_season(season) {
        let lists = lists(db, caller, query, daily_podium).await?.into_iter();
        ranked.extend(
            lists
                .filter(|list| list.count() > 0)
                .map(|list| (query, list)),
        );
    }
    Ok(ranked)
}

/// The ranked players of a leaderboard. `daily_list` words those of the daily puzzle.
pub async fn lists(
    db: &mut Db,
    caller: &Caller<'_>,
    query: LeaderboardQuery,
    daily_list: fn(Ranking<DailyStanding>) -> RankedList,
) -> HandlerResult<Vec<RankedList>> {
    let Some((filter, period)) = coverage(db, caller, query).await? else {
        return Ok(Vec::new());
    };
    Ok(match query.subject {
        Some(LeaderboardSubject::Daily) => {
            let today = caller.world.today();
            let unranked = totals::daily_standings(db, filter.place, period, today).await?;
            vec![daily_list(by_words(unranked))]
        }
        Some(LeaderboardSubject::Match) => {
            let unranked = results::match_standings(db, &filter).await?;
            vec![match_leaderboard(by_matches(unranked))]
        }
        Some(LeaderboardSubject::Anagram | LeaderboardSubject::Prix) | None => {
            let rankings = rank_games(db, query, (filter, period), caller.world.now).await?;
            let list = |(kind, ranking)| match kind {
                Some(kind) => leaderboard::tries_list(ranking, kind),
                None => leaderboard::wins_list(ranking),
            };
            rankings.into_iter().map(list).collect()
        }
    })
}

/// The results and the times that a leaderboard covers. `None` if nothing is stored about its community.
pub async fn coverage(
    db: &mut Db,
    caller: &Caller<'_>,
    query: LeaderboardQuery,
) -> HandlerResult<Option<(ResultFilter, Range<Timestamp>)>> {
    let Some(place) = caller.community.place else {
        return Ok(None);
    };
    let since = query.period.start(caller.world.calendar, caller.world.now);
    let season = query.shown_season(caller.community.season);
    let period = match season {
        Some(season) => places::season_span(db, place, season).await?,
        None => since..Timestamp::MAX,
    };

    let filter = ResultFilter {
        place,
        since,
        season,
        channel: query.is_for_one_channel().then_some(caller.channel.id),
        kind: query.subject.and_then(LeaderboardSubject::kind),
        rated: query.sort == Sort::Tries,
    };
    Ok(Some((filter, period)))
}

/// Ranks the players of single games. The ranking by tries is made for each game apart, and names it.
pub async fn rank_games(
    db: &mut Db,
    query: LeaderboardQuery,
    (filter, period): (ResultFilter, Range<Timestamp>),
    now: Timestamp,
) -> HandlerResult<Vec<(Option<Kind>, Ranking<Standing>)>> {
    let mut unranked = store::standings(db, &filter).await?;
    if query.sort == Sort::Wins {
        return Ok(vec![(None, by_wins(unranked))]);
    }
    for game in games::under_way(db, filter.place, filter.channel).await? {
        charge_abandoned(&mut unranked, &game, &period, now);
    }
    let ranking = |kind| (Some(kind), by_tries(&unranked, kind));
    Ok(query.kinds().into_iter().map(ranking).collect())
}
