//! What someone wants to happen at a table. It is parsed before any transaction begins.

use super::{caller::Caller, series::SeriesKind};
use crate::game::{
    Disclosure, Draw, Guess, SecretSource, Setup,
    play::member_secret::{SecretLot, SecretWord},
};

/// Who wants it.
#[derive(Clone, Copy)]
pub enum Actor<'a> {
    /// A member, by a command, a button or a form.
    Member(&'a Caller<'a>),
    /// Nobody: time has passed.
    Clock,
}

/// What they want.
#[derive(Debug)]
pub enum Intent {
    /// Start a game in the member's channel.
    Start(Setup, SecretChoice),
    /// Open a series, or come back to it.
    Open(SeriesKind),
    /// Spend a try on a guess.
    Guess(Guess),
    /// Spend a try on a hint.
    Hint,
    /// End the game early. A moderator says what becomes of another member's secret.
    Stop(Option<Disclosure>),
    /// End the game and hide its secret, because the member has just excluded its setter.
    Withhold,
    /// End the game if its time is up. This one is the clock's.
    Expire,
}

/// Where a new game's secret comes from.
#[derive(Debug)]
pub enum SecretChoice {
    /// The bot draws it.
    Draw(Draw),
    /// The member has typed this word.
    Word(SecretWord),
    /// The member has typed this price.
    Lot(SecretLot),
    /// It is the word that the member gave earlier in a DM.
    Draft,
}

impl SecretChoice {
    pub(super) fn source(&self) -> SecretSource {
        match self {
            Self::Draw(_) => SecretSource::Drawn,
            Self::Word(_) | Self::Lot(_) | Self::Draft => SecretSource::Member,
        }
    }
}
