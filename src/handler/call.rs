//! One request with its context: what every handler takes.
//!
//! To read, [`Call::lookup`] gives a connection, or [`Call::report`] if the read may be long. To write, pass
//! a job to [`Call::write`]. Either starts with [`Call::load`], which refuses an excluded member if the guards
//! say so. The `Caller` that it returns has no ids until `Caller::enrol` has stored them. Private replies
//! are worded by its `localizer`, and public ones by `reader().public(None)`.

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
    caller::Caller,
    context::Context,
    failure::{Failure, HandlerResult},
    fair_share::Pass,
};
use crate::{
    chat::{Field, Guard, Message, Refusal, Request},
    db::{
        Account, AccountKey, BufferedDb, Community, Db, DbError, MemberRead, ReadConnection,
        StoredRow, Ticket, accounts, shares,
    },
    ids::{ChannelId, CommunityId},
    quota::{Permit, Quota},
    ui::Localizer,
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
    state: Arc<CallState>,
}

/// What a move does in the writer's transaction, given the row that was read for it and its input.
type MoveJob<I, T> = for<'a> fn(
    &'a mut BufferedDb<'_>,
    &'a Call,
    &'a StoredRow,
    &'a I,
) -> BoxFuture<'a, HandlerResult<T>>;

/// What a request has found, done and been given so far.
#[derive(Default)]
struct CallState {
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
            deadline: Instant::now() + context.timeout,
            state: Arc::default(),
        }
    }

    /// The same call, which may wait this much longer for the database.
    pub fn with_more_time(mut self, more: Duration) -> Self {
        self.deadline += more;
        self
    }

    /// The channel that this request's thread belongs to, if typed guesses are on in it and the bot
    /// could answer them here.
    pub fn listening_parent(&self) -> Option<ChannelId> {
        let request = &self.request;
        let parent = self.context.typing.listening_parent(request.channel)?;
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
        let (_turn, ticket) = self.turn_to_write().await?;
        let database = &self.context.database;
        let written = database.write(ticket, (self.clone(), input), move |db, (call, input)| {
            Box::pin(async move { for_the_writer(job(db, call, input).await) })
        });
        self.note_written(written.await?)
    }

    /// The same as [`Self::write`], for a move. The job is given the row of `read`, which the moves of other
    /// channels share, and it may put off its writes.
    pub async fn write_move<I, T>(
        &self,
        read: MemberRead,
        input: I,
        job: MoveJob<I, T>,
    ) -> HandlerResult<T>
    where
        I: Send + Sync + 'static,
        T: Send + 'static,
    {
        let (_turn, ticket) = self.turn_to_write().await?;
        let database = &self.context.database;
        let input = (self.clone(), input);
        let written = database.write_move(ticket, read, input, move |db, row, (call, input)| {
            Box::pin(async move { for_the_writer(job(db, call, row, input).await) })
        });
        self.note_written(written.await?)
    }

    async fn turn_to_write(&self) -> HandlerResult<(Permit<CommunityId>, Ticket)> {
        if self.request.is_overdue {
            return Err(Failure::Overdue);
        }
        let turn = self.turn_at(&self.context.writes).await?;
        let ticket = Ticket {
            deadline: self.deadline(),
            interaction: self.request.id.map(|id| (id, self.context.now())),
        };
        Ok((turn, ticket))
    }

    fn note_written<T>(&self, output: T) -> T {
        self.state.has_written.store(true, Ordering::Relaxed);
        output
    }

    /// A connection for a short read, outside the writer.
    pub async fn lookup(&self) -> HandlerResult<ReadConnection> {
        let _turn = self.turn_at(&self.context.lookups).await?;
        Ok(self.context.database.lookup(self.deadline()).await?)
    }

    /// Waits behind the requests of its own server, so that a crowd there delays nobody elsewhere.
    async fn turn_at(&self, queue: &Quota<CommunityId>) -> HandlerResult<Permit<CommunityId>> {
        let turn = queue.take(self.request.channel.community());
        let turn = timeout_at(self.deadline(), turn).await;
        Ok(turn.map_err(|_| DbError::Busy)?)
    }

    /// A connection for a read that may be long, once it is this request's turn.
    pub async fn report(&self) -> HandlerResult<ReadConnection> {
        self.pass().await?;
        Ok(self.context.database.report().await?)
    }

    /// Runs some work off the async threads, once it is this request's turn.
    pub async fn heavy<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> HandlerResult<T> {
        let worker = self.context.heavy.worker(self.pass().await?).await?;
        worker.run(work).await
    }

    /// Waits for this request's turn at reports and heavy work.
    pub async fn pass(&self) -> Result<&Pass, Refusal> {
        let admit = async || {
            let asked_at = Instant::now();
            let (member, community) = (self.request.member.id, self.request.channel.community());
            let pass = self.context.fair_share.admit(member, community).await?;
            Ok::<_, Refusal>((pass, asked_at.elapsed()))
        };
        let (pass, _) = self.state.pass.get_or_try_init(admit).await?;
        Ok(pass)
    }

    /// Its pass for reports and heavy work, if it has needed one so far.
    pub(super) fn held_pass(&self) -> Option<&Pass> {
        self.state.pass.get().map(|(pass, _)| pass)
    }

    /// The wait for its turn does not count against the database.
    fn deadline(&self) -> Instant {
        let waited = self.state.pass.get().map(|(_, waited)| *waited);
        self.deadline + waited.unwrap_or_default()
    }

    /// Reads the member and their community, and holds them to the request's guards.
    pub async fn load(&self, db: &mut Db) -> HandlerResult<Caller<'_>> {
        let (community, account) = self.account_key().load(db).await?;
        Ok(self.to_caller(community, account)?)
    }

    /// The same as [`Self::load`], on a connection of its own.
    pub async fn look(&self) -> HandlerResult<Caller<'_>> {
        self.load(&mut *self.lookup().await?).await
    }

    /// What finds the member in the database.
    pub fn account_key(&self) -> AccountKey {
        let (user, community) = (self.request.member.id, self.request.channel.community());
        AccountKey::new(&self.context.database.fingerprints, user, community)
    }

    /// A query from [`accounts::query_with`], for the member in their channel.
    pub fn member_read(&self, sql: &'static str) -> MemberRead {
        self.account_key().read_in(self.request.channel.id, sql)
    }

    /// The member in the row of such a read, held to the request's guards.
    pub fn caller_in(&self, row: &StoredRow) -> HandlerResult<Caller<'_>> {
        let (community, account) = self.account_key().read(row)?;
        Ok(self.to_caller(community, account)?)
    }

    fn to_caller(&self, community: Community, account: Account) -> Result<Caller<'_>, Refusal> {
        let request = &self.request;
        self.state
            .is_excluded
            .store(account.is_excluded, Ordering::Relaxed);
        check_guards(self.guards, request, Some(&account))?;
        Ok(Caller {
            world: self.context.world(),
            community,
            account,
            name: &request.member.name,
            localizer: self.localizer(),
            channel: request.channel,
            is_moderator: request.rights.manage_messages,
            is_manager: request.rights.manage_server,
            pressed: request.pressed_message(),
        })
    }

    /// Stores the member's new name when they only look, and says whether they had one. Call it once
    /// the request can no longer be refused, since a refusal changes nothing.
    pub async fn refresh_name(&self, caller: &Caller<'_>) -> bool {
        let Some(member) = caller.renamed() else {
            return false;
        };
        let input = (member, caller.name.to_owned());
        self.write_in_passing("a member's new name", input, |db, (member, name)| {
            Box::pin(accounts::rename(db, member.place, member.player, name))
        })
        .await;
        true
    }

    /// Stores something that is no reason to keep the member from what they asked for. So its wait for
    /// the database is short, and a failure is only logged, with `what` was lost.
    pub async fn write_in_passing<I: Send + Sync + 'static>(
        &self,
        what: &str,
        input: I,
        job: for<'a> fn(&'a mut Db, &'a I) -> BoxFuture<'a, Result<(), DbError>>,
    ) {
        let ticket = Ticket::within(self.context.timeout / 4);
        if let Err(error) = self.context.database.write(ticket, input, job).await {
            tracing::warn!(%error, "{what} could not be stored");
        }
    }

    /// Posts a message for a Share button, unless this channel has had it already. `thing` says what the
    /// message shows, whoever shares it and in whatever language.
    pub async fn share_once(&self, thing: String, message: Message) -> HandlerResult {
        let claimed = self.write(thing, |db, call, thing| {
            Box::pin(claim_share(db, call, thing))
        });
        claimed.await?;
        Ok(message.into())
    }

    /// Whether the member turned out to be excluded here. A handler cannot word a public message
    /// without loading them, so this is known whenever it matters.
    pub fn is_excluded(&self) -> bool {
        self.state.is_excluded.load(Ordering::Relaxed)
    }

    /// Whether a job of this call has been committed.
    pub fn has_written(&self) -> bool {
        self.state.has_written.load(Ordering::Relaxed)
    }

    /// The wording of private replies, which are in the member's language.
    pub fn localizer(&self) -> Localizer<'_> {
        self.context.localizer_for(&self.request)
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

