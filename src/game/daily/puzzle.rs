//! The daily puzzle: a private run through three words, the same for everyone, that closes at midnight.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp, civil::Date};
use rand::Rng;

use crate::languages::Lexicon;
use crate::{
    game::{
        calendar::Calendar,
        play::{
            run::{Run, RunFoul},
            state::Game,
        },
        secret::Secret,
        words::{
            anagram::{Anagram, DEFAULT_TRIES},
            lists::WordLists,
        },
    },
    ids::{GameId, RunId},
};

/// The lengths of the day's words, in playing order.
pub const LENGTHS: [usize; 3] = [5, 7, 9];
/// How many words a puzzle has.
pub const WORDS: u32 = LENGTHS.len() as u32;
/// The tries for each word.
pub const TRIES: u32 = DEFAULT_TRIES;
/// How long after its midnight an unfinished word is ended. Zones differ by up to 26 hours, so a
/// host who changes theirs may bring back a day that was over, but never one as old as this.
const GRACE: SignedDuration = SignedDuration::from_hours(48);

/// Why the daily puzzle refuses something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyFoul {
    /// The word in hand cannot be played, in the puzzle of this language.
    Unplayable(RunFoul, Lexicon),
    /// A guess came as a command, though it was meant for the open puzzle in this language.
    ByButtonOnly(Lexicon),

    /// The member opened today's puzzle, then erased their data.
    Spent { next: Timestamp },
    /// A review would show one of today's words.
    StillSecret { until: Timestamp },
}

/// One member's go at one day's puzzle.
#[derive(Clone, Debug)]
pub struct DailyRun {
    /// The terms on which its words are played.
    pub run: Run,
    /// The words before the one in hand. They are all over.
    pub earlier: Vec<Arc<Game>>,
    /// The puzzle's day.
    pub day: Date,
    /// The puzzle's language.
    pub lexicon: Lexicon,
    /// When the member opened the puzzle.
    pub started_at: Timestamp,
    /// Days in a row with a guess, known once this puzzle has had one.
    pub streak: Option<u32>,
    /// Whether it is the one of its day that goes on the leaderboard, or may still become so.
    pub is_ranked: bool,
}

/// What a run comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyTotals {
    /// The words found.
    pub solved: u32,
    /// The tries of the words found, and all [`TRIES`] for each of the others.
    pub tries: u32,
    /// The time from opening the puzzle to its latest guess.
    pub time: SignedDuration,
}

impl DailyRun {
    /// Every word reached, in order.
    pub fn games<'a>(&'a self, in_hand: &'a Game) -> impl Iterator<Item = &'a Game> {
        self.earlier.iter().map(Arc::as_ref).chain([in_hand])
    }

    /// Checks that the word in hand can be played.
    pub fn check_playable(&self, in_hand: &Game, now: Timestamp) -> Result<(), DailyFoul> {
        let checked = self.run.check_playable(in_hand, now);
        checked.map_err(|foul| DailyFoul::Unplayable(foul, self.lexicon))
    }

    /// Checks that its words may be shown to others, who have until midnight to play them.
    pub fn check_shareable(&self, now: Timestamp) -> Result<(), DailyFoul> {
        let until = self.run.open.end;
        if now < until {
            return Err(DailyFoul::StillSecret { until });
        }
        Ok(())
    }

    /// The time of its latest guess. Giving up every word makes none, and adds nothing to a streak.
    pub fn last_guess_at(&self, in_hand: &Game) -> Option<Timestamp> {
        let played = self.games(in_hand).filter(|word| word.move_count() > 0);
        played.map(Game::last_activity).max()
    }

    /// What it comes to if it is left now.
    pub fn totals(&self, in_hand: &Game) -> DailyTotals {
        let wins = || self.games(in_hand).filter_map(Game::win);
        let solved = wins().count() as u32;
        let winning_tries: u32 = wins().map(|win| win.tries).sum();
        let last_guess_at = self.last_guess_at(in_hand).unwrap_or(self.started_at);
        let time = last_guess_at.duration_since(self.started_at);
        DailyTotals {
            solved,
            tries: winning_tries + TRIES * (WORDS - solved),
            time: time.max(SignedDuration::ZERO),
        }
    }
}

/// The highest [`grade`].
pub const TOP_GRADE: usize = 3;

/// How near a miss came, from 0 if it placed no letter to [`TOP_GRADE`]. A miss has at least two letters out
/// of place, so that is the best that it can do.
pub fn grade(placed: usize, length: usize) -> usize {
    let most_placed = length.saturating_sub(2).max(1);
    (placed * TOP_GRADE).div_ceil(most_placed).min(TOP_GRADE)
}

/// The earliest day whose unfinished words are left live.
pub fn oldest_kept_day(calendar: &Calendar, now: Timestamp) -> Date {
    calendar.day_of(now.checked_sub(GRACE).unwrap_or(now))
}

/// One of the words of one day's puzzle.
#[derive(Clone, Copy, Debug)]
pub struct WordSlot {
    /// The puzzle's day.
    pub day: Date,
    /// The puzzle's language.
    pub lexicon: Lexicon,
    /// Which word, from 1.
    pub number: u32,
}

/// One pass through the words that a slot can have. No word comes twice in a pass.
pub struct Cycle {
    /// The pass's number, from 1.
    pub number: u32,
    /// The words that it has used.
    pub used: Vec<Secret<String>>,
}

impl WordSlot {
    /// Every word of a day, in every language.
    pub fn all_of(day: Date) -> impl Iterator<Item = Self> {
        Lexicon::ALL.iter().flat_map(move |&lexicon| {
            (1..=WORDS).map(move |number| Self {
                day,
                lexicon,
                number,
            })
        })
    }

    /// Draws its word, and says in which cycle. The next one begins when this one is used up.
    pub fn draw(
        self,
        cycle: &Cycle,
        words: &WordLists,
        rng: &mut impl Rng,
    ) -> Option<(Anagram, u32)> {
        let length = *LENGTHS.get(self.number as usize - 1)?;
        let mut draw = |avoid| Anagram::draw(self.lexicon, Some(length), avoid, words, rng);
        match draw(&cycle.used) {
            Some(anagram) => Some((anagram, cycle.number)),
            None => Some((draw(&[])?, cycle.number + 1)),
        }
    }
}

/// A member's first guess at one daily word, or their giving it up unguessed.
#[derive(Clone, Copy, Debug)]
pub struct FirstPlay {
    /// The run that the word belongs to.
    pub run: RunId,
    /// The word's game.
    pub game: GameId,
    /// When they played.
    pub at: Timestamp,
}

/// Whether a run is, or may become, its member's ranked one of the day. That is the first
/// one that they play, so that a bad start cannot be traded for the other language. Someone who
/// opened a puzzle and then erased their data may have had theirs.
pub fn is_ranked(run: RunId, plays: &[FirstPlay], has_erased_a_puzzle: bool) -> bool {
    let first = plays.iter().min_by_key(|play| (play.at, play.game));
    !has_erased_a_puzzle && first.is_none_or(|first| first.run == run)
}
