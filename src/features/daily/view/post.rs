//! The daily post.

use super::puzzle;
use crate::{
    chat::{Card, Message, Ping, Tone, Visibility},
    game::{
        Kind, Lexicon,
        daily::{
            post::{QUIET_DAYS, Recap},
            puzzle::{TRIES, WORDS},
            standings::DailyStanding,
        },
        schedule::PostSettings,
    },
    text::tr,
    ui::{
        Localizer, escape,
        markdown::{role, small},
    },
};

/// The most members that a post names as having finished.
const FINISHERS_NAMED: usize = 15;

/// The usual post. Its text says all that a notification needs.
pub fn puzzle(localizer: Localizer, settings: PostSettings, recap: &Recap) -> Message {
    let mut text = tr!(localizer, "post-ready", tries = TRIES);
    if let Some(id) = settings.role {
        text = format!("{} {text}", role(id));
    }
    let mut message = Message::new(Visibility::Public, text)
        .buttons([puzzle::play_button(localizer, settings.lexicon)]);
    message.card = Some(card(localizer, settings.lexicon, recap));
    message.ping = settings.role.map(Ping::Role);
    message
}

/// The usual post's card, which fills up during its day.
pub fn card(localizer: Localizer, lexicon: Lexicon, recap: &Recap) -> Card {
    let mut lines = finisher_lines(localizer, recap);
    let words = recap.revealed_words().into_iter();
    let words: Vec<String> = words
        .map(|word| format!("**{}**", localizer.word(word)))
        .collect();
    if !words.is_empty() {
        lines.push(tr!(
            localizer,
            "post-words",
            words = localizer.list(&words),
            language = localizer.language_name(lexicon)
        ));
    }
    lines.extend(podium_lines(localizer, recap));
    lines.push(String::new());
    lines.push(tr!(localizer, "post-days-played", days = recap.streak()));
    Card {
        tone: Tone::Active,
        title: puzzle::title(localizer, recap.day, lexicon),
        body: lines.join("\n"),
    }
}

/// The notice of a pause. It pings nobody, since the pings have had no effect.
pub fn pause(localizer: Localizer, settings: PostSettings) -> Message {
    Message::new(
        Visibility::Public,
        tr!(localizer, "post-pause", days = QUIET_DAYS),
    )
    .buttons([puzzle::play_button(localizer, settings.lexicon)])
}

/// Those who have finished today, and a blank line. The day is not over, so they have no rank yet.
fn finisher_lines(localizer: Localizer, recap: &Recap) -> Vec<String> {
    let count = recap.finishers.len();
    if count == 0 {
        return Vec::new();
    }
    let line = |(_, it): &(usize, DailyStanding)| {
        let (name, tries) = (
            escape::name(&it.name),
            localizer.tries(Kind::Anagram, it.tries),
        );
        tr!(
            localizer,
            "post-finisher",
            name,
            solved = it.solved,
            count = WORDS,
            tries
        )
    };
    let named = recap.finishers.iter().take(FINISHERS_NAMED).map(line);
    let mut lines = vec![format!("### {}", tr!(localizer, "post-finishers", count))];
    lines.extend(localizer.and_more(named.collect(), count));
    lines.push(String::new());
    lines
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
