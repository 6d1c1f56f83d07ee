//! What every Share button has in common.

use super::{call::Call, failure::HandlerResult};
use crate::{
    chat::{Message, Refusal},
    db::{Db, shares},
};

/// Posts a message, unless this channel has had it already. `thing` says what the message shows,
/// whoever shares it and in whatever language.
pub async fn once(call: &Call, thing: String, message: Message) -> HandlerResult {
    call.write(thing, |db, call, thing| Box::pin(claim(db, call, thing)))
        .await?;
    Ok(message.into())
}

async fn claim(db: &mut Db, call: &Call, thing: &str) -> HandlerResult<()> {
    let world = call.context.world();
    let channel = call.request.channel.id;
    if !shares::claim(db, world.fingerprints, channel, thing, world.now).await? {
        return Err(Refusal::AlreadyShared.into());
    }
    Ok(())
}
