//! What is fixed when a game starts, who plays in it, and how it can end.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::puzzle::Puzzle;
use crate::{
    game::{secret::SecretSource, themes::theme::Theme},
    ids::{ChannelId, PlaceId, PlayerId, RunId, UserId},
};

/// A team's tries in a game with no `max`. A guess reads all of its team's moves while other games
/// wait, so their number needs a bound.
pub const MOST_TRIES: u32 = 1000;

/// What is fixed when a game starts.
#[derive(Clone, Debug)]
pub struct Rules {
    /// What there is to find.
    pub puzzle: Puzzle,
    /// Whether the players share their tries, or race.
    pub mode: Mode,
    /// Each team's tries, if the starter limited them.
    pub max_tries: Option<u32>,
    /// The member who started the game.
    pub starter: Seat,
    /// Who chose the secret.
    pub source: SecretSource,
    /// The theme that the bot drew the secret from, if there was one.
    pub theme: Option<Theme>,
    /// In a duel, the only one who may guess.
    pub opponent: Option<Seat>,
    /// The word's clue, or the name that a setter gave their item.
    pub note: Option<String>,
    /// Whether the word is a spelling test, in which accents count.
    pub is_spelling: bool,
    /// Whether players are told which letters are well placed, and not only how many.
    pub is_easy: bool,
    /// The code of the starter's language.
    pub language: String,
}

impl Rules {
    /// The member who chose the secret, if the bot did not draw it.
    pub fn setter(&self) -> Option<Seat> {
        (self.source == SecretSource::Member).then_some(self.starter)
    }

    /// Whether a member chose this game's secret.
    pub fn is_set_by(&self, player: Option<PlayerId>) -> bool {
        self.source == SecretSource::Member && player == Some(self.starter.player)
    }

    /// The tries that each team has.
    pub(super) fn tries_allowed(&self) -> u32 {
        self.max_tries.unwrap_or(MOST_TRIES)
    }

    /// Whether a team that has spent so many tries has none left.
    pub fn are_tries_used_up(&self, spent: u32) -> bool {
        spent >= self.tries_allowed()
    }
}

/// Whether a game's players share their tries, or race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Mode {
    /// All who may guess share one set of tries.
    #[default]
    Together,
    /// Each member has their own tries.
    Race,
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// On its own, in a channel of a server or in a conversation.
    Channel(PlaceId, ChannelId),
    /// A member's private run.
    Run(RunKind, RunId),
}

/// What a private run goes through. Each kind numbers its own runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    /// A day's three words.
    Daily,
    /// A quiz's questions.
    Quiz,
}

/// A player with a role in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    /// Our own id for the player.
    pub player: PlayerId,
    /// The player's Discord id, unless they have erased their data.
    pub user: Option<UserId>,
}

/// The players who share a set of tries, and see each other's guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    /// Everyone. In a race the channel only watches, and sees no guess.
    Channel,
    /// One player of a race.
    Racer(PlayerId),
    /// In a race, a member who has never played any game and so has no move.
    Newcomer,
}

/// How a game ended. Its name is what the database and the exports hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Outcome {
    /// The last move found the answer.
    Won,
    /// The tries ran out.
    Lost,
    /// Someone stopped the game, which reveals the answer.
    Stopped,
    /// A moderator stopped a member's secret, which stays hidden.
    Withheld,
    /// The game's time ran out.
    Expired,
}

impl Outcome {
    /// Whether everyone may see the answer of a game that ended so.
    pub fn reveals_answer(self) -> bool {
        match self {
            Self::Won | Self::Lost | Self::Stopped | Self::Expired => true,
            Self::Withheld => false,
        }
    }
}
