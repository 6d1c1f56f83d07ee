//! `/manage chat`.

use crate::{
    chat::Refusal,
    commands::{call::Call, failure::HandlerResult, options::options},
    store::{Db, chat_channels, places, tables::Target},
    view,
};

options! {
    /// The options of `/manage chat`.
    pub struct ChatOptions {
        enabled: bool,
    }
}

/// Turns typed guesses on or off in this channel. Turning them off is never refused.
pub async fn command(call: Call, ChatOptions { enabled }: ChatOptions) -> HandlerResult {
    let context = &call.context;
    if enabled {
        context.chat.check_access()?;
        let missing = call.request.bot_rights.missing_to_reply();
        if !missing.is_empty() {
            return Err(Refusal::BotLacks(missing).into());
        }
    }
    let change = call.write(enabled, |db, call, &enabled| {
        Box::pin(switch(db, call, enabled))
    });
    if change.await? {
        tracing::info!(
            server = call.request.channel.community().0,
            moderator = call.request.member.id.0,
            channel = call.request.channel.id.0,
            enabled,
            "typed guesses changed"
        );
    }
    context.chat.reload(&context.store).await;
    Ok(view::chat_guesses::switched(call.localizer(), enabled).into())
}

/// Returns whether that is a change.
async fn switch(db: &mut Db, call: &Call, enabled: bool) -> HandlerResult<bool> {
    let (table, caller) = call.load(db, Target::Nothing).await?;
    if !enabled {
        return Ok(chat_channels::remove(db, caller.channel.id).await?);
    }
    let place = places::enrol(db, &table.community, caller.channel, call.context.now()).await?;
    Ok(chat_channels::add(db, place, caller.channel.id).await?)
}
