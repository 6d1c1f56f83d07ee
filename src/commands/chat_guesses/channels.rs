//! Keeping the list of the channels where typing is on in step with the database.

use std::time::Duration;

use tokio::time::Instant;

use crate::{
    db::{StoreError, Ticket},
    handler::Context,
    ids::ChannelId,
    store::chat_channels,
};

const TIMEOUT: Duration = Duration::from_secs(10);

/// Reads the channels again, since this process or another may have changed them. A failure is logged,
/// and the next reload makes up for it.
pub async fn reload_channels(context: &Context) {
    let read = async {
        let mut db = context.store.lookup(Instant::now() + TIMEOUT).await?;
        chat_channels::all(&mut db).await
    };
    if let Err(error) = context.chat.replace_with(read).await {
        tracing::warn!(%error, "the channels with typed guesses could not be read");
    }
}

/// Turns a channel off because the bot can no longer answer there. False if it was off.
pub async fn give_up_channel(context: &Context, channel: ChannelId) -> Result<bool, StoreError> {
    let removed = context
        .store
        .write(Ticket::within(TIMEOUT), (), move |db, ()| {
            Box::pin(async move {
                let was_a_thread = chat_channels::remove_thread(db, channel).await?;
                Ok(chat_channels::remove(db, channel).await? || was_a_thread)
            })
        });
    let was_on = removed.await?;
    reload_channels(context).await;
    Ok(was_on)
}
