//! A server's daily post: when it goes out, and what it has to say.

use jiff::{Timestamp, civil::Date};
use strum::{EnumString, IntoStaticStr};

use super::standings::DailyStanding;
use crate::{
    game::{
        calendar::{Calendar, TimeOfDay},
        secret::SecretSource,
        standings::leaderboard::Ranking,
        words::{anagram::Anagram, lists::Lexicon, revealed::RevealedWord},
    },
    ids::{ChannelId, RoleId},
};

/// After this many days on which no member has played, the post pauses.
pub const QUIET_DAYS: i32 = 14;

/// What a moderator chooses for the daily post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PostSettings {
    /// The channel in which the post goes out.
    pub channel: ChannelId,
    /// The time at which the post goes out, in the host's zone.
    pub time: TimeOfDay,
    /// The role that it pings.
    pub role: Option<RoleId>,
    /// The language of its text and of its puzzle.
    pub lexicon: Lexicon,
}

/// Whether the daily post goes out, and if not why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum PostStatus {
    /// The post goes out each day.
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

/// A server's daily post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPost {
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
    /// The usual post, which announces the puzzle.
    Puzzle,
    /// The notice that there will be no more until somebody plays.
    Pause,
    /// No post, since the notice of the pause has been given.
    Nothing,
}

impl DailyPost {
    /// A post that has just been set up, in place of any earlier one. Moving its time or its
    /// channel never gives a day a second post.
    pub fn new(
        settings: PostSettings,
        earlier: Option<Self>,
        calendar: &Calendar,
        now: Timestamp,
    ) -> Self {
        let today = calendar.day_of(now);
        let last_day = earlier.and_then(|earlier| earlier.last_day);
        let is_ahead = now < calendar.first_reached(today, settings.time);
        let first_day = if is_ahead { today } else { day_after(today) };
        Self {
            settings,
            status: PostStatus::On,
            first_day: last_day.map_or(first_day, |last| first_day.max(day_after(last))),
            last_day,
        }
    }

    /// Whether it comes up each day, be it only to see whether its pause is over.
    pub fn is_active(&self) -> bool {
        matches!(self.status, PostStatus::On | PostStatus::Paused)
    }

    /// When it first goes out with these settings.
    pub fn first_time(&self, calendar: &Calendar) -> Timestamp {
        calendar.first_reached(self.first_day, self.settings.time)
    }

    /// What it is today, given the last days on which a member played the puzzle and on which the
    /// bot was used in the server. Both matter, since someone who has left may still play elsewhere.
    /// Days before it was set up are not held against it.
    pub fn edition(&self, today: Date, last_played: Option<Date>, last_used: Date) -> Edition {
        let last_played = last_played.map(|day| day.min(last_used));
        let quiet_since =
            last_played.map_or(self.first_day, |day| self.first_day.max(day_after(day)));
        let quiet_days = (today - quiet_since).get_days();
        match self.status {
            _ if quiet_days < QUIET_DAYS => Edition::Puzzle,
            PostStatus::Paused => Edition::Nothing,
            _ => Edition::Pause,
        }
    }
}

/// What a post tells of the days before it.
pub struct Recap {
    /// The post's own day.
    pub day: Date,
    /// The day that it looks back on.
    pub yesterday: Date,
    /// Yesterday's words, if anybody's play had them drawn.
    pub words: Vec<Anagram>,
    /// How the server's members did on that day.
    pub ranking: Ranking<DailyStanding>,
    /// How many of them played.
    pub players: usize,
    /// The days in a row, up to that one, on which one of them played.
    pub days_played: u32,
}

impl Recap {
    /// Its words, which everyone may see once their day is over.
    pub fn revealed_words(&self) -> Vec<RevealedWord<'_>> {
        if self.yesterday >= self.day {
            return Vec::new();
        }
        let reveal = |anagram| RevealedWord {
            anagram,
            source: SecretSource::Drawn,
            theme: None,
        };
        self.words.iter().map(reveal).collect()
    }
}

fn day_after(day: Date) -> Date {
    day.tomorrow().unwrap_or(day)
}
