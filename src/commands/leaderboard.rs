//! `/leaderboard` and its pages.

use jiff::{Timestamp, ToSpan};

use super::call::{Call, HandlerResult};
use crate::{
    chat::{LeaderboardQuery, Message, Outgoing, Period, Scope, Sort, Subject, Visibility},
    game::{Kind, standings},
    ids::{PlaceId, UserId},
    store::{
        Db, daily, games, places,
        results::{self, Filter},
        scene::Target,
    },
    view::leaderboard::{self, Reading, Rows},
};

/// `/leaderboard`.
pub async fn command(call: &Call) -> HandlerResult {
    let option = |name| call.request.text(name);
    let subject = option("game")
        .and_then(Subject::named)
        .unwrap_or(Subject::Both);
    let query = LeaderboardQuery {
        subject,
        period: option("period")
            .and_then(Period::named)
            .unwrap_or(Period::Season),
        season: None,
        sort: option("sort").and_then(Sort::named).unwrap_or(Sort::Wins),
        // The daily puzzle is played in no channel.
        scope: option("scope")
            .and_then(Scope::named)
            .filter(|_| subject != Subject::Daily)
            .unwrap_or(Scope::Server),
        page: 0,
    };
    Ok(page(call, query, Visibility::Public).await?.into())
}

/// A page button. It moves the board for its owner, and gives anyone else a private copy.
pub async fn turn(call: &Call, query: LeaderboardQuery, owner: UserId) -> HandlerResult {
    Ok(
        match call
            .request
            .source()
            .filter(|_| owner == call.request.member.id)
        {
            Some(visibility) => Outgoing::update(page(call, query, visibility).await?).into(),
            None => page(call, query, Visibility::Private).await?.into(),
        },
    )
}

async fn page(
    call: &Call,
    query: LeaderboardQuery,
    visibility: Visibility,
) -> HandlerResult<Message> {
    let db = &mut *call.context.store.report().await?;
    let scene = call.scene(db, Target::Nothing).await?;
    let rows = match scene.place {
        Some(place) => rows(db, call, place, query, query.season.unwrap_or(scene.season)).await?,
        None => Rows::Games(Vec::new()),
    };
    let (is_server, owner) = (call.request.is_in_server(), call.request.member.id);
    let reading = Reading {
        query,
        rows,
        current_season: scene.season,
        is_server,
        owner,
        reader: scene.player,
    };
    let localizer = if visibility == Visibility::Public {
        call.public_localizer(&scene, None)
    } else {
        call.localizer()
    };
    Ok(leaderboard::page(localizer, &reading, visibility))
}

/// The ranked players of a board, in a season if its period is one.
pub async fn rows(
    db: &mut Db,
    call: &Call,
    place: PlaceId,
    query: LeaderboardQuery,
    season: u32,
) -> HandlerResult<Rows> {
    let today = call.context.day_of(call.context.now());
    let first_day = match query.period {
        Period::Today => Some(today),
        Period::Week => Some(today.saturating_sub(today.weekday().to_monday_zero_offset().days())),
        Period::Month => Some(today.first_of_month()),
        Period::Season | Period::All => None,
    };
    let mut filter = Filter {
        since: first_day.map_or(Timestamp::MIN, |day| call.context.start_of(day)),
        season: (query.period == Period::Season).then_some(season),
        channel: (query.scope == Scope::Channel).then_some(call.request.channel),
        kind: Kind::named(query.subject.name()),
        only_rated: query.sort == Sort::Tries,
        ..Filter::all(place)
    };
    if query.subject == Subject::Daily {
        // A daily puzzle belongs to no server, so it has no season number: only its time places it.
        if query.period == Period::Season {
            filter.since = places::season_end(db, place, season.saturating_sub(1))
                .await?
                .unwrap_or(Timestamp::MIN);
            filter.until = places::season_end(db, place, season)
                .await?
                .unwrap_or(Timestamp::MAX);
        }
        return Ok(Rows::Daily(standings::by_words(
            daily::standings(db, &filter, today).await?,
        )));
    }
    let mut unranked = results::standings(db, &filter).await?;
    // A live game belongs to the current season.
    if query.sort == Sort::Tries
        && (filter.season.is_none() || places::season_end(db, place, season).await?.is_none())
    {
        let live = games::under_way(db, place, filter.channel).await?;
        let covered = live
            .iter()
            .filter(|game| filter.kind.is_none_or(|kind| kind == game.kind()));
        standings::charge_abandoned(&mut unranked, covered, filter.since, call.context.now());
    }
    Ok(Rows::Games(match query.sort {
        Sort::Wins => standings::by_wins(unranked),
        Sort::Tries => standings::by_tries(unranked),
    }))
}
