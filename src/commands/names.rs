//! Keeping a member's stored name fresh when they only look.

use super::call::Call;
use crate::{
    db::{Ticket, accounts},
    engine::{Caller, Table},
};

/// Stores the member's new name, and says whether they had one. A move does this by itself. Call it
/// once the request can no longer be refused, since a refusal changes nothing.
///
/// It is no reason to keep them from what they asked for, so a write that fails is only logged.
pub async fn refresh(call: &Call, table: &Table, caller: &Caller<'_>) -> bool {
    let Some(member) = caller.renamed(&table.community) else {
        return false;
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
    true
}