/// Only the database's own errors are the writer's business.
fn for_the_writer<T>(result: HandlerResult<T>) -> Result<HandlerResult<T>, DbError> {
    match result {
        Err(Failure::Db(error)) => Err(error),
        result => Ok(result),
    }
}

async fn claim_share(db: &mut Db, call: &Call, thing: &str) -> HandlerResult<()> {
    let world = call.context.world();
    let channel = call.request.channel.id;
    if !shares::claim(db, world.fingerprints, channel, thing, world.now).await? {
        return Err(Refusal::AlreadyShared.into());
    }
    Ok(())
}

/// Checks a request's guards. Discord's own permission for a command is only a default, and does
/// nothing for buttons, so it is never relied on.
///
/// It runs before the handler, with no account, and again as the handler loads the member.
/// An exclusion is in the database, and reading it with the member costs no statement of its own and
/// leaves no gap before the move.
pub fn check_guards(
    guards: &[Guard],
    request: &Request,
    account: Option<&Account>,
) -> Result<(), Refusal> {
    let rights = request.rights;
    let moderates = rights.manage_server || rights.manage_messages;
    let is_excluded = account.is_some_and(|account| account.is_excluded);
    for guard in guards {
        let (passes, refusal) = match guard {
            Guard::ServerOnly => (request.channel.is_in_server(), Refusal::ServersOnly),
            Guard::Moderator => (moderates, Refusal::NotAModerator),
            Guard::ModeratorIfInServer => (
                moderates || !request.channel.is_in_server(),
                Refusal::NotAModerator,
            ),
            Guard::Manager => (rights.manage_server, Refusal::NotAManager),
            Guard::NotExcluded => (!is_excluded, Refusal::Excluded),
            Guard::NotExcludedUnlessModerating => {
                (!is_excluded || rights.manage_messages, Refusal::Excluded)
            }
        };
        if !passes {
            return Err(refusal);
        }
    }
    Ok(())
}

/// Logs what a moderator has done, with any more fields before its message.
macro_rules! log_moderation {
    ($call:expr, $($fields:tt)+) => {
        tracing::info!(
            server = $call.request.channel.community().0,
            moderator = $call.request.member.id.0,
            $($fields)+
        )
    };
}

pub(crate) use log_moderation;
