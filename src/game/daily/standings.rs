//! The daily puzzle's streaks and standings.

use std::collections::BTreeMap;

use jiff::{SignedDuration, ToSpan, civil::Date};

use crate::{
    game::standings::leaderboard::{Ranking, rank},
    ids::PlayerId,
};

const ONE_DAY: SignedDuration = SignedDuration::from_hours(24);

/// The last puzzle in which a member made a guess.
#[derive(Clone, Copy, Debug)]
pub struct LastPlayed {
    /// The puzzle's day.
    pub day: Date,
    /// The streak that it made.
    pub streak: u32,
}

/// A streak as of `today`. It lasts until a whole day is missed.
pub fn standing_streak(last: Option<LastPlayed>, today: Date) -> u32 {
    match last {
        Some(last) if today.duration_since(last.day) <= ONE_DAY => last.streak,
        _ => 0,
    }
}

/// The streak that a guess on `day` makes. A second puzzle of the day adds nothing.
pub fn extended_streak(last: Option<LastPlayed>, day: Date) -> u32 {
    let is_first_of_the_day = last.is_none_or(|last| last.day < day);
    standing_streak(last, day) + u32::from(is_first_of_the_day)
}

/// A player's line on the daily leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyStanding {
    /// The player.
    pub player: PlayerId,
    /// Their display name.
    pub name: String,
    /// Words found.
    pub solved: u32,
    /// Tries spent.
    pub tries: u32,
    /// Whole seconds spent.
    pub seconds: i64,
    /// Their streak today.
    pub streak: u32,
}

/// Ranks those who have solved a word by words, then fewer tries, then less time.
pub fn by_words(mut standings: Vec<DailyStanding>) -> Ranking<DailyStanding> {
    standings.retain(|standing| standing.solved > 0);
    rank_all(standings)
}

/// The same order, with those who have solved nothing at its end.
pub fn rank_all(standings: Vec<DailyStanding>) -> Ranking<DailyStanding> {
    rank(standings, |a, b| {
        let more_words = b.solved.cmp(&a.solved);
        more_words
            .then(a.tries.cmp(&b.tries))
            .then(a.seconds.cmp(&b.seconds))
    })
}

/// Where a member stands among those of a server who played on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayRank {
    /// Their rank, if they have solved a word.
    pub rank: Option<usize>,
    /// How many have played, whether or not they solved one.
    pub players: usize,
}

impl DayRank {
    /// A player's place in one day's standings.
    pub fn of(player: PlayerId, standings: Vec<DailyStanding>) -> Self {
        let players = standings.len();
        let ranking = by_words(standings);
        let own = ranking.iter().find(|(_, line)| line.player == player);
        Self {
            rank: own.map(|(rank, _)| *rank),
            players,
        }
    }
}

/// One member's history in the daily puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyRecord {
    /// Puzzles played, one a day at most.
    pub played: u32,
    /// Words found in them.
    pub solved: u32,
    /// Their streak today.
    pub streak: u32,
    /// Their longest streak.
    pub best_streak: u32,
}

/// How many weeks a member's calendar shows, this one included.
pub const CALENDAR_WEEKS: i64 = 5;

/// A member's ranked puzzles of the last few weeks.
#[derive(Clone, Debug)]
pub struct DailyCalendar {
    /// The calendar's last day.
    pub today: Date,
    /// The words that they found, on each day on which they played.
    pub solved: BTreeMap<Date, u32>,
}

impl DailyCalendar {
    /// A calendar in which nothing has been played.
    pub fn blank(today: Date) -> Self {
        Self {
            today,
            solved: BTreeMap::new(),
        }
    }

    /// Its first day, which is a Monday.
    pub fn first_day(&self) -> Date {
        let since_monday = self.today.weekday().to_monday_zero_offset();
        self.today
            .saturating_sub((CALENDAR_WEEKS - 1).weeks().days(since_monday))
    }

    /// All its days, in order.
    pub fn days(&self) -> impl Iterator<Item = Date> {
        self.first_day()
            .series(1.day())
            .take_while(|day| *day <= self.today)
    }
}
