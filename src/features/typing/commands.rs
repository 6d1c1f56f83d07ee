//! `/manage chat`, and keeping the channels where typing is on in step with the database.

use std::time::Duration;

use tokio::time::Instant;

use super::{
    store,
    view::{turned_off, turned_off_everywhere, turned_on},
};
use crate::{
    chat::Refusal,
    db::{Db, DbError, Ticket},
    handler::{Call, Context, HandlerResult, log_moderation, options::options},
    ids::ChannelId,
};

const TIMEOUT: Duration = Duration::from_secs(10);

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
pub async fn manage_chat(call: Call, options: ChatOptions) -> HandlerResult {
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
        context.typing.check_access()?;
        let missing = request.bot_rights.missing_to_reply();
        if !missing.is_empty() {
            return Err(Refusal::BotLacks(missing).into());
        }
    }
    let change = call.write(switch, |db, call, &switch| {
        Box::pin(save_switch(db, call, switch))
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
    reload_channels(context).await;
    let localizer = call.localizer();
    let message = match switch {
        Switch::On => turned_on(localizer, request.bot_rights.channel_kind),
        Switch::Off => turned_off(localizer, context.typing.listening_parent(request.channel)),
        Switch::OffEverywhere => turned_off_everywhere(localizer),
    };
    Ok(message.into())
}

/// Returns whether that is a change.
async fn save_switch(db: &mut Db, call: &Call, switch: Switch) -> HandlerResult<bool> {
    let caller = call.load(db).await?;

    Ok(match switch {
        Switch::On => {
            let place = caller.enrol_community(db).await?;
            store::add(db, place, caller.channel.id).await?
        }
        Switch::Off => store::remove(db, caller.channel.id).await?,
        Switch::OffEverywhere => store::remove_all(db, caller.community.place).await?,
    })
}

/// Reads the channels again, since this process or another may have changed them. A failure is logged,
/// and the next reload makes up for it.
pub async fn reload_channels(context: &Context) {
    let read = async {
        let mut db = context.database.lookup(Instant::now() + TIMEOUT).await?;
        store::all(&mut db).await
    };
    if let Err(error) = context.typing.replace_with(read).await {
        tracing::warn!(%error, "the channels with typed guesses could not be read");
    }
}

/// Turns a channel off because the bot can no longer answer there. False if it was off.
pub async fn give_up_channel(context: &Context, channel: ChannelId) -> Result<bool, DbError> {
    let removed = context
        .database
        .write(Ticket::within(TIMEOUT), (), move |db, ()| {
            Box::pin(async move {
                let was_a_thread = store::remove_thread(db, channel).await?;
                Ok(store::remove(db, channel).await? || was_a_thread)
            })
        });
    let was_on = removed.await?;
    reload_channels(context).await;
    Ok(was_on)
}
