//! The help: a few lines to start playing, and the small print a press away.

use crate::{
    chat::{Action, CommandSpec, Message, Tone},
    game::{
        Kind,
        standings::{RATED_WINS, worth::WINS_PER_SETTER_PER_DAY},
    },
    text::{Args, tr},
    ui::{Localizer, markdown::small},
};

/// What `/help` opens on.
pub fn welcome<'a>(
    localizer: Localizer,
    commands: impl Iterator<Item = &'a CommandSpec>,
    support_url: Option<&str>,
) -> Message {
    let support = match support_url {
        Some(url) => tr!(localizer, "help-support", url),
        None => tr!(localizer, "help-no-support"),
    };
    let body = format!("{}\n{}", page(localizer, "help", commands), small(&support));
    Message::private(tr!(localizer, "help-heading"))
        .card(Tone::Neutral, tr!(localizer, "help-title"), body)
        .buttons([
            localizer.button(
                Tone::Active,
                "button-start-anagram",
                Action::Start(Kind::Anagram),
            ),
            localizer.button(Tone::Active, "button-start-prix", Action::Start(Kind::Prix)),
            localizer.button(Tone::Active, "daily-name", Action::Daily(None)),
            localizer.button(Tone::Neutral, "button-rules", Action::Rules),
        ])
}

/// The small print.
pub fn rules<'a>(localizer: Localizer, commands: impl Iterator<Item = &'a CommandSpec>) -> Message {
    let body = page(localizer, "rules", commands);
    Message::private(tr!(localizer, "rules-heading")).card(
        Tone::Neutral,
        tr!(localizer, "button-rules"),
        body,
    )
}

/// In a page's text, `$prix-start` is the clickable `/prix start`, and so on for every command.
fn page<'a>(
    localizer: Localizer,
    key: &str,
    commands: impl Iterator<Item = &'a CommandSpec>,
) -> String {
    let mut args = Args::new();
    for command in commands {
        args.set(command.key(), localizer.links.mention(command.path));
    }
    args.set("cap", WINS_PER_SETTER_PER_DAY);
    args.set("wins", RATED_WINS);
    localizer.format(key, &args)
}
