//! The daily puzzle: a series of three words, the same for everyone, that closes at midnight.

use std::{ops::Range, sync::Arc};

use jiff::{SignedDuration, Timestamp, civil::Date};
use rand::Rng;

use super::{
    anagram::Anagram,
    calendar::Calendar,
    puzzle::Puzzle,
    rules::{Mode, Rules, Seat, SecretSource},
    secret::Secret,
    state::Game,
    word_lists::{Lexicon, WordLists},
};
use crate::ids::{GameId, PlayerId, RunId};

/// The lengths of the day's words, in playing order.
pub const LENGTHS: [usize; 3] = [5, 7, 9];
/// How many words a puzzle has.
pub const WORDS: u32 = LENGTHS.len() as u32;
/// The tries for each word.
pub const TRIES: u32 = 7;

/// How long after its midnight an unfinished word is ended. Zones differ by up to 26 hours, so a
/// host who changes theirs may bring back a day that was over, but never one as old as this.
const GRACE: SignedDuration = SignedDuration::from_hours(48);

/// Why the daily puzzle refuses something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyFoul {
    /// This puzzle's day is over, and a new one is waiting in this language.
    DayOver(Lexicon),
    /// A guess came as a command, though it was meant for the open puzzle in this language.
    ByButtonOnly(Lexicon),
    /// The button is that of a word that is finished.
    WordOver,
    /// The member opened today's puzzle, then erased their data.
    Spent { next: Timestamp },
    /// A review would show one of today's words.
    StillSecret { until: Timestamp },
}

/// One member's go at one day's puzzle. The word in hand is held beside it, as any game is.
#[derive(Clone, Debug)]
pub struct Run {
    /// What its Share button calls it.
    pub id: RunId,
    /// Whose it is.
    pub player: PlayerId,
    /// The puzzle's day.
    pub day: Date,
    /// From that day's start to its end.
    pub open: Range<Timestamp>,
    /// The puzzle's language.
    pub lexicon: Lexicon,
    /// When the member opened it.
    pub started_at: Timestamp,
    /// The words before the one in hand. They are all over.
    pub earlier: Vec<Arc<Game>>,
    /// Days in a row with a finished puzzle, known once this one is finished.
    pub streak: Option<u32>,
}

/// What a run comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    /// The words found.
    pub solved: u32,
    /// The tries spent on all the words.
    pub tries: u32,
    /// The time from opening the puzzle to its latest guess.
    pub time: SignedDuration,
}

impl Run {
    /// Everyone faces the same words on the same terms, so there are no hints.
    pub const ALLOWS_HINTS: bool = false;
    /// A word ends only when it is found or its tries run out, so that none can be skipped.
    pub const ALLOWS_STOPS: bool = false;

    /// Every word reached, in order.
    pub fn words<'a>(&'a self, in_hand: &'a Game) -> impl Iterator<Item = &'a Game> {
        self.earlier.iter().map(Arc::as_ref).chain([in_hand])
    }

    /// Whether the word in hand is the last, and is over.
    pub fn is_finished(&self, in_hand: &Game) -> bool {
        in_hand.number() == WORDS && !in_hand.is_live()
    }

    /// Checks that the word in hand can be played. After midnight it may be public knowledge.
    pub fn check_playable(&self, in_hand: &Game, now: Timestamp) -> Result<(), DailyFoul> {
        if !self.open.contains(&now) {
            return Err(DailyFoul::DayOver(self.lexicon));
        }
        if !in_hand.is_live() {
            return Err(DailyFoul::WordOver);
        }
        Ok(())
    }

    /// Checks that its words may be shown to others, who have until midnight to play them.
    pub fn check_shareable(&self, now: Timestamp) -> Result<(), DailyFoul> {
        if now < self.open.end {
            return Err(DailyFoul::StillSecret {
                until: self.open.end,
            });
        }
        Ok(())
    }

    /// Whether the clock is to end the word in hand.
    pub fn is_overdue(&self, calendar: &Calendar, now: Timestamp) -> bool {
        self.day < oldest_kept_day(calendar, now)
    }

    /// What it comes to so far.
    pub fn totals(&self, in_hand: &Game) -> Totals {
        let elapsed = in_hand.last_activity().duration_since(self.started_at);
        Totals {
            solved: self.words(in_hand).filter_map(Game::win).count() as u32,
            tries: self.words(in_hand).map(Game::move_count).sum(),
            time: elapsed.max(SignedDuration::ZERO),
        }
    }
}

/// The earliest day whose unfinished words are left live.
pub fn oldest_kept_day(calendar: &Calendar, now: Timestamp) -> Date {
    calendar.day_of(now.checked_sub(GRACE).unwrap_or(now))
}

/// The rules of one word of a puzzle, for the member who plays it in this language.
pub fn rules(word: Anagram, player: Seat, language: &str) -> Rules {
    Rules {
        puzzle: Puzzle::Anagram(word),
        mode: Mode::Together,
        max_tries: Some(TRIES),
        starter: player,
        source: SecretSource::Drawn,
        opponent: None,
        note: None,
        language: language.to_owned(),
    }
}

/// One of the words of one day's puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    /// The puzzle's day.
    pub day: Date,
    /// The puzzle's language.
    pub lexicon: Lexicon,
    /// Which word, from 1.
    pub number: u32,
}

/// One pass through the words that a slot can have. No word comes twice in a pass.
pub struct Cycle {
    /// Its number, from 1.
    pub number: u32,
    /// The words that it has used.
    pub used: Vec<Secret<String>>,
}

impl Slot {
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

/// A member's first guess at one daily word.
#[derive(Clone, Copy, Debug)]
pub struct FirstGuess {
    /// The run that the word belongs to.
    pub run: RunId,
    /// The word's game.
    pub game: GameId,
    /// The time of the guess.
    pub at: Timestamp,
}

/// Which of a member's runs of one day is ranked. It is the one with the day's first guess, so that
/// a bad start cannot be traded for the other language.
pub fn ranked_run(guesses: &[FirstGuess]) -> Option<RunId> {
    let first = guesses.iter().min_by_key(|guess| (guess.at, guess.game))?;
    Some(first.run)
}
