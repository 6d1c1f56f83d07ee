//! What cannot be undone: a new season, erasing a server, deleting a pack or one's own data. Each
//! asks first.

use super::{chat_guesses::channels::reload_channels, season};
use crate::{
    chat::{Confirmation, DestructiveAction, Outgoing, Refusal, Visibility},
    db::{Db, places},
    handler::{Call, HandlerResult},
    ids::ServerId,
    store::{erasure, packs},
    view::manage,
};

/// How long a confirmation stays good, in seconds.
const VALIDITY: u64 = 10 * 60;

/// Asks the member to confirm.
pub async fn ask(call: Call, action: DestructiveAction) -> HandlerResult {
    let caller = call.look().await?;
    Ok(manage::question(caller.localizer, caller.confirmation(action)).into())
}

/// The member has confirmed.
pub async fn go_ahead(call: Call, confirmation: Confirmation) -> HandlerResult {
    let request = &call.request;
    let is_theirs = confirmation.owner == request.member.id
        && confirmation.community == request.channel.community()
        && request.pressed_message() == Some(Visibility::Private);
    if !is_theirs {
        return Err(Refusal::NotYourConfirmation.into());
    }
    let age = call
        .context
        .now()
        .as_second()
        .abs_diff(confirmation.asked_at);
    if age > VALIDITY {
        return Err(Refusal::StaleConfirmation.into());
    }
    if confirmation.action == DestructiveAction::Season {
        // Its podium is a report, which must not be refused once the season has ended.
        call.pass().await?;
    }
    call.write(confirmation, |db, call, confirmation| {
        Box::pin(carry_out(db, call, *confirmation))
    })
    .await?;
    log(confirmation);

    if confirmation.action == DestructiveAction::Erase {
        reload_channels(&call.context).await;
    }
    if matches!(
        confirmation.action,
        DestructiveAction::Erase | DestructiveAction::Forget
    ) {
        call.context.sweep_soon();
    }
    let mut messages = vec![Outgoing::update(manage::done(
        call.localizer(),
        confirmation,
    ))];
    if confirmation.action == DestructiveAction::Season {
        match season::podium(&call, confirmation.season).await {
            Ok(podium) => messages.push(Outgoing::reply(podium)),
            // The season has ended all the same, so an apology would be untrue.
            Err(failure) => tracing::warn!(%failure, "a season's podium could not be announced"),
        }
    }
    Ok(messages.into())
}

/// The member has thought better of it.
pub async fn cancel(call: Call, (): ()) -> HandlerResult {
    if call.request.pressed_message() != Some(Visibility::Private) {
        return Err(Refusal::NotYourConfirmation.into());
    }
    Ok(Outgoing::update(manage::cancelled(call.localizer())).into())
}

async fn carry_out(db: &mut Db, call: &Call, confirmation: Confirmation) -> HandlerResult<()> {
    match confirmation.action {
        DestructiveAction::Season => {
            let caller = call.load(db).await?;
            if caller.community.season != confirmation.season {
                return Err(Refusal::StaleConfirmation.into());
            }
            let place = caller.enrol_community(db).await?;
            places::start_season(db, place, caller.world.now).await?;
        }
        DestructiveAction::DeletePack(pack) => {
            let caller = call.load(db).await?;
            let place = caller.community.place.ok_or(Refusal::StaleConfirmation)?;
            if !packs::delete(db, place, pack).await? {
                return Err(Refusal::StaleConfirmation.into());
            }
        }
        DestructiveAction::Erase => {
            let server = ServerId(confirmation.community.0);
            erasure::forget_server(db, server, call.context.today()).await?;
        }
        DestructiveAction::Forget => {
            erasure::forget_user(db, confirmation.owner, call.context.today()).await?;
        }
    }
    Ok(())
}

fn log(confirmation: Confirmation) {
    let server = confirmation.community.0;
    let moderator = confirmation.owner.0;
    match confirmation.action {
        DestructiveAction::Season => {
            let season = confirmation.season + 1;
            tracing::info!(server, moderator, season, "season started");
        }
        DestructiveAction::Erase => tracing::info!(server, moderator, "server erased"),
        DestructiveAction::DeletePack(_) => tracing::info!(server, moderator, "pack deleted"),
        // The member's id is left out, or the log would keep what they have just had deleted.
        DestructiveAction::Forget => tracing::info!("a member deleted their data"),
    }
}
