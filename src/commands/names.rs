//! Keeping a member's stored name fresh when they only look.

use super::{call::Call, failure::HandlerResult};
use crate::store::{Ticket, accounts, tables::Target};

/// Stores the member's new name, if they have one. A move does this by itself.
///
/// It is no reason to keep them from what they asked for, so a write that fails is only logged.
pub async fn refresh(call: &Call) -> HandlerResult<()> {
    let (table, caller) = call.look(Target::Nothing).await?;
    let Some(member) = caller.renamed(&table.community) else {
        return Ok(());
    };
    let ticket = Ticket::within(call.context.patience / 4);
    let written = call
        .context
        .store
        .write(ticket, caller.name.to_owned(), move |db, name| {
            Box::pin(accounts::rename(db, member.place, member.player, name))
        });
    if let Err(error) = written.await {
        tracing::warn!(%error, "a member's new name could not be stored");
    }
    Ok(())
}
