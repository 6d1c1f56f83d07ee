//! One request with its context: what every handler takes.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use futures_util::future::BoxFuture;
use tokio::{
    sync::OnceCell,
    time::{Instant, timeout_at},
};

use super::{
    context::Context,
    daily_rank::FinishedRun,
    failure::{Failure, HandlerResult},
    fair_share::Pass,
    guard,
};
use crate::{
    chat::{Field, Guard, Outgoing, Refusal, Request},
    db::{Account, AccountKey, Db, ReadConnection, StoreError, Ticket},
    engine::{self, Actor, Caller, Intent, Table, matches::MatchTable},
    ids::{ChannelId, CommunityId, MatchId, UserId},
    quota::{Permit, Quota},
    store::{
        chat_channels,
        tables::{self, StoredTable, Target},
    },
    ui::{Localizer, Reader},
    view,
};

/// A request being handled. It is cheap to clone.
#[derive(Clone)]
pub struct Call {
    /// The application.
    pub context: Arc<Context>,
    /// What the member did.
    pub request: Arc<Request>,
    guards: &'static [Guard],
    deadline: Instant,
    /// Every clone shares it.
    progress: Arc<Progress>,
}

/// What a request has found, done and been given so far.
#[derive(Default)]
struct Progress {
    /// As of the latest load.
    is_excluded: AtomicBool,
    has_written: AtomicBool,
    /// Its pass for reports and heavy work, which it keeps to its end, and how long that took to get.
    pass: OnceCell<(Pass, Duration)>,
}

impl Call {
    /// A call whose wait for the database starts now.
    pub fn new(context: &Arc<Context>, request: &Arc<Request>, guards: &'static [Guard]) -> Self {
        Self {
            context: Arc::clone(context),
            request: Arc::clone(request),
            guards,
            deadline: Instant::now() + context.patience,
            progress: Arc::default(),
        }
    }

    /// The same call, which may wait this much longer for the database.
    pub fn with_more_patience(mut self, more: Duration) -> Self {
        self.deadline += more;
        self
    }

    /// Applies the member's intent to a table, and renders what happened. Every change to a game
    /// goes this way.
    pub async fn apply(&self, target: Target, intent: Intent) -> HandlerResult {
        let applied = self.write((target, intent), |db, call, (target, intent)| {
            Box::pin(call.apply_in_transaction(db, *target, intent))
        });
        let (mut messages, finished) = applied.await?;
        if self.listening_parent().is_some() {
            self.context.chat.add_thread(self.request.channel.id).await;
        }
        if let Some(run) = finished {
            Box::pin(run.add_rank(&self.context, &self.request, &mut messages)).await;
        }
        Ok(messages.into())
    }

    /// The messages are rendered before the commit, so that a fault in a view undoes the move.
    async fn apply_in_transaction(
        &self,
        db: &mut Db,
        target: Target,
        intent: &Intent,
    ) -> HandlerResult<(Vec<Outgoing>, Option<Box<FinishedRun>>)> {
        let (mut table, caller) = self.load(db, target).await?;
        let world = self.context.world();
        let events = engine::apply(db, &world, &mut table, Actor::Member(&caller), intent).await?;
        if let Some(parent) = self.listening_parent() {
            chat_channels::add_thread(db, caller.channel.id, parent).await?;
        }
        let messages = view::table::events(&self.reader(&caller), &table, &events);
        Ok((messages, FinishedRun::at(&table)))
    }

    /// The channel that this request's thread belongs to, if typed guesses are on in it and the bot
    /// could answer them here.
    fn listening_parent(&self) -> Option<ChannelId> {
        let request = &self.request;
        let parent = self.context.chat.listening_parent(request.channel)?;
        request
            .bot_rights
            .missing_to_post()
            .is_empty()
            .then_some(parent)
    }

