//! A table: the game that a request is about, what a member may want there, and what comes of it.

use std::sync::Arc;

use crate::{
    chat::Refusal,
    db::{Db, StoredRow},
    features::play::store::table::{self, Target},
    game::{
        Disclosure, Draw, Foul, Game, Guess, Home, RunKind, SecretSource, Setup,
        play::member_secret::{SecretLot, SecretWord},
        standings::worth::Worth,
        words::word::Word,
    },
    handler::{Call, Caller, HandlerResult},
    ids::{PlayerId, RunId},
};

/// What an intent is applied to. It lives for one transaction or one read.
pub struct Table {
    /// Events and refusals share the game, so that none of them copies a long one.
    pub game: Option<Arc<Game>>,
    target: Target,
    has_left_game: bool,
}

impl Table {
    /// Reads a table and the member at it in one statement, and holds them to the request's guards.
    pub async fn load<'a>(
        db: &mut Db,
        call: &'a Call,
        target: Target,
    ) -> HandlerResult<(Self, Caller<'a>)> {
        Self::in_row(call, &target.read_for(call).fetch(db).await?, target)
    }

    /// The same as [`Self::load`], from the row of [`Target::read_for`].
    pub fn in_row<'a>(
        call: &'a Call,
        row: &StoredRow,
        target: Target,
    ) -> HandlerResult<(Self, Caller<'a>)> {
        let stored = table::decode(row)?;
        let table = Self {
            game: stored.game.map(Arc::new),
            target,
            has_left_game: stored.has_left_game,
        };
        Ok((table, call.caller_in(row)?))
    }

    /// The same as [`Self::load`], on a connection of its own.
    pub async fn look(call: &Call, target: Target) -> HandlerResult<(Self, Caller<'_>)> {
        Self::load(&mut *call.lookup().await?, call, target).await
    }

    /// Its game, live or not.
    pub fn game(&self) -> Result<&Arc<Game>, Refusal> {
        self.game.as_ref().ok_or(match self.target {
            Target::Latest(kind) => Refusal::NeverPlayed(kind),
            Target::LastFinished(_) => Refusal::NothingToReview,
            Target::Id(_) => Refusal::GameGone,
        })
    }

    /// The private run that its game belongs to, if it belongs to one.
    pub fn run(&self) -> Option<(RunKind, RunId)> {
        match self.game.as_ref()?.home() {
            Home::Run(kind, run) => Some((kind, run)),
            Home::Channel(..) => None,
        }
    }

    /// Its game, unless that is a private run's, which has no Status or "Play again" button.
    pub fn channel_game(&self) -> Result<&Arc<Game>, Refusal> {
        if self.run().is_some() {
            return Err(Refusal::Unknown);
        }
        self.game()
    }

    /// Its game, if this member may spend a try in it.
    pub fn playable_game(&self, caller: &Caller) -> Result<&Arc<Game>, Refusal> {
        let game = self.live_game()?;
        if self.has_left_game {
            return Err(Refusal::LeftGame);
        }
        let checked = game.check_may_play(caller.account.player);
        checked.map_err(Refusal::in_game(game))?;
        Ok(game)
    }

    /// Its game, if that is live.
    pub fn live_game(&self) -> Result<&Arc<Game>, Refusal> {
        let game = self.game()?;
        match self.target {
            _ if game.is_live() => Ok(game),
            Target::Latest(_) => Err(Refusal::NoneLive(Arc::clone(game))),
            _ => Err(Refusal::Foul(Foul::Over, Arc::clone(game))),
        }
    }

    /// Puts its game's letters in the order that the member has shuffled them into.
    pub fn reorder(&mut self, order: Option<&Word>) {
        if let Some((game, order)) = self.game.as_mut().zip(order) {
            Arc::make_mut(game).reorder(order);
        }
    }

    /// Lets its game change itself, and returns it as it then stands.
    pub fn change_game(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<(), Foul>,
    ) -> Result<Arc<Game>, Refusal> {
        let game = self.game.as_mut().ok_or(Refusal::GameGone)?;
        // This copies the game only if an earlier event of the same intent holds it.
        change(Arc::make_mut(game)).map_err(Refusal::in_game(game))?;
        Ok(Arc::clone(game))
    }
}

/// What a member wants at a table. It is parsed before any transaction begins.
#[derive(Debug)]
pub enum Intent {
    /// Start a game in the member's channel.
    Start(Setup, SecretChoice),

    /// Spend a try on a guess.
    Guess(Guess),
    /// Spend a try on a hint.
    Hint,
    /// End the game early. A moderator says what becomes of another member's secret.
    Stop(Option<Disclosure>),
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
    /// Whether the bot or the member chooses the secret.
    pub fn source(&self) -> SecretSource {
        match self {
            Self::Draw(_) => SecretSource::Drawn,
            Self::Word(_) | Self::Lot(_) | Self::Draft => SecretSource::Member,
        }
    }
}

/// One thing that happened at a table. Each game is as it stood right afterwards.
#[derive(Debug)]
pub enum Event {
    /// A game began.
    Started {
        game: Arc<Game>,
        /// Whether it is a duel whose opponent is left in peace, having ignored the last challenge.
        is_muted: bool,
    },

    /// A player spent a try, which may have won or lost the game.
    Moved { game: Arc<Game>, player: PlayerId },
    /// A run placed a letter for free after that try.
    FreeLetter,
    /// A channel's game ended, and is worth this.
    Scored(Worth),
    /// A member stopped a game.
    Stopped(Arc<Game>),
}
