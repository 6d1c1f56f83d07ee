//! The one screen that teaches the games.

use super::Voice;
use crate::{
    chat::{CommandSpec, Message, Tone},
    game::standings::{DAILY_GIFTS, RATED_WINS},
    text::{Args, tr},
};

/// The help. In its text, `$prix-start` is the clickable `/prix start`, and so on for every
/// command.
pub fn message<'a>(
    voice: Voice,
    commands: impl Iterator<Item = &'a CommandSpec>,
    support_url: Option<&str>,
) -> Message {
    let mut args: Args = commands
        .map(|spec| (spec.path.replace(' ', "-"), voice.links.mention(spec.path)))
        .collect();
    args.set("cap", DAILY_GIFTS);
    args.set("wins", RATED_WINS);
    let support = match support_url {
        Some(url) => tr!(voice, "help-support", url = url),
        None => tr!(voice, "help-no-support"),
    };
    let body = format!("{}\n{support}", voice.format("help", &args));
    Message::private(tr!(voice, "help-heading")).card(Tone::Neutral, tr!(voice, "help-title"), body)
}
