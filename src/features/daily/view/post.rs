//! The daily post.

use super::puzzle;
use crate::{
    chat::{Message, Ping, Tone, Visibility},
    game::{
        daily::{
            post::{QUIET_DAYS, Recap},
            puzzle::TRIES,
        },
        schedule::PostSettings,
    },
    text::tr,
    ui::{
        Localizer,
        markdown::{role, small},
    },
};

/// The usual post. Its text says all that a notification needs.
pub fn puzzle(localizer: Localizer, settings: PostSettings, recap: &Recap) -> Message {
    let mut text = tr!(localizer, "post-ready", tries = TRIES);
    if let Some(id) = settings.role {
        text = format!("{} {text}", role(id));
    }
    let mut lines = Vec::new();
    let words = recap.revealed_words().into_iter();
    let words: Vec<String> = words
        .map(|word| format!("**{}**", localizer.word(word)))
        .collect();
    if !words.is_empty() {
        lines.push(tr!(
            localizer,
            "post-words",
            words = localizer.list(&words),
            lexicon = settings.lexicon
        ));
    }
    lines.extend(podium_lines(localizer, recap));
    lines.push(String::new());
    lines.push(tr!(localizer, "post-days-played", days = recap.days_played));

    let title = puzzle::title(localizer, recap.day, settings.lexicon);
    let mut message = Message::new(Visibility::Public, text)
        .card(Tone::Active, title, lines.join("\n"))
        .buttons([puzzle::play_button(localizer, settings.lexicon)]);
    message.ping = settings.role.map(Ping::Role);
    message
}

/// The notice of a pause. It pings nobody, since the pings have had no effect.
pub fn pause(localizer: Localizer, settings: PostSettings) -> Message {
    Message::new(
        Visibility::Public,
        tr!(localizer, "post-pause", days = QUIET_DAYS),
    )
    .buttons([puzzle::play_button(localizer, settings.lexicon)])
}

fn podium_lines(localizer: Localizer, recap: &Recap) -> Vec<String> {
    if recap.ranking.is_empty() {
        return vec![tr!(localizer, "post-no-podium", players = recap.players)];
    }
    let mut lines = vec![format!("### {}", tr!(localizer, "post-podium"))];
    lines.extend(puzzle::daily_podium(recap.ranking.clone()).podium(localizer));
    lines.push(small(&tr!(
        localizer,
        "post-players",
        players = recap.players
    )));
    lines
}