    /// Runs a job on the writer, once for this interaction however often it is delivered.
    ///
    /// A refusal does not roll back, so a job must refuse before it writes.
    pub async fn write<I, T>(
        &self,
        input: I,
        job: for<'a> fn(&'a mut Db, &'a Call, &'a I) -> BoxFuture<'a, HandlerResult<T>>,
    ) -> HandlerResult<T>
    where
        I: Send + Sync + 'static,
        T: Send + 'static,
    {
        if self.request.is_overdue {
            return Err(Failure::Overdue);
        }
        let _turn = self.turn_at(&self.context.writes).await?;
        let ticket = Ticket {
            deadline: self.deadline(),
            interaction: self.request.id.map(|id| (id, self.context.now())),
        };
        let store = &self.context.store;
        let written = store.write(ticket, (self.clone(), input), move |db, (call, input)| {
            Box::pin(async move {
                // Only the database's own errors are the writer's business.
                match job(db, call, input).await {
                    Err(Failure::Store(error)) => Err(error),
                    result => Ok(result),
                }
            })
        });
        let output = written.await?;
        self.progress.has_written.store(true, Ordering::Relaxed);
        output
    }

    /// A connection for a short read, outside the writer.
    pub async fn lookup(&self) -> HandlerResult<ReadConnection> {
        let _turn = self.turn_at(&self.context.lookups).await?;
        Ok(self.context.store.lookup(self.deadline()).await?)
    }

    /// Waits behind the requests of its own server, so that a crowd there delays nobody elsewhere.
    async fn turn_at(&self, queue: &Quota<CommunityId>) -> HandlerResult<Permit<CommunityId>> {
        let turn = queue.take(self.request.channel.community());
        let turn = timeout_at(self.deadline(), turn).await;
        Ok(turn.map_err(|_| StoreError::Busy)?)
    }

    /// A connection for a read that may be long, once it is this request's turn.
    pub async fn report(&self) -> HandlerResult<ReadConnection> {
        self.pass().await?;
        Ok(self.context.store.report().await?)
    }

    /// Runs some work off the async threads, once it is this request's turn.
    pub async fn heavy<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> HandlerResult<T> {
        self.context.heavy.run(self.pass().await?, work).await
    }

    /// Waits for this request's turn at reports and heavy work.
    pub async fn pass(&self) -> Result<&Pass, Refusal> {
        let admit = async || {
            let asked_at = Instant::now();
            let (member, community) = (self.request.member.id, self.request.channel.community());
            let pass = self.context.fair_share.admit(member, community).await?;
            Ok::<_, Refusal>((pass, asked_at.elapsed()))
        };
        let (pass, _) = self.progress.pass.get_or_try_init(admit).await?;
        Ok(pass)
    }

    /// The wait for its turn does not count against the database.
    fn deadline(&self) -> Instant {
        let waited = self.progress.pass.get().map(|(_, waited)| *waited);
        self.deadline + waited.unwrap_or_default()
    }

    /// Reads a table and the member at it, and holds them to the request's guards.
    pub async fn load(&self, db: &mut Db, target: Target) -> HandlerResult<(Table, Caller<'_>)> {
        let request = &self.request;
        let world = self.context.world();
        let user = request.member.id;
        let key = AccountKey::new(world.fingerprints, user, request.channel.community());
        let StoredTable {
            community,
            account,
            game,
            has_left_game,
        } = tables::load_table(db, key, request.channel.id, target).await?;
        let stored = (community, game, has_left_game);
        self.progress
            .is_excluded
            .store(account.is_excluded, Ordering::Relaxed);
        guard::check(self.guards, request, Some(&account))?;
        let caller = Caller {
            account,
            name: &request.member.name,
            language: self.localizer().language.code(),
            channel: request.channel,
            is_moderator: request.rights.manage_messages,
        };
        Ok((Table::load(db, &world, stored, target).await?, caller))
    }

    /// The same for a match.
    pub async fn load_match(
        &self,
        db: &mut Db,
        id: MatchId,
    ) -> HandlerResult<(MatchTable, Caller<'_>)> {
        let (table, caller) = self.load(db, Target::Nothing).await?;
        Ok((
            MatchTable::load(db, table.community, &caller, id).await?,
            caller,
        ))
    }

    /// The same as [`Self::load`], outside the writer.
    pub async fn look(&self, target: Target) -> HandlerResult<(Table, Caller<'_>)> {
        let mut db = self.lookup().await?;
        self.load(&mut db, target).await
    }

    /// Whether the member turned out to be excluded here. A handler cannot word a public message
    /// without loading the table, so this is known whenever it matters.
    pub fn is_excluded(&self) -> bool {
        self.progress.is_excluded.load(Ordering::Relaxed)
    }

    /// Whether a job of this call has been committed.
    pub fn has_written(&self) -> bool {
        self.progress.has_written.load(Ordering::Relaxed)
    }

    /// What is known about any account in this community.
    pub async fn account_of(&self, db: &mut Db, user: UserId) -> HandlerResult<Account> {
        let fingerprints = &self.context.store.fingerprints;
        let key = AccountKey::new(fingerprints, user, self.request.channel.community());
        Ok(key.load(db).await?.1)
    }

    /// The wording of private replies, which are in the member's language.
    pub fn localizer(&self) -> Localizer<'_> {
        self.context.localizer_for(&self.request)
    }

    /// The member, as views need them.
    pub fn reader<'a>(&'a self, caller: &Caller<'a>) -> Reader<'a> {
        Reader {
            localizer: self.localizer(),
            name: caller.name,
            player: caller.account.player,
            is_excluded: caller.account.is_excluded,
            pressed: self.request.pressed_message(),
        }
    }

    /// What was typed in a field, or nothing. Discord does not promise to have checked its length.
    pub fn field(&self, name: &str) -> Result<&str, Refusal> {
        let text = self.request.field(name).unwrap_or_default();
        if !Field::fits(text) {
            return Err(Refusal::TooLong(Field::MAX_LENGTH));
        }
        Ok(text)
    }
}
