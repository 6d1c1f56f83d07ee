//! `/manage chat`.

use super::channels::reload_channels;
use crate::{
    chat::Refusal,
    db::Db,
    handler::{Call, HandlerResult, log_moderation, options::options},
    store::chat_channels,
    view::chat_guesses::{turned_off, turned_off_everywhere, turned_on},
};

options! {
    /// The options of `/manage chat`.
    pub struct ChatOptions {
        enabled: bool,
        everywhere: Option<bool>,
    }
}

/// What a moderator asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Switch {
    On,
    Off,
    /// No command can be typed in a channel that was deleted, nor can it be picked as an option.
    OffEverywhere,
}

/// Turns typed guesses on or off in this channel, or off in all. Turning them off is never refused.
pub async fn command(call: Call, options: ChatOptions) -> HandlerResult {
    let Call {
        context, request, ..
    } = &call;
    let switch = match (options.enabled, options.everywhere.unwrap_or_default()) {
        (true, false) => Switch::On,
        (true, true) => return Err(Refusal::ChatEverywhere.into()),
        (false, false) => Switch::Off,
        (false, true) => Switch::OffEverywhere,
    };
    if switch == Switch::On {
        context.chat.check_access()?;
        let missing = request.bot_rights.missing_to_reply();
        if !missing.is_empty() {
            return Err(Refusal::BotLacks(missing).into());
        }
    }
    let change = call.write(switch, |db, call, &switch| {
        Box::pin(store(db, call, switch))
    });
    if change.await? {
        log_moderation!(
            call,
            channel = request.channel.id.0,
            enabled = options.enabled,
            everywhere = options.everywhere,
            "typed guesses changed"
        );
    }
    reload_channels(&context).await;
    let localizer = call.localizer();
    let message = match switch {
        Switch::On => turned_on(localizer, request.bot_rights.channel_kind),
        Switch::Off => turned_off(localizer, context.chat.listening_parent(request.channel)),
        Switch::OffEverywhere => turned_off_everywhere(localizer),
    };
    Ok(message.into())
}

/// Returns whether that is a change.
async fn store(db: &mut Db, call: &Call, switch: Switch) -> HandlerResult<bool> {
    let caller = call.load(db).await?;

    Ok(match switch {
        Switch::On => {
            let place = caller.enrol_community(db).await?;
            chat_channels::add(db, place, caller.channel.id).await?
        }
        Switch::Off => chat_channels::remove(db, caller.channel.id).await?,
        Switch::OffEverywhere => chat_channels::remove_all(db, caller.community.place).await?,
    })
}
