//! The daily puzzle: three words, played one after the other.

use jiff::{SignedDuration, Timestamp, civil::Date};

use super::{Game, Outcome, anagram::Lexicon};
use crate::ids::{PlayerId, RunId};

/// The lengths of the day's words, in playing order.
pub const LENGTHS: [usize; 3] = [5, 7, 9];
/// The tries for each word.
pub const TRIES: u32 = 7;

/// One member's go at one day's puzzle.
#[derive(Clone, Debug)]
pub struct Run {
    /// Its id.
    pub id: RunId,
    /// Whose it is.
    pub player: PlayerId,
    /// The puzzle's day.
    pub day: Date,
    /// The puzzle's language.
    pub lexicon: Lexicon,
    /// When it was opened.
    pub started_at: Timestamp,
    /// The words reached so far. Only the last may be live.
    pub games: Vec<Game>,
    /// Days in a row with a finished puzzle, known once this one is finished.
    pub streak: Option<u32>,
}

impl Run {
    /// The word being played.
    pub fn current(&self) -> Option<&Game> {
        self.games.last().filter(|game| game.is_live())
    }

    /// Puts a newer state of the latest word in its place.
    pub fn replace_current(&mut self, game: Game) {
        self.games.pop();
        self.games.push(game);
    }

    /// Whether all the words are over.
    pub fn is_finished(&self) -> bool {
        self.games.len() == LENGTHS.len() && self.current().is_none()
    }

    /// How many words were found.
    pub fn solved(&self) -> usize {
        self.games
            .iter()
            .filter(|game| matches!(game.outcome(), Some(Outcome::Won { .. })))
            .count()
    }

    /// The tries spent on all the words.
    pub fn tries(&self) -> u32 {
        self.games.iter().map(|game| game.tries_used(None)).sum()
    }

    /// The time from opening the puzzle to its latest guess.
    pub fn time(&self) -> SignedDuration {
        let last = self.games.iter().flat_map(|game| &game.moves).next_back();
        last.map_or(SignedDuration::ZERO, |last| {
            last.at.duration_since(self.started_at)
        })
        .max(SignedDuration::ZERO)
    }
}

/// A streak as of `today`, from the last day finished and the streak then. It lasts until a whole
/// day is missed.
pub fn standing_streak(last: Option<(Date, u32)>, today: Date) -> u32 {
    last.filter(|(day, _)| today.duration_since(*day).as_hours() <= 24)
        .map_or(0, |(_, streak)| streak)
}

/// The streak that finishing a puzzle on `day` makes.
pub fn extended_streak(last: Option<(Date, u32)>, day: Date) -> u32 {
    standing_streak(last, day) + u32::from(last.is_none_or(|(last_day, _)| last_day < day))
}
