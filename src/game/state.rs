//! A game and what follows from its moves. Both kinds share this life cycle.

use std::{cmp::Ordering, collections::BTreeMap};

use jiff::Timestamp;

use super::{
    anagram::Anagram,
    price::{Lot, PriceRange},
    word::{Spelled, Word},
};
use crate::ids::{GameId, PlayerId, UserId};

/// Which of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Find a word from its letters.
    Anagram,
    /// Find a price.
    Prix,
}

impl Kind {
    /// Both games.
    pub const ALL: [Self; 2] = [Self::Anagram, Self::Prix];

    /// Its command's name, which buttons and the database also use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Anagram => "anagram",
            Self::Prix => "prix",
        }
    }

    /// The game with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

/// Whose tries they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The channel shares them, or in a duel the opponent has them.
    Together,
    /// Each member has their own.
    Race,
    /// One word of one member's daily puzzle.
    Daily,
}

impl Mode {
    /// Its name in commands and in the database.
    pub fn name(self) -> &'static str {
        match self {
            Self::Together => "together",
            Self::Race => "race",
            Self::Daily => "daily",
        }
    }

    /// The mode with this name.
    pub fn named(name: &str) -> Option<Self> {
        [Self::Together, Self::Race, Self::Daily]
            .into_iter()
            .find(|mode| mode.name() == name)
    }
}

/// What there is to find.
#[derive(Clone, Debug)]
pub enum Puzzle {
    /// A word.
    Anagram(Anagram),
    /// A price.
    Prix(Lot),
}

impl Puzzle {
    /// Which game it belongs to.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Anagram(_) => Kind::Anagram,
            Self::Prix(_) => Kind::Prix,
        }
    }
}

/// A solution that may be shown.
#[derive(Clone, Copy)]
pub enum Answer<'a> {
    /// The word.
    Word(&'a Spelled),
    /// The price.
    Price(u32),
}

/// What a try was spent on, with its feedback.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// A word, and how many of its letters are well placed.
    Word { guess: Word, placed: usize },
    /// A letter shown at its position, counted from 0.
    Hint { position: usize, letter: u8 },
    /// A price, and how it compares with the secret one.
    Price { guess: u32, versus: Ordering },
}

impl Feedback {
    /// Whether it found the answer.
    pub fn wins(&self) -> bool {
        match self {
            Self::Word { guess, placed } => *placed == guess.len(),
            Self::Hint { .. } => false,
            Self::Price { versus, .. } => versus.is_eq(),
        }
    }
}

/// A try that was spent.
#[derive(Clone, Debug)]
pub struct Move {
    /// Who spent it.
    pub player: PlayerId,
    /// On what.
    pub play: Feedback,
    /// When.
    pub at: Timestamp,
}

/// A player with a role in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    /// Our id for them.
    pub player: PlayerId,
    /// Their account, unless they have erased their data.
    pub user: Option<UserId>,
}

impl Seat {
    /// Whether its player is gone for good.
    pub fn has_erased_data(self) -> bool {
        self.user.is_none()
    }
}

/// What is fixed when a game starts.
#[derive(Clone, Debug)]
pub struct Rules {
    /// What there is to find.
    pub puzzle: Puzzle,
    /// Whose tries they are.
    pub mode: Mode,
    /// Each team's tries, if they are limited.
    pub max_tries: Option<u32>,
    /// Who started it.
    pub starter: Seat,
    /// Whether the starter chose the secret, rather than the bot.
    pub is_set: bool,
    /// In a duel, the only one who may guess.
    pub opponent: Option<Seat>,
    /// The setter's clue, or the item's name.
    pub note: Option<String>,
    /// The code of the starter's language.
    pub language: String,
}

/// How a game was cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The answer is revealed.
    Open,
    /// A moderator stopped a member's secret, which stays hidden.
    Withheld,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Someone found it, on this try of their team.
    Won { by: PlayerId, tries: u32 },
    /// The tries ran out.
    Lost,
    /// Someone stopped it.
    Stopped(Stop),
}

/// A game, live or finished.
#[derive(Clone, Debug)]
pub struct Game {
    /// What its buttons call it.
    pub id: GameId,
    /// Its number in its channel, or its place in a daily puzzle.
    pub number: u32,
    /// What was fixed at the start.
    pub rules: Rules,
    /// When it started.
    pub started_at: Timestamp,
    /// Every team's moves, oldest first.
    pub moves: Vec<Move>,
    /// Set if someone stopped it.
    pub stop: Option<Stop>,
    /// The display names that are known.
    pub names: BTreeMap<PlayerId, String>,
}

impl Game {
    /// A game with no move yet.
    pub fn new(id: GameId, number: u32, rules: Rules, started_at: Timestamp) -> Self {
        Self {
            id,
            number,
            rules,
            started_at,
            moves: Vec::new(),
            stop: None,
            names: BTreeMap::new(),
        }
    }

    /// Which game it is.
    pub fn kind(&self) -> Kind {
        self.rules.puzzle.kind()
    }

    /// Whether each member has their own tries.
    pub fn is_race(&self) -> bool {
        self.rules.mode == Mode::Race
    }

    /// The moves of a player's team. `None` stands for someone who has never played.
    pub fn team_moves(
        &self,
        player: Option<PlayerId>,
    ) -> impl DoubleEndedIterator<Item = &Move> + Clone {
        self.moves
            .iter()
            .filter(move |spent| !self.is_race() || Some(spent.player) == player)
    }

    /// The tries that a player's team has spent.
    pub fn tries_used(&self, player: Option<PlayerId>) -> u32 {
        u32::try_from(self.team_moves(player).count()).unwrap_or(u32::MAX)
    }

    /// The tries that a player's team still has, if they are limited.
    pub fn tries_left(&self, player: Option<PlayerId>) -> Option<u32> {
        self.rules
            .max_tries
            .map(|max| max.saturating_sub(self.tries_used(player)))
    }

    /// The prices that a player's team has not ruled out.
    pub fn span(&self, lot: &Lot, player: Option<PlayerId>) -> PriceRange {
        self.team_moves(player)
            .fold(PriceRange::all(lot.upto), |span, spent| {
                span.after(&spent.play)
            })
    }

    /// Everyone who has spent a try, in order of arrival.
    pub fn players(&self) -> Vec<PlayerId> {
        let mut players = Vec::new();
        for spent in &self.moves {
            if !players.contains(&spent.player) {
                players.push(spent.player);
            }
        }
        players
    }

    /// How it ended, or `None` while it is live. A race is never lost: someone new may still join.
    pub fn outcome(&self) -> Option<Outcome> {
        match (self.moves.last(), self.stop) {
            (_, Some(stop)) => Some(Outcome::Stopped(stop)),
            (Some(last), _) if last.play.wins() => Some(Outcome::Won {
                by: last.player,
                tries: self.tries_used(Some(last.player)),
            }),
            _ if !self.is_race() && self.tries_left(None) == Some(0) => Some(Outcome::Lost),
            _ => None,
        }
    }

    /// Whether it can still be played.
    pub fn is_live(&self) -> bool {
        self.outcome().is_none()
    }

    /// The solution, once everyone may see it. This is the only way that a view gets it.
    pub fn answer(&self) -> Option<Answer<'_>> {
        (self.outcome()? != Outcome::Stopped(Stop::Withheld)).then_some(match &self.rules.puzzle {
            Puzzle::Anagram(anagram) => Answer::Word(&anagram.secret.0),
            Puzzle::Prix(lot) => Answer::Price(lot.secret.0),
        })
    }
}
