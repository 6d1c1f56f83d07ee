//! One request with its context: what every handler takes, and the guards that they share.

use std::{io, sync::Arc};

use futures_util::future::BoxFuture;
use rand::rngs::ChaCha20Rng;
use sqlx::{Sqlite, pool::PoolConnection};
use tokio::time::Instant;

use super::Context;
use crate::{
    chat::{Field, Request, Response},
    game::{Foul, Game},
    ids::UserId,
    store::{
        Db, StoreError, Ticket,
        scene::{self, Scene, Target, Visitor},
    },
    view::{Localizer, Refusal},
};

/// Why a handler has no response of its own.
#[derive(Debug)]
pub enum Failure {
    Refused(Refusal),
    Store(StoreError),
    Io(io::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// What a handler returns.
pub type HandlerResult<T = Response> = Result<T, Failure>;

#[derive(Clone)]
pub struct Call {
    pub context: Arc<Context>,
    pub request: Arc<Request>,
    deadline: Instant,
}

impl Call {
    pub fn new(context: &Arc<Context>, request: Request) -> Self {
        Self {
            context: Arc::clone(context),
            request: Arc::new(request),
            deadline: Instant::now() + context.environment.patience,
        }
    }

    /// Runs a job on the writer, once for this interaction however often it is delivered.
    ///
    /// A job refuses before it writes: a refusal does not roll back. It renders its response before
    /// the commit, so that a fault in a view undoes the move.
    pub async fn write<T, F>(&self, job: F) -> HandlerResult<T>
    where
        T: Send + 'static,
        F: for<'a> Fn(&'a mut Db, &'a Call) -> BoxFuture<'a, HandlerResult<T>>
            + Send
            + Sync
            + 'static,
    {
        let interaction = self.request.id.map(|id| (id, self.context.now()));
        let ticket = Ticket {
            deadline: self.deadline,
            interaction,
        };
        let written = self
            .context
            .store
            .write(ticket, (self.clone(), job), |db, (call, job)| {
                Box::pin(async move {
                    match job(db, call).await {
                        Err(Failure::Store(error)) => Err(error),
                        outcome => Ok(outcome),
                    }
                })
            });
        written.await?
    }

    pub async fn lookup(&self) -> HandlerResult<PoolConnection<Sqlite>> {
        Ok(self.context.store.lookup(self.deadline).await?)
    }

    pub fn rng(&self) -> ChaCha20Rng {
        self.context.rng()
    }

    /// The voice of private replies: the reader's language.
    pub fn localizer(&self) -> Localizer<'_> {
        self.context.localizer(&self.request.locale)
    }

    /// The voice of public messages: the server's choice, or else the game's starter's, or else the
    /// member's.
    pub fn public_localizer(&self, scene: &Scene, game: Option<&Game>) -> Localizer<'_> {
        let chosen = scene
            .settings
            .language
            .as_ref()
            .or(game.map(|game| &game.rules.language));
        self.context
            .localizer(chosen.unwrap_or(&self.request.locale))
    }

    /// The member who is asking.
    pub fn visitor(&self) -> Visitor<'_> {
        Visitor {
            name: Some(&self.request.member.name),
            ..self.other(self.request.member.id)
        }
    }

    /// Another account in the same place.
    pub fn other(&self, user: UserId) -> Visitor<'_> {
        Visitor {
            user,
            fingerprint: self.context.store.fingerprints.of(user),
            name: None,
            community: self.request.community(),
            is_server: self.request.is_in_server(),
            channel: self.request.channel,
        }
    }

    pub async fn scene(&self, db: &mut Db, target: Target) -> HandlerResult<Scene> {
        Ok(scene::load(db, &self.visitor(), target).await?)
    }

    /// The scene, read outside the writer.
    pub async fn look(&self, target: Target) -> HandlerResult<Scene> {
        self.scene(&mut *self.lookup().await?, target).await
    }

    /// What was typed in a field, or nothing. Discord does not promise to have checked its length.
    pub fn field(&self, name: &str) -> Result<&str, Refusal> {
        let text = self.request.field(name).unwrap_or_default();
        if !Field::fits(text) {
            Err(Refusal::TooLong)
        } else {
            Ok(text)
        }
    }
}

/// Checks that the member may play here.
pub fn may_play(scene: &Scene) -> Result<(), Refusal> {
    if scene.is_excluded {
        Err(Refusal::Excluded)
    } else {
        Ok(())
    }
}

/// Takes the scene's game, live or not.
pub fn take_game(scene: &mut Scene, target: Target) -> Result<Game, Refusal> {
    scene.game.take().ok_or(match target {
        Target::Latest(kind) => Refusal::NeverPlayed(kind),
        Target::LastFinished(_) => Refusal::NothingToReview,
        Target::Id(_) | Target::Nothing => Refusal::GameGone,
    })
}

/// Takes the scene's game if it is live.
pub fn take_live_game(scene: &mut Scene, target: Target) -> Result<Game, Refusal> {
    let game = take_game(scene, target)?;
    match target {
        _ if game.is_live() => Ok(game),
        Target::Latest(_) => Err(Refusal::NoneLive(Box::new(game))),
        _ if scene.run.is_some() => Err(Refusal::DailyWordOver),
        _ => Err(foul(&game)(Foul::Over)),
    }
}

/// Takes the scene's game if the member may spend a try in it.
pub fn take_playable_game(scene: &mut Scene, target: Target) -> Result<Game, Refusal> {
    may_play(scene)?;
    let game = take_live_game(scene, target)?;
    if scene.has_left_game {
        return Err(Refusal::LeftGame);
    }
    game.admits(scene.player).map_err(foul(&game))?;
    Ok(game)
}

/// Turns a foul in a game into its refusal.
pub fn foul(game: &Game) -> impl Fn(Foul) -> Refusal {
    |foul| Refusal::Foul(foul, Box::new(game.clone()))
}
