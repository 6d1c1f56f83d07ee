//! The help: a home screen from which one press starts anything, and the small print a press away.

use crate::{
    chat::{Action, CommandSpec, Message, QuickStart, Tone},
    features::standings::view::overview::NOBODY,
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
    let play = |key, action| localizer.button(Tone::Active, key, action);
    let read = |key, action| localizer.button(Tone::Neutral, key, action);
    // A phone has room for two of these buttons in a row.
    Message::private(tr!(localizer, "help-heading"))
        .card(Tone::Active, tr!(localizer, "help-title"), body)
        .row([
            play("button-start-anagram", Action::Start(Kind::Anagram)),
            play(
                "button-start-easy",
                Action::QuickStart(QuickStart::EasyWord),
            ),
        ])
        .row([
            play(
                "button-start-real-price",
                Action::QuickStart(QuickStart::RealLot),
            ),
            play("button-start-match", Action::QuickStart(QuickStart::Match)),
        ])
        .row([
            play("button-home-daily", Action::Daily(None)),
            read("button-leaderboard", Action::Overview(None, NOBODY)),
        ])
        .row([read("button-rules", Action::Rules)])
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
