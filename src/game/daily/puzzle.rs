//! The daily puzzle: a series of three words, the same for everyone, that closes at midnight.

use std::{ops::Range, sync::Arc};

use jiff::{SignedDuration, Timestamp, civil::Date};
use rand::Rng;

use crate::{
    game::{
        calendar::Calendar,
        play::{
            moves::{Feedback, LegalMove},
            puzzle::Puzzle,
            rules::{Mode, Rules, Seat, Team},
            state::Game,
        },
        secret::{Secret, SecretSource},
        words::{
            anagram::Anagram,
            lists::{Lexicon, WordLists},
        },
    },
    ids::{GameId, PlayerId, RunId},
};

/// The lengths of the day's words, in playing order.
pub const LENGTHS: [usize; 3] = [5, 7, 9];
/// How many words a puzzle has.
pub const WORDS: u32 = LENGTHS.len() as u32;
/// The tries for each word.
pub const TRIES: u32 = 7;

/// After this many misses, a word's first letter is placed for free.
pub const MISSES_BEFORE_HELP: u32 = 3;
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
    /// The button is that of a word that is finished, in the puzzle in this language.
    WordOver(Lexicon),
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
    /// Days in a row with a guess, known once this puzzle has had one.
    pub streak: Option<u32>,
    /// Whether it is the one of its day that goes on the leaderboard, or may still become so.
    pub is_ranked: bool,
}

/// What a run comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    /// The words found.
    pub solved: u32,
    /// The tries of the words found, and all [`TRIES`] for each of the others.
    pub tries: u32,
    /// The time from opening the puzzle to its latest guess.
    pub time: SignedDuration,
}

impl Run {
    /// Everyone faces the same words on the same terms, so no hint can be asked for.
    pub const ALLOWS_HINTS: bool = false;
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
            return Err(DailyFoul::WordOver(self.lexicon));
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

    /// Whether it has had a guess. Giving up every word adds nothing to a streak.
    pub fn has_a_guess(&self, in_hand: &Game) -> bool {
        self.words(in_hand).any(|word| word.move_count() > 0)
    }

    /// What it comes to if it is left now.
    pub fn totals(&self, in_hand: &Game) -> Totals {
        let wins = || self.words(in_hand).filter_map(Game::win);
        let solved = wins().count() as u32;
        let winning_tries: u32 = wins().map(|win| win.tries).sum();
        let played = self.words(in_hand).filter(|word| word.move_count() > 0);
        let last_guess_at = played
            .map(Game::last_activity)
            .max()
            .unwrap_or(self.started_at);
        Totals {
            solved,
            tries: winning_tries + TRIES * (WORDS - solved),
            time: last_guess_at
                .duration_since(self.started_at)
                .max(SignedDuration::ZERO),
        }
    }
}

/// The free move that places a word's first letter, if the word has had enough misses for it.
pub fn help_for(word: &Game) -> Option<LegalMove> {
    let Puzzle::Anagram(anagram) = &word.rules().puzzle else {
        return None;
    };
    let mut moves = word.moves_of(Team::Channel);
    let was_helped = moves.any(|played| matches!(played.feedback, Feedback::Hint { .. }));
    if was_helped || !word.is_live() || word.tries_used(Team::Channel) < MISSES_BEFORE_HELP {
        return None;
    }
    Some(LegalMove {
        feedback: anagram.hint_at(0)?,
        is_free: true,
        at: word.last_activity(),
    })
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
        theme: None,
        opponent: None,
        note: None,
        language: language.to_owned(),
    }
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
    /// Its number, from 1.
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
