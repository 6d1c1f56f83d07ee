//! The daily post, and what moderators are told about it.

use super::puzzle;
use crate::{
    chat::{Message, Ping, Tone, Visibility},
    game::{
        Calendar,
        daily::{
            post::{DailyPost, PostSettings, QUIET_DAYS, Recap},
            puzzle::TRIES,
        },
    },
    text::tr,
    ui::{
        Localizer,
        markdown::{channel, date_and_time, relative, role, small},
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

/// Says that a post has been set up, what it no longer does if it replaces one, and when the next
/// goes out.
pub fn set_up(
    localizer: Localizer,
    post: &DailyPost,
    replaced: Option<PostSettings>,
    calendar: &Calendar,
) -> Message {
    let next = post.first_time(calendar);
    let schedule = schedule(localizer, post.settings, calendar);
    let mut lines = vec![tr!(localizer, "post-set-up", schedule)];
    if let Some(old) = replaced.filter(|old| old.channel != post.settings.channel) {
        lines.push(tr!(localizer, "post-moved", channel = channel(old.channel)));
    }
    if let (Some(old), None) = (replaced.and_then(|old| old.role), post.settings.role) {
        lines.push(tr!(localizer, "post-role-dropped", role = role(old)));
    }
    lines.push(tr!(
        localizer,
        "post-next",
        time = date_and_time(next),
        wait = relative(next)
    ));
    Message::private(lines.join("\n"))
}

/// Says that there is no post any more.
pub fn ended(localizer: Localizer) -> Message {
    Message::private(tr!(localizer, "post-ended"))
}

/// The line of the settings.
pub fn settings_line(
    localizer: Localizer,
    post: Option<&DailyPost>,
    calendar: &Calendar,
) -> String {
    let state = match post {
        None => tr!(localizer, "settings-post-off"),
        Some(post) => tr!(
            localizer,
            &format!("settings-post-{}", post.status.into_str()),
            schedule = schedule(localizer, post.settings, calendar),
            channel = channel(post.settings.channel),
            days = QUIET_DAYS
        ),
    };
    let command = localizer.links.mention("manage daily");
    tr!(localizer, "settings-post", command, state)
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

fn schedule(localizer: Localizer, settings: PostSettings, calendar: &Calendar) -> String {
    let mut text = tr!(
        localizer,
        "post-schedule",
        channel = channel(settings.channel),
        time = settings.time.to_string(),
        zone = format!("`{}`", calendar.zone_name()),
        lexicon = settings.lexicon
    );
    if let Some(id) = settings.role {
        text = tr!(
            localizer,
            "post-schedule-with-role",
            schedule = text,
            role = role(id)
        );
    }
    text
}
