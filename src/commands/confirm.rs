//! What cannot be undone: a new season, erasing a server, deleting one's own data. Each asks first.

use super::{
    call::{Call, HandlerResult},
    manage::require_moderator,
};
use crate::{
    chat::{Confirmation, DestructiveAction, Outgoing, Request, Visibility},
    ids::ServerId,
    store::{Db, erasure, places, scene::Target},
    view::{Refusal, manage},
};

/// How long a confirmation stays good, in seconds.
const VALIDITY: u64 = 10 * 60;

/// Asks.
pub async fn ask(call: &Call, action: DestructiveAction) -> HandlerResult {
    require_right(&call.request, action)?;
    let confirmation = Confirmation {
        action,
        owner: call.request.member.id,
        community: call.request.community(),
        asked_at: call.context.now().as_second(),
        season: call.look(Target::Nothing).await?.season,
    };
    Ok(manage::question(call.localizer(), confirmation).into())
}

/// The member has confirmed. Their right is checked again, since it may have been taken away.
pub async fn go_ahead(call: &Call, confirmation: Confirmation) -> HandlerResult {
    let request = &call.request;
    let is_theirs =
        confirmation.owner == request.member.id && confirmation.community == request.community();
    if !is_theirs || request.source() != Some(Visibility::Private) {
        return Err(Refusal::NotYourConfirmation.into());
    }
    require_right(request, confirmation.action)?;
    if call
        .context
        .now()
        .as_second()
        .abs_diff(confirmation.asked_at)
        > VALIDITY
    {
        return Err(Refusal::StaleConfirmation.into());
    }
    let response = call
        .write(move |db, call| Box::pin(carry_out(db, call, confirmation)))
        .await?;

    let (server, moderator) = (confirmation.community, confirmation.owner.0);
    match confirmation.action {
        DestructiveAction::Season => tracing::info!(
            server,
            moderator,
            season = confirmation.season + 1,
            "season started"
        ),
        DestructiveAction::Erase => tracing::info!(server, moderator, "server erased"),
        // Not who: the log would keep what the database has just lost.
        DestructiveAction::Forget => tracing::info!("a member deleted their data"),
    }
    if confirmation.action != DestructiveAction::Season
        && let Err(error) = call.context.store.sweep().await
    {
        tracing::warn!(%error, "erased games are unreachable, and will be deleted at the next tidy-up");
    }
    Ok(response)
}

/// The member has thought better of it.
pub fn cancel(call: &Call) -> HandlerResult {
    match call.request.source() {
        Some(Visibility::Private) => {
            Ok(Outgoing::update(manage::cancelled(call.localizer())).into())
        }
        _ => Err(Refusal::NotYourConfirmation.into()),
    }
}

fn require_right(request: &Request, action: DestructiveAction) -> Result<(), Refusal> {
    match action {
        DestructiveAction::Forget => Ok(()),
        DestructiveAction::Erase if request.is_in_server() && !request.rights.manage_server => {
            Err(Refusal::NotAManager)
        }
        DestructiveAction::Season | DestructiveAction::Erase => require_moderator(request),
    }
}

async fn carry_out(db: &mut Db, call: &Call, confirmation: Confirmation) -> HandlerResult {
    let now = call.context.now();
    match confirmation.action {
        DestructiveAction::Season => {
            if call.scene(db, Target::Nothing).await?.season != confirmation.season {
                return Err(Refusal::StaleConfirmation.into());
            }
            let place = places::mark_used(db, &call.visitor(), now).await?;
            places::start_season(db, place, now).await?;
        }
        DestructiveAction::Erase => {
            _ = erasure::forget_server(db, ServerId(confirmation.community)).await?
        }
        DestructiveAction::Forget => {
            _ = erasure::forget_user(db, confirmation.owner, call.context.day_of(now)).await?
        }
    }
    Ok(Outgoing::update(manage::done(call.localizer(), confirmation)).into())
}
