//! The id that a modal is opened with, and that comes back when it is submitted.

use serenity::all::InteractionId;

use crate::chat::Action;

/// Ends the id of a form in a member's DM with the bot. Serenity drops the `context` of a form that is
/// submitted, and nothing else tells that DM from one between two people.
const IN_BOT_DM: &str = "~dm";

/// A form's id. It is new each time, because phones fill a modal with what was last typed under the
/// same id.
pub fn write(action: &Action, opened_by: InteractionId, is_in_bot_dm: bool) -> String {
    let place = if is_in_bot_dm { IN_BOT_DM } else { "" };
    format!("{action}~{opened_by}{place}")
}

/// The id as [`Action::read`] takes it, and whether its form was opened in a DM with the bot.
pub fn read(id: &str) -> (&str, bool) {
    match id.strip_suffix(IN_BOT_DM) {
        Some(id) => (id, true),
        None => (id, false),
    }
}
