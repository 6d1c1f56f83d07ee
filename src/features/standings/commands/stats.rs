//! `/stats`, and its Share button.

use strum::VariantArray;

use crate::{
    chat::{Member, Refusal, Visibility},
    features::{
        daily::store::totals,
        matches::store::results,
        standings::{
            store,
            view::stats::{self, Profile},
        },
    },
    game::{Kind, daily::standings::DailyCalendar},
    handler::{Call, HandlerResult, options::options},
    ids::UserId,
};

options! {
    /// The options of `/stats`.
    pub struct StatsOptions {
        member: Option<Member>,
    }
}

/// `/stats`.
pub async fn show_stats(call: Call, options: StatsOptions) -> HandlerResult {
    let member = options.member.as_ref().unwrap_or(&call.request.member);
    profile(&call, member.id, Some(&member.name), Visibility::Private).await
}

/// The Share button.
pub async fn share_stats(call: Call, user: UserId) -> HandlerResult {
    let own = &call.request.member;
    let name = (user == own.id).then_some(own.name.as_str());
    profile(&call, user, name, Visibility::Public).await
}

/// `name` is the member's name if the request gives it, which is fresher than the stored one.
async fn profile(
    call: &Call,
    user: UserId,
    name: Option<&str>,
    visibility: Visibility,
) -> HandlerResult {
    let mut db = call.report().await?;
    let caller = call.load(&mut db).await?;
    let is_server = caller.channel.is_in_server();
    if !is_server && user != caller.account.user {
        return Err(Refusal::OthersStatsInDm.into());
    }
    let account = caller.account_of(&mut db, user).await?;
    let name = name.or(account.name.as_deref());
    let mut profile = Profile {
        user,
        name: name.ok_or(Refusal::NothingToShare)?.to_owned(),
        is_server,
        records: Default::default(),
        daily: Default::default(),
        calendar: DailyCalendar::blank(caller.world.today()),
        matches: Default::default(),
    };
    // What someone plays elsewhere is not this server's business, not even their daily puzzles.
    let is_known_here = !is_server || account.name.is_some();
    if is_known_here && let Some(player) = account.player {
        let place = caller.community.place.filter(|_| is_server);
        for (record, &kind) in profile.records.iter_mut().zip(Kind::VARIANTS) {
            *record = store::player_record(&mut db, player, place, kind).await?;
        }
        profile.matches = results::match_record(&mut db, player, place).await?;
        let today = caller.world.today();
        profile.daily = totals::daily_record(&mut db, player, today).await?;
        profile.calendar = totals::calendar(&mut db, player, today).await?;
    }
    drop(db);
    if visibility == Visibility::Private {
        call.refresh_name(&caller).await;
        return Ok(stats::message(call.localizer(), &profile, visibility).into());
    }
    let localizer = caller.reader().public(None);
    // Once a figure has changed, the statistics are a new thing to share.
    let Profile {
        records,
        daily,
        matches,
        ..
    } = &profile;
    let thing = format!("stats {user} {records:?} {daily:?} {matches:?}");
    call.share_once(thing, stats::message(localizer, &profile, visibility))
        .await
}
