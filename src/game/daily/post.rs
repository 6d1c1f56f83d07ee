//! A server's daily post: when it pauses, and what it has to say.

use jiff::civil::Date;

use super::standings::DailyStanding;
use crate::game::{
    calendar::day_after,
    schedule::ScheduledPost,
    secret::SecretSource,
    standings::leaderboard::Ranking,
    words::{anagram::Anagram, revealed::RevealedWord},
};

/// After this many days on which no member has played, the post pauses.
pub const QUIET_DAYS: u32 = 14;

/// Whether a daily post should pause, given the last days on which a member played the puzzle and on which
/// the bot was used in the server. Both matter, since someone who has left may still play elsewhere. Days
/// before it was set up are not held against it.
pub fn is_quiet(
    post: &ScheduledPost,
    today: Date,
    last_played: Option<Date>,
    last_used: Date,
) -> bool {
    let last_played = last_played.map(|day| day.min(last_used));
    let quiet_since = last_played.map_or(post.first_day, |day| post.first_day.max(day_after(day)));
    (today - quiet_since).get_days() >= QUIET_DAYS.cast_signed()
}

/// What a post tells of its own day, and of the days before it.
pub struct Recap {
    /// The post's own day.
    pub day: Date,
    /// The server's members who have finished that day's puzzle, from the best.
    pub finishers: Ranking<DailyStanding>,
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
    /// The server's streak, which takes in the post's own day once someone has finished.
    pub fn streak(&self) -> u32 {
        self.days_played + u32::from(!self.finishers.is_empty())
    }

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
