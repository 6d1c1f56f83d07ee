//! What moderators are told about the daily post and the weekly night.

use jiff::Timestamp;

use crate::{
    chat::Message,
    game::{
        Calendar,
        schedule::{Clocks, PostKind, PostSettings, PostStatus, ScheduledPost},
    },
    text::tr,
    ui::{
        Localizer,
        markdown::{channel, date_and_time, relative, role},
    },
};

/// Says that a post has been set up, what it no longer does if it replaces one, and when the next
/// goes out.
pub fn set_up(
    localizer: Localizer,
    post: &ScheduledPost,
    replaced: Option<PostSettings>,
    clocks: &Clocks,
    now: Timestamp,
) -> Vec<String> {
    let kind = post.settings.kind();
    let schedule = schedule(localizer, post.settings, clocks);
    let mut lines = vec![tr!(localizer, "post-set-up", kind, schedule)];
    if let Some(old) = replaced.filter(|old| old.channel != post.settings.channel) {
        lines.push(tr!(
            localizer,
            "post-moved",
            kind,
            channel = channel(old.channel)
        ));
    }
    if let (Some(old), None) = (replaced.and_then(|old| old.role), post.settings.role) {
        lines.push(tr!(localizer, "post-role-dropped", role = role(old)));
    }
    lines.extend(next(localizer, post, clocks, now));
    lines
}

/// Says that a zone applies to both of a server's posts.
pub fn zone_kept(localizer: Localizer, zone: &Calendar) -> String {
    tr!(localizer, "post-zone-kept", zone = zone_name(zone))
}

/// Says that there is no post any more.
pub fn ended(localizer: Localizer, kind: PostKind) -> Message {
    Message::private(tr!(localizer, "post-ended", kind))
}

/// A post's line in the settings. `quiet` is how many days or weeks with nobody make it pause.
pub fn settings_line(
    localizer: Localizer,
    (kind, quiet): (PostKind, u32),
    post: Option<&ScheduledPost>,
    clocks: &Clocks,
    now: Timestamp,
) -> String {
    let state = match post {
        None => tr!(localizer, "settings-post-off"),
        Some(post) => tr!(
            localizer,
            &format!("settings-post-{}", post.status.into_str()),
            schedule = schedule(localizer, post.settings, clocks),
            channel = channel(post.settings.channel),
            kind,
            quiet
        ),
    };
    let command = localizer
        .links
        .mention(&format!("manage {}", kind.into_str()));
    let line = tr!(localizer, "settings-post", command, kind, state);
    let going_out = post.filter(|post| post.status == PostStatus::On);
    match going_out.and_then(|post| next(localizer, post, clocks, now)) {
        Some(next) => format!("{line}. {next}"),
        None => line,
    }
}

fn next(
    localizer: Localizer,
    post: &ScheduledPost,
    clocks: &Clocks,
    now: Timestamp,
) -> Option<String> {
    let next = post.next_time(clocks, now)?;
    let (time, wait) = (date_and_time(next), relative(next));
    let key = if next > now { "post-next" } else { "post-late" };
    Some(tr!(localizer, key, kind = post.settings.kind(), time, wait))
}

fn schedule(localizer: Localizer, settings: PostSettings, clocks: &Clocks) -> String {
    let schedule = tr!(
        localizer,
        "post-schedule",
        channel = channel(settings.channel),
        day = settings.weekday.map_or("day", |day| day.into_str()),
        time = settings.time.to_string(),
        zone = zone_name(&clocks.server),
        language = localizer.language_name(settings.lexicon)
    );
    match settings.role {
        Some(id) => tr!(
            localizer,
            "post-schedule-with-role",
            schedule,
            role = role(id)
        ),
        None => schedule,
    }
}

fn zone_name(zone: &Calendar) -> String {
    format!("`{}`", zone.zone_name())
}
