//! What is said about a night, besides its lobby.

use super::engine::QUIET_WEEKS;
use crate::{
    chat::{Message, Tone, Visibility},
    features::matches::view::lobby::settings_lines,
    game::matches::MatchSettings,
    text::tr,
    ui::Localizer,
};

/// The confirmation of a night, with what will be played.
pub fn with_format(localizer: Localizer, done: Message, settings: &MatchSettings) -> Message {
    let lines = settings_lines(localizer, settings);
    done.card(
        Tone::Neutral,
        tr!(localizer, "night-name"),
        lines.join("\n"),
    )
}

/// The notice of a pause. It pings nobody, since the pings have had no effect.
pub fn pause(localizer: Localizer) -> Message {
    let command = localizer.links.mention("match");
    let text = tr!(localizer, "night-pause", weeks = QUIET_WEEKS, command);
    Message::new(Visibility::Public, text)
}
