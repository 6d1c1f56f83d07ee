//! The private replies to moderators.

use jiff::Timestamp;

use crate::{
    chat::{Message, Refusal, Tone},
    features::{champion, night::engine::QUIET_WEEKS, schedule, typing},
    game::{
        Settings,
        daily::post::QUIET_DAYS,
        roles::RoleFault,
        schedule::{Clocks, PostKind, ScheduledPost},
    },
    ids::{ChannelId, RoleId},
    text::{Language, tr},
    ui::{Localizer, escape},
};

/// All that a server's moderators have set.
pub struct SettingsOverview {
    /// What `/manage settings` sets.
    pub settings: Settings,
    /// Where guesses may be typed.
    pub chat_channels: Vec<ChannelId>,
    /// Why none may be typed anywhere, if that is so.
    pub chat_obstacle: Option<Refusal>,
    /// The calendars of its posts.
    pub clocks: Clocks,
    /// The daily post, if there has ever been one.
    pub daily: Option<ScheduledPost>,
    /// The weekly night, if there has ever been one.
    pub night: Option<ScheduledPost>,
    /// The role of its winners, and why that was last not given or taken back.
    pub champion: Option<(RoleId, Option<RoleFault>)>,
}

/// A server's settings, after a command that changed them or only asked for them.
pub fn settings(
    localizer: Localizer,
    overview: &SettingsOverview,
    now: Timestamp,
    has_changed: bool,
) -> Message {
    let settings = &overview.settings;
    let language = match &settings.language {
        Some(code) => tr!(Language::of(code), "language-name"),
        None => tr!(localizer, "settings-language-auto"),
    };
    let options = tr!(
        localizer,
        "settings",
        language,
        cooldown = settings.cooldown,
        secrets = settings.secrets
    );
    let obstacle = overview.chat_obstacle.as_ref();
    let chat = typing::view::settings_line(localizer, &overview.chat_channels, obstacle);
    let post_line =
        |kind, post| schedule::view::settings_line(localizer, kind, post, &overview.clocks, now);
    let daily = post_line((PostKind::Daily, QUIET_DAYS), overview.daily.as_ref());
    let night = post_line((PostKind::Night, QUIET_WEEKS), overview.night.as_ref());
    let champion = champion::view::settings_line(localizer, overview.champion);
    let body = format!("{options}\n\n{chat}\n{daily}\n{night}\n{champion}");
    let text = if has_changed {
        tr!(localizer, "settings-saved")
    } else {
        tr!(localizer, "settings-unchanged")
    };
    Message::private(text).card(Tone::Neutral, tr!(localizer, "settings-title"), body)
}

/// Says where a member now stands, and how many of their live secrets were withheld.
pub fn exclusion(
    localizer: Localizer,
    name: &str,
    (was_excluded, is_excluded): (bool, bool),
    withheld: usize,
) -> Message {
    let key = match (was_excluded, is_excluded) {
        (false, true) => "exclusion-added",
        (true, true) => "exclusion-already",
        (true, false) => "exclusion-lifted",
        (false, false) => "exclusion-none",
    };
    let mut lines = vec![tr!(localizer, key, name = escape::name(name))];
    if withheld > 0 {
        lines.push(tr!(localizer, "exclusion-withheld", count = withheld));
    }
    Message::private(lines.join("\n"))
}
