//! What cannot be undone: a new season, closing a quiz, erasing a server, deleting a pack or one's own
//! data. Each asks first.

use crate::{
    chat::{Confirmation, DestructiveAction, Outgoing, Refusal, Visibility},
    features::{privacy, quiz, standings, themes},
    handler::{Call, HandlerResult},
    ui::confirmation,
};

/// How long a confirmation stays good, in seconds.
const VALIDITY: u64 = 10 * 60;

/// Asks the member to confirm.
pub async fn ask(call: Call, action: DestructiveAction) -> HandlerResult {
    let caller = call.look().await?;
    Ok(confirmation::question(caller.localizer, caller.confirmation(action)).into())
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
    let now = call.context.now().as_second();
    if now.abs_diff(confirmation.asked_at) > VALIDITY {
        return Err(Refusal::StaleConfirmation.into());
    }

    let mut announcement = None;
    match confirmation.action {
        DestructiveAction::Season => {
            let podium = standings::end_season(&call, confirmation.season).await?;
            announcement = podium.map(Outgoing::reply);
        }
        DestructiveAction::DeletePack(id) => themes::delete_pack(&call, id).await?,
        DestructiveAction::CloseQuiz(id) => announcement = Some(quiz::close(&call, id).await?),
        DestructiveAction::Erase => privacy::erase_server(&call).await?,
        DestructiveAction::Forget => privacy::erase_member(&call).await?,
    }
    let mut messages = vec![Outgoing::update(confirmation::done(
        call.localizer(),
        confirmation,
    ))];
    messages.extend(announcement);
    Ok(messages.into())
}

/// The member has thought better of it.
pub async fn cancel(call: Call, (): ()) -> HandlerResult {
    if call.request.pressed_message() != Some(Visibility::Private) {
        return Err(Refusal::NotYourConfirmation.into());
    }
    Ok(Outgoing::update(confirmation::cancelled(call.localizer())).into())
}
