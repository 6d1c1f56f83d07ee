//! `/manage champion`.

use tokio::time::Instant;

use super::{store, view};
use crate::{
    chat::{Refusal, Role},
    db::{Db, accounts},
    features::schedule,
    game::schedule::PostKind,
    handler::{Call, HandlerResult, RoleChoice, log_moderation, options::options},
    ids::{RoleId, ServerId},
};

options! {
    /// The options of `/manage champion`.
    pub struct ChampionOptions {
        role: Option<Role>,
    }
}

/// Chooses the role of a night's winners. With none, the bot stops giving it.
pub async fn manage_champion(call: Call, options: ChampionOptions) -> HandlerResult {
    let Some(Role { id: role, .. }) = options.role else {
        return turn_off(&call).await;
    };
    let choice = RoleChoice {
        server: ServerId(call.request.channel.community().0),
        moderator: call.request.member.id,
        role,
    };
    let asked_at = Instant::now();
    let checked = call.context.roles.check(choice).await;
    checked.map_err(|fault| Refusal::ChampionRole(fault, role))?;

    // The wait for Discord does not count against the database.
    let call = call.with_more_time(asked_at.elapsed());
    let chosen = call.write(role, |db, call, &role| Box::pin(choose(db, call, role)));
    let response = chosen.await?;
    log_moderation!(call, role = role.0, "champion role chosen");
    call.context.roles.changed.notify_one();
    Ok(response)
}

async fn choose(db: &mut Db, call: &Call, role: RoleId) -> HandlerResult {
    let caller = call.load(db).await?;
    let place = caller.enrol_community(db).await?;
    // Choosing a role is not playing, so the moderator's name is not stored.
    let moderator = accounts::enrol(db, &caller.account, place, None).await?;
    store::save(db, place, role, moderator, caller.language()).await?;
    let night = schedule::store::of_place(db, Some(place), PostKind::Night).await?;
    let has_a_night = night.is_some_and(|night| night.is_active());
    Ok(view::chosen(caller.localizer, role, has_a_night).into())
}

async fn turn_off(call: &Call) -> HandlerResult {
    let turned_off = call.write((), |db, call, ()| {
        Box::pin(async move {
            let place = call.load(db).await?.community.place;
            let chosen = store::of_place(db, place).await?;
            let Some(place) = place.filter(|_| chosen.is_some_and(|it| it.is_on)) else {
                return Ok(false);
            };
            store::turn_off(db, place).await?;
            Ok(true)
        })
    });
    if turned_off.await? {
        log_moderation!(call, "champion role turned off");
    }
    Ok(view::turned_off(call.localizer()).into())
}
