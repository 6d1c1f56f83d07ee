//! Playing a channel's game, and showing its board.

use crate::{
    chat::Outgoing,
    db::BufferedDb,
    features::play::{
        engine::{
            apply,
            table::{Intent, Table},
        },
        store::{games, table::Target},
        view::events,
    },
    handler::{Call, Caller, HandlerResult},
};

/// Shows a member a game's board, which in a race is their own.
pub async fn status(call: Call, target: Target) -> HandlerResult {
    status_at(&call, Table::look(&call, target).await?).await
}

/// The part of [`status`] that follows the read.
pub async fn status_at(call: &Call, (mut table, caller): (Table, Caller<'_>)) -> HandlerResult {
    let id = table.channel_game()?.id();
    if call.refresh_name(&caller).await {
        (table, _) = Table::look(call, Target::Id(id)).await?;
    }
    Ok(events::status(&caller.reader(), table.channel_game()?).into())
}

/// Applies the member's intent to a game of their channel, and tells what happened.
pub async fn play(call: &Call, target: Target, intent: Intent) -> HandlerResult {
    let read = target.read_for(call);
    let played = call.write_move(read, (target, intent), |db, call, row, (target, intent)| {
        Box::pin(async move {
            let (table, caller) = Table::in_row(call, row, *target)?;
            play_at(db, call, (table, caller), intent).await
        })
    });
    let messages = played.await?;
    listen_in_thread(call).await;
    Ok(messages.into())
}

/// The part of [`play`] that runs in the transaction. The messages are rendered before the commit, so
/// that a fault in a view undoes the move.
pub async fn play_at(
    db: &mut BufferedDb<'_>,
    call: &Call,
    (mut table, caller): (Table, Caller<'_>),
    intent: &Intent,
) -> HandlerResult<Vec<Outgoing>> {
    let events = apply::apply(db, &caller, &mut table, intent).await?;
    // A message typed in a thread does not name the thread's channel, so that is recorded here.
    if let Some(parent) = call.listening_parent() {
        games::note_thread(db, caller.channel.id, parent).await?;
    }
    Ok(events::render(&caller.reader(), &events))
}

/// The part of [`play`] that follows the commit: guesses may now be typed in the game's thread.
pub async fn listen_in_thread(call: &Call) {
    if call.listening_parent().is_some() {
        let thread = call.request.channel.id;
        call.context.typing.add_thread(thread).await;
    }
}
