//! The one screen that teaches the games.

use super::localizer::Localizer;
use crate::{
    chat::{CommandSpec, Message, Tone},
    game::{scores::WINS_PER_SETTER_PER_DAY, standings::RATED_WINS},
    text::{Args, tr},
};

/// The help. In its text, `$prix-start` is the clickable `/prix start`, and so on for every
/// command.
pub fn message<'a>(
    localizer: Localizer,
    commands: impl Iterator<Item = &'a CommandSpec>,
    support_url: Option<&str>,
) -> Message {
    let mut args = Args::new();
    for command in commands {
        args.set(command.key(), localizer.links.mention(command.path));
    }
    args.set("cap", WINS_PER_SETTER_PER_DAY);
    args.set("wins", RATED_WINS);
    let support = match support_url {
        Some(url) => tr!(localizer, "help-support", url = url),
        None => tr!(localizer, "help-no-support"),
    };
    let title = tr!(localizer, "help-title");
    let body = format!("{}\n{support}", localizer.format("help", &args));
    Message::private(tr!(localizer, "help-heading")).card(Tone::Neutral, title, body)
}
