//! The private replies to moderators, and the confirmations.

use super::{Voice, escape};
use crate::{
    chat::{Action, Confirmation, Deed, Message, Tone},
    text::{Language, tr},
};

/// A server's settings. `language` is `None` for `auto`.
pub fn settings(
    voice: Voice,
    has_changed: bool,
    language: Option<Language>,
    cooldown: u32,
    secrets: &str,
) -> Message {
    let language = language.map_or_else(
        || tr!(voice, "settings-language-auto"),
        |own| tr!(own, "language-name"),
    );
    let body = tr!(
        voice,
        "settings",
        language = language,
        cooldown = cooldown,
        secrets = secrets
    );
    let text = if has_changed {
        tr!(voice, "settings-saved")
    } else {
        tr!(voice, "settings-unchanged")
    };
    Message::private(text).card(Tone::Neutral, tr!(voice, "settings-title"), body)
}

/// Says where a member now stands.
pub fn exclusion(voice: Voice, name: &str, was_excluded: bool, is_excluded: bool) -> Message {
    let key = match (was_excluded, is_excluded) {
        (false, true) => "exclusion-added",
        (true, true) => "exclusion-already",
        (true, false) => "exclusion-lifted",
        (false, false) => "exclusion-none",
    };
    Message::private(tr!(voice, key, name = escape::name(name)))
}

/// Asks before something that cannot be undone.
pub fn question(voice: Voice, confirmation: Confirmation) -> Message {
    let (question, label) = match confirmation.deed {
        Deed::Season => ("confirm-season", "button-new-season"),
        Deed::Erase => ("confirm-erase", "button-erase"),
        Deed::Forget => ("confirm-forget", "button-forget"),
    };
    Message::private(tr!(voice, question, season = confirmation.season)).buttons([
        voice.button(Tone::Bad, label, Action::Confirm(confirmation)),
        voice.button(Tone::Neutral, "button-cancel", Action::Cancel),
    ])
}

/// Says that it is done.
pub fn done(voice: Voice, confirmation: Confirmation) -> Message {
    Message::private(match confirmation.deed {
        Deed::Season => {
            tr!(
                voice,
                "done-season",
                season = confirmation.season + 1,
                board = voice.links.mention("leaderboard")
            )
        }
        Deed::Erase => tr!(voice, "done-erase"),
        Deed::Forget => tr!(voice, "done-forget"),
    })
}

/// Says that it is not.
pub fn cancelled(voice: Voice) -> Message {
    Message::private(tr!(voice, "cancelled"))
}
