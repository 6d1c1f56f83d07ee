//! The settings of a game about to start: who may start what, and who plays next.

use super::{puzzle::Puzzle, rules::Mode, state::Game};
use crate::game::{
    foul::{Foul, SetupFoul},
    kind::Kind,
    prices::{lot, money::read_number},
    secret::SecretSource,
    themes::theme::Theme,
    words::anagram,
};
use crate::ids::UserId;
use crate::languages::Lexicon;

/// The settings of a game about to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The kind of game.
    pub kind: Kind,
    /// Together or as a race.
    pub mode: Mode,
    /// The tries, if the starter limits them.
    pub max_tries: Option<u32>,
    /// The highest price. An anagram ignores it.
    pub upto: u32,
    /// The opponent in a duel.
    pub opponent: Option<UserId>,
}

/// What the bot is to draw, and how much it will tell of it.
#[derive(Clone, Debug, Default)]
pub struct Draw {
    /// The theme to draw from, or `None` for a common word or a bare price.
    pub theme: Option<Theme>,
    /// A word's number of letters, or `None` for the usual lengths.
    pub length: Option<usize>,
    /// A word's language, or `None` for the language that the game is played in.
    pub lexicon: Option<Lexicon>,
    /// Whether the word is for an easy game.
    pub is_easy: bool,
}

/// The game that "Play again" starts.
#[derive(Clone, Debug)]
pub struct Rematch {
    /// The settings of the new game.
    pub setup: Setup,
    /// Who is to choose the new game's secret.
    pub source: SecretSource,
    /// What to draw, if the bot draws it.
    pub draw: Draw,
}

/// The circumstances of a start.
#[derive(Clone, Copy, Debug)]
pub struct StartContext {
    /// The member who starts.
    pub starter: UserId,
    /// Who is to choose the secret.
    pub source: SecretSource,
    /// Whether nobody else can join, as in a DM with the bot.
    pub is_alone: bool,
    /// Whether the setup names an opponent whom moderators have excluded.
    pub is_opponent_excluded: bool,
}

impl Setup {
    /// The settings of a game when its starter chooses nothing.
    pub fn usual(kind: Kind) -> Self {
        let max_tries = match kind {
            Kind::Anagram => Some(anagram::DEFAULT_TRIES),
            Kind::Prix => None,
        };
        Self {
            kind,
            mode: Mode::default(),
            max_tries,
            upto: lot::DEFAULT_UPTO,
            opponent: None,
        }
    }

    /// Sets the highest price, if the starter chose one.
    pub fn with_upto(mut self, upto: Option<u32>) -> Self {
        self.upto = upto.unwrap_or(self.upto);
        self
    }

    /// Adapts the setup to the lots of a theme, which have few tries and take no highest price.
    pub fn for_real_lots(mut self, upto: Option<u32>) -> Result<Self, SetupFoul> {
        if upto.is_some() {
            return Err(SetupFoul::UptoWithTheme);
        }
        self.max_tries.get_or_insert(lot::REAL_LOT_TRIES);
        Ok(self)
    }

    /// Whether the tries and the highest price are among those that a starter may choose.
    pub fn is_within_bounds(&self) -> bool {
        let has_valid_tries = match (self.kind, self.max_tries) {
            (Kind::Anagram, max) => max.is_some_and(|max| anagram::TRIES.contains(&max)),
            (Kind::Prix, max) => max.is_none_or(|max| lot::TRIES.contains(&max)),
        };
        has_valid_tries && lot::UPTO.contains(&self.upto)
    }

    /// Whether "Play again" asks for the number of tries anew.
    pub fn asks_for_tries(&self) -> bool {
        match self.kind {
            Kind::Anagram => false,
            Kind::Prix => true,
        }
    }

    /// Sets the tries from what the starter typed. An empty text means no `max`.
    pub fn with_typed_tries(mut self, typed: &str) -> Result<Self, SetupFoul> {
        if !self.asks_for_tries() {
            return Ok(self);
        }
        self.max_tries = None;
        if typed.trim().is_empty() {
            return Ok(self);
        }
        let number = read_number(typed).map_err(|_| SetupFoul::BadTries)?;
        self.max_tries = Some(u32::try_from(number).map_err(|_| SetupFoul::BadTries)?);
        if !self.is_within_bounds() {
            return Err(SetupFoul::BadTries);
        }
        Ok(self)
    }

    /// Whether a typed secret is kept for later, as a word is when nobody is there to guess it.
    pub fn keeps_a_draft(&self, is_alone: bool) -> bool {
        is_alone && self.kind == Kind::Anagram && self.opponent.is_none()
    }

    /// Checks that there is someone to play the game, and that its opponent may be challenged.
    pub fn check(&self, context: &StartContext) -> Result<(), SetupFoul> {
        if context.is_alone && context.source == SecretSource::Member {
            return Err(SetupFoul::NobodyElseHere);
        }
        let Some(opponent) = self.opponent else {
            return Ok(());
        };
        if opponent == context.starter {
            Err(SetupFoul::SelfOpponent)
        } else if self.mode == Mode::Race {
            Err(SetupFoul::OpponentInRace)
        } else if context.is_alone {
            Err(SetupFoul::NobodyElseHere)
        } else if context.is_opponent_excluded {
            Err(SetupFoul::ExcludedOpponent)
        } else {
            Ok(())
        }
    }
}

impl Game {
    /// This game's settings, for the member who presses "Play again".
    pub fn rematch(&self, presser: UserId) -> Result<Rematch, Foul> {
        let rules = self.rules();
        let mut setup = Setup {
            mode: rules.mode,
            max_tries: rules.max_tries,
            opponent: self.next_opponent(presser)?,
            ..Setup::usual(self.kind())
        };
        let mut draw = Draw {
            theme: rules.theme.clone(),
            is_easy: rules.is_easy,
            ..Draw::default()
        };
        match &rules.puzzle {
            Puzzle::Anagram(anagram) => {
                draw.length = anagram.asked_length;
                draw.lexicon = Some(anagram.lexicon);
            }
            Puzzle::Prix(lot) => setup.upto = lot.upto,
            Puzzle::RealLot(_) => {}
        }
        Ok(Rematch {
            setup,
            source: rules.source,
            draw,
        })
    }

    /// A duel goes on between the same two. After a secret, the roles swap.
    fn next_opponent(&self, presser: UserId) -> Result<Option<UserId>, Foul> {
        let rules = self.rules();
        let opponent = rules.opponent.and_then(|opponent| opponent.user);
        // Once either player has erased their data, there is no duel to go on with.
        let (Some(starter), Some(opponent)) = (rules.starter.user, opponent) else {
            return Ok(None);
        };
        if presser == opponent {
            Ok(Some(starter))
        } else if rules.source == SecretSource::Member {
            Err(Foul::OpponentSetsNext)
        } else if presser == starter {
            Ok(Some(opponent))
        } else {
            Err(Foul::NotYourDuel)
        }
    }
}
