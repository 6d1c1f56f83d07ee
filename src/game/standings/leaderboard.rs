//! What a leaderboard covers.

use jiff::{Timestamp, ToSpan};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::game::{calendar::Calendar, kind::Kind};

/// One page of one leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaderboardQuery {
    /// What is ranked, or `None` for the games of every kind together.
    pub subject: Option<Subject>,
    /// Over what time.
    pub period: Period,
    /// A past season to show instead of the current one.
    pub season: Option<u32>,
    /// In what order.
    pub sort: Sort,
    /// From which channels.
    pub scope: Scope,
    /// The page, from 0.
    pub page: usize,
}

impl LeaderboardQuery {
    /// What stands for no subject, in buttons and in the language files.
    pub const EVERY_KIND: &str = "both";

    /// The name of its subject.
    pub fn subject_name(&self) -> &'static str {
        self.subject
            .map_or(Self::EVERY_KIND, |subject| subject.into_str())
    }
}

/// What a leaderboard may be narrowed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Subject {
    /// The anagrams played in channels.
    Anagram,
    /// The price games.
    Prix,
    /// The daily puzzle.
    Daily,
    /// Matches.
    Match,
}

impl Subject {
    /// The kind of game that it ranks, or `None` if it ranks something else.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Anagram => Some(Kind::Anagram),
            Self::Prix => Some(Kind::Prix),
            Self::Daily | Self::Match => None,
        }
    }
}

/// The time that a leaderboard covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Period {
    /// Since midnight.
    Today,
    /// Since Monday.
    Week,
    /// Since the first of the month.
    Month,
    /// One season of a server.
    #[default]
    Season,
    /// All time.
    All,
}

impl Period {
    /// When it began by the calendar. A season begins when a moderator says, so it has no such
    /// time.
    pub fn start(self, calendar: &Calendar, now: Timestamp) -> Timestamp {
        let today = calendar.day_of(now);
        let first_day = match self {
            Self::Today => today,
            Self::Week => today.saturating_sub(today.weekday().to_monday_zero_offset().days()),
            Self::Month => today.first_of_month(),
            Self::Season | Self::All => return Timestamp::MIN,
        };
        calendar.start_of(first_day)
    }
}

/// The order of a leaderboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Sort {
    /// Most wins first.
    #[default]
    Wins,
    /// Fewest tries per win first.
    Tries,
}

/// The channels that a leaderboard covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Scope {
    /// All of the server's.
    #[default]
    Server,
    /// The one where it is asked for.
    Channel,
}

impl LeaderboardQuery {
    /// The season that it is limited to, if its period is one.
    pub fn shown_season(&self, current: u32) -> Option<u32> {
        (self.period == Period::Season).then(|| self.season.unwrap_or(current))
    }

    /// The games that it covers, unless it ranks something else.
    pub fn kinds(&self) -> Vec<Kind> {
        match self.subject {
            Some(subject) => Vec::from_iter(subject.kind()),
            None => Kind::VARIANTS.to_vec(),
        }
    }

    /// Whether it is limited to one channel. The daily puzzle is played in none, so its leaderboard
    /// never is.
    pub fn is_for_one_channel(&self) -> bool {
        self.scope == Scope::Channel && self.subject != Some(Subject::Daily)
    }
}
