//! All the shards together: started, watched and closed. A shard is one connection to the gateway, and
//! serves up to 2,500 servers.

use std::{convert::Infallible, sync::Arc, time::Duration};

use serenity::all::{GatewayIntents, Http, ShardId};
use tokio::{
    runtime::Handle,
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{
    logins::{BETWEEN_LOGINS, DIAGNOSIS_TIMEOUT, Logins, keep_logged_in, probe},
    session::Session,
};
use crate::{
    discord::{application::GatewayAdvice, fatal::DiscordError, intake::Intake, rest::Rest},
    handler::ChatAccess,
    metrics::Metrics,
};

const WATCH_PERIOD: Duration = Duration::from_millis(250);
/// The longest wait for all shards to close. Each gives up by itself sooner than this.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

/// The bot's shards. Once started, they run until they are closed.
pub struct Gateway {
    intake: Arc<Intake>,
    http: Arc<Http>,
    /// The queue of logins outlives the shards, so that their replacements wait their turn too.
    logins: Arc<Logins>,
    shards: JoinSet<Result<(), DiscordError>>,
    closing: CancellationToken,
}

impl Gateway {
    /// A gateway with no shard yet.
    pub fn new(rest: &Rest, intake: Arc<Intake>) -> Self {
        Self {
            intake,
            http: Arc::new(rest.serenity_http()),
            logins: Arc::new(Logins::new(rest)),
            shards: JoinSet::new(),
            closing: CancellationToken::new(),
        }
    }

    /// Runs as many shards as Discord advises, in place of any earlier ones, until they cannot go on.
    /// `connect_timeout` is how long a shard may stay unconnected.
    pub async fn run(
        &mut self,
        chat: ChatAccess,
        connect_timeout: Duration,
    ) -> Result<Infallible, DiscordError> {
        loop {
            self.close().await;
            let advice = self.logins.advice_within_budget().await?;
            let are_connected = self.start(&advice, intents(chat));
            let metrics = &self.intake.metrics;
            let watching = find_lost_shard(&are_connected, &self.logins, connect_timeout, metrics);
            let lost = tokio::select! {
                shard = watching => Ok(shard),
                ended = self.shards.join_next() => match ended {
                    Some(Ok(Err(error))) => Err(error),
                    _ => Err(DiscordError::ShardGone),
                },
            };
            metrics.connected.set(0);
            if let Err(error @ DiscordError::TooFewShards) = lost {
                tracing::info!("{error}, so it starts them all again");
                continue;
            }
            return Err(DiscordError::Unconnected {
                shard: lost?,
                seconds: connect_timeout.as_secs(),
                cause: probe(&advice, DIAGNOSIS_TIMEOUT).await.err(),
            });
        }
    }

    /// Closes every shard's session, in two seconds at most.
    pub async fn close(&mut self) {
        std::mem::take(&mut self.closing).cancel();
        let mut shards = std::mem::take(&mut self.shards);
        let closed = async { while shards.join_next().await.is_some() {} };
        if timeout(CLOSE_TIMEOUT, closed).await.is_err() {
            tracing::debug!("the gateway was left without a goodbye");
        }
    }

    /// Starts the shards, and returns where each says whether it is connected.
    fn start(
        &mut self,
        advice: &GatewayAdvice,
        intents: GatewayIntents,
    ) -> Vec<watch::Receiver<bool>> {
        let mut are_connected = Vec::new();
        let shard_total = advice.shards.max(1);
        for shard in (0..shard_total).map(ShardId) {
            let session = Session {
                shard,
                shard_total,
                intents,
                http: Arc::clone(&self.http),
                intake: Arc::clone(&self.intake),
                runtime: Handle::current(),
                is_connected: watch::Sender::new(false),
                closing: self.closing.clone(),
            };
            are_connected.push(session.is_connected.subscribe());
            let running = keep_logged_in(session, Arc::clone(&self.logins), advice.clone());
            self.shards.spawn(running);
        }
        are_connected
    }
}

/// The bot asks for no intent unless it is to read messages.
fn intents(chat: ChatAccess) -> GatewayIntents {
    match chat {
        ChatAccess::Granted => {
            GatewayIntents::GUILD_MESSAGES
                | GatewayIntents::DIRECT_MESSAGES
                | GatewayIntents::MESSAGE_CONTENT
        }
        ChatAccess::NotAllowed | ChatAccess::Unreadable => GatewayIntents::empty(),
    }
}

/// Keeps the `connected` metric up to date, and returns the first shard that stays unconnected for too
/// long.
async fn find_lost_shard(
    are_connected: &[watch::Receiver<bool>],
    logins: &Logins,
    connect_timeout: Duration,
    metrics: &Metrics,
) -> ShardId {
    // A shard may be the last in the queue of logins.
    let others = are_connected.len().saturating_sub(1) as u32;
    let allowance = connect_timeout + BETWEEN_LOGINS * others;
    let mut last_well = vec![Instant::now(); are_connected.len()];
    loop {
        sleep(WATCH_PERIOD).await;
        let mut are_all_connected = true;
        for ((shard, is_connected), last_well) in (0..).zip(are_connected).zip(&mut last_well) {
            let is_connected = *is_connected.borrow();
            are_all_connected &= is_connected;
            if is_connected || logins.is_held_back() {
                *last_well = Instant::now();
            } else if last_well.elapsed() >= allowance {
                return ShardId(shard);
            }
        }
        metrics.connected.set(are_all_connected.into());
    }
}
