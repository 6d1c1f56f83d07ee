//! The one place where the guards of the command table are checked.

use crate::{
    chat::{Guard, Refusal, Request},
    db::Account,
};

/// Checks a request's guards. Discord's own permission for a command is only a default, and does
/// nothing for buttons, so it is never relied on.
///
/// It runs before the handler, with no account, and again as the handler loads the member's table.
/// An exclusion is in the database, and reading it with the table costs no statement of its own and
/// leaves no gap before the move.
pub fn check(
    guards: &[Guard],
    request: &Request,
    account: Option<&Account>,
) -> Result<(), Refusal> {
    let rights = request.rights;
    let is_excluded = account.is_some_and(|account| account.is_excluded);
    for guard in guards {
        let (passes, refusal) = match guard {
            Guard::ServerOnly => (request.channel.is_in_server(), Refusal::ServersOnly),
            Guard::Moderator => (
                rights.manage_server || rights.manage_messages,
                Refusal::NotAModerator,
            ),
            Guard::Manager => (rights.manage_server, Refusal::NotAManager),
            Guard::NotExcluded => (!is_excluded, Refusal::Excluded),
            Guard::NotExcludedUnlessModerating => {
                (!is_excluded || rights.manage_messages, Refusal::Excluded)
            }
        };
        if !passes {
            return Err(refusal);
        }
    }
    Ok(())
}
