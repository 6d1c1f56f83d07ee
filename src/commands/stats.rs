//! `/stats` and its Share button.

use super::call::{Call, HandlerResult, may_play};
use crate::{
    chat::Visibility,
    game::Kind,
    ids::UserId,
    store::{
        daily, results,
        scene::{self, Target},
    },
    view::{
        Refusal,
        stats::{self, Profile},
    },
};

/// `/stats`.
pub async fn command(call: &Call) -> HandlerResult {
    let member = call
        .request
        .member_option("member")
        .unwrap_or(&call.request.member);
    if member.is_bot {
        return Err(Refusal::BotsDoNotPlay.into());
    }
    let profile = profile(call, member.id, Some(&member.name)).await?;
    Ok(stats::message(call.localizer(), &profile, Visibility::Private).into())
}

/// Posts them.
pub async fn share(call: &Call, user: UserId) -> HandlerResult {
    let (scene, own) = (call.look(Target::Nothing).await?, &call.request.member);
    may_play(&scene)?;
    let profile = profile(call, user, (user == own.id).then_some(&own.name)).await?;
    Ok(stats::message(
        call.public_localizer(&scene, None),
        &profile,
        Visibility::Public,
    )
    .into())
}

async fn profile(call: &Call, user: UserId, name: Option<&str>) -> HandlerResult<Profile> {
    let (is_server, is_own) = (call.request.is_in_server(), user == call.request.member.id);
    if !is_server && !is_own {
        return Err(Refusal::OthersStatsInDm.into());
    }
    let db = &mut *call.context.store.report().await?;
    let scene = scene::load(db, &call.other(user), Target::Nothing).await?;
    // What someone plays elsewhere is not this server's business, not even their daily puzzles.
    let is_known_here = !is_server || scene.name.is_some();
    let name = name
        .map(str::to_owned)
        .or(scene.name)
        .ok_or(Refusal::NothingToShare)?;
    let mut profile = Profile {
        user,
        name,
        is_server,
        records: Default::default(),
        daily: Default::default(),
    };
    if let Some(player) = scene.player.filter(|_| is_known_here) {
        for (record, kind) in profile.records.iter_mut().zip(Kind::ALL) {
            *record = results::history(db, player, scene.place.filter(|_| is_server), kind).await?;
        }
        profile.daily = daily::record(db, player, call.context.day_of(call.context.now())).await?;
    }
    Ok(profile)
}
