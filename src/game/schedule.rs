//! When a server's daily post and its weekly night go out.
//!
//! What is due is found on today's clocks, so a change of zone or of daylight saving needs no stored
//! time, and posts that were missed are never owed.

use std::{iter::successors, ops::Range};

use jiff::{SignedDuration, Timestamp, civil::Date};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::calendar::{Calendar, TimeOfDay, day_after};
use crate::ids::{ChannelId, RoleId};
use crate::languages::Lexicon;

/// How late a night may still be posted. After that, those who meant to come have given up.
const LATEST_NIGHT: SignedDuration = SignedDuration::from_hours(1);
/// How many days ahead a post's next day is looked for. It is a week away at most, or two if this
/// week's has been taken.
const DAYS_AHEAD: usize = 16;

/// What a post announces. Its name is what the database holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum PostKind {
    /// The daily puzzle.
    Daily,
    /// The weekly game night.
    Night,
}

/// A day of the week.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum DayOfWeek {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

/// The two calendars that a server's posts depend on.
#[derive(Clone, Debug)]
pub struct Clocks {
    /// The host's, whose days are those of the daily puzzle.
    pub host: Calendar,
    /// The server's, which gives the time at which things are posted.
    pub server: Calendar,
}

/// What a moderator chooses for a post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PostSettings {
    /// The channel in which the post goes out.
    pub channel: ChannelId,
    /// The day of a weekly night. The daily post has none.
    pub weekday: Option<DayOfWeek>,
    /// The time at which the post goes out, in the server's zone.
    pub time: TimeOfDay,
    /// The role that it pings.
    pub role: Option<RoleId>,
    /// The language of its text and of its words.
    pub lexicon: Lexicon,
}

/// One day's post.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occasion {
    /// The day of its puzzle, or that of its night in the server's zone. No day has two posts.
    pub day: Date,
    /// From when it is due to when it is too late.
    pub window: Range<Timestamp>,
}

impl PostSettings {
    /// What the post announces.
    pub fn kind(&self) -> PostKind {
        match self.weekday {
            None => PostKind::Daily,
            Some(_) => PostKind::Night,
        }
    }

    /// The occasions that are not over yet, from the first.
    fn occasions(self, clocks: &Clocks, now: Timestamp) -> impl Iterator<Item = Occasion> {
        // A night that is due just before midnight may still be posted after it.
        let first = match self.weekday {
            None => clocks.host.day_of(now),
            Some(_) => clocks.server.day_of(now - LATEST_NIGHT),
        };
        let occasion = move |day| {
            let window = self.window(clocks, day)?;
            (now < window.end).then_some(Occasion { day, window })
        };
        days_from(first).take(DAYS_AHEAD).filter_map(occasion)
    }

    fn window(self, Clocks { host, server }: &Clocks, day: Date) -> Option<Range<Timestamp>> {
        let reached = |day| server.first_reached(day, self.time);
        if let Some(weekday) = self.weekday {
            let is_the_day = day.weekday().to_monday_zero_offset() == weekday as i8;
            return is_the_day.then(|| reached(day)..reached(day) + LATEST_NIGHT);
        }
        // A puzzle is announced the first time that the server's clocks show the post's time while it is open.
        let open = host.start_of(day)..host.end_of(day);
        let local_days = days_from(server.day_of(open.start)).take(3);
        let start = local_days.map(reached).find(|at| open.contains(at))?;
        Some(start..open.end.min(server.end_of(server.day_of(start))))
    }
}

/// Whether a post goes out, and if not why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum PostStatus {
    /// The post goes out whenever it is due.
    On,
    /// It waits for somebody to play, and has said so.
    Paused,
    /// A moderator has ended it.
    Off,
    /// Its channel has been deleted.
    ChannelGone,
    /// The bot may no longer post there.
    Forbidden,
}

/// A server's daily post, or that of its weekly night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScheduledPost {
    /// What was chosen.
    pub settings: PostSettings,
    /// Whether the post goes out.
    pub status: PostStatus,
    /// The first day on which it was due with these settings.
    pub first_day: Date,
    /// The last day that has had its post, with these settings or earlier ones.
    pub last_day: Option<Date>,
}

/// What a day's post is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// The usual post, which announces the puzzle or is the night's lobby.
    Usual,
    /// The notice that there will be no more until somebody plays.
    Pause,
    /// No post, since the notice of the pause has been given.
    Nothing,
}

impl ScheduledPost {
    /// A post that has just been set up, in place of any earlier one. Moving its time or its
    /// channel never gives a day a second post.
    pub fn new(
        settings: PostSettings,
        earlier: Option<Self>,
        clocks: &Clocks,
        now: Timestamp,
    ) -> Self {
        let last_day = earlier.and_then(|earlier| earlier.last_day);
        let is_ahead = |it: &Occasion| now < it.window.start && Some(it.day) > last_day;
        let first = settings.occasions(clocks, now).find(is_ahead);
        let after_the_last = day_after(last_day.unwrap_or(Date::MIN));
        Self {
            settings,
            status: PostStatus::On,
            first_day: first.map_or(after_the_last, |it| it.day),
            last_day,
        }
    }

    /// Whether it comes up on its days, be it only to see whether its pause is over.
    pub fn is_active(&self) -> bool {
        matches!(self.status, PostStatus::On | PostStatus::Paused)
    }

    /// The occasion whose time it is, whether or not it has had its post.
    pub fn occasion_at(&self, clocks: &Clocks, now: Timestamp) -> Option<Occasion> {
        let first = self.settings.occasions(clocks, now).next()?;
        (self.is_active() && first.day >= self.first_day && first.window.start <= now)
            .then_some(first)
    }

    /// When it next goes out.
    pub fn next_time(&self, clocks: &Clocks, now: Timestamp) -> Option<Timestamp> {
        let is_owed = |it: &Occasion| it.day >= self.first_day && Some(it.day) > self.last_day;
        let next = self.settings.occasions(clocks, now).find(is_owed)?;
        Some(next.window.start)
    }

    /// What it is today, given whether nobody has come for so long that it should pause.
    pub fn edition(&self, is_quiet: bool) -> Edition {
        match self.status {
            _ if !is_quiet => Edition::Usual,
            PostStatus::Paused => Edition::Nothing,
            _ => Edition::Pause,
        }
    }
}

fn days_from(first: Date) -> impl Iterator<Item = Date> {
    successors(Some(first), |day| day.tomorrow().ok())
}
