//! All the shards together: started, watched and closed.

use std::{convert::Infallible, sync::Arc, time::Duration};

use serenity::all::{GatewayIntents, ShardId};
use tokio::{
    runtime::Handle,
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{
    handler::Handler,
    logins::{BETWEEN_LOGINS, Logins},
    probe::probe,
    session::Session,
    shard::keep_logged_in,
};
use crate::{
    commands::ChatAccess,
    discord::{application::GatewayAdvice, error::DiscordError, intake::Intake, rest::Rest},
    metrics::Metrics,
};

const WATCH_PERIOD: Duration = Duration::from_millis(250);
/// Serenity's shard looks for orders only twice a second, and must then hear back from Discord.
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(2);
/// How long a bot that is giving up waits to learn the cause.
const DIAGNOSIS_TIMEOUT: Duration = Duration::from_secs(2);

/// The running shards, which go on until they are closed.
pub struct Gateway {
    shards: JoinSet<Result<(), DiscordError>>,
    are_connected: Vec<watch::Receiver<bool>>,
    logins: Arc<Logins>,
    advice: GatewayAdvice,
    closing: CancellationToken,
    metrics: Arc<Metrics>,
}

impl Gateway {
    /// Starts as many shards as Discord advises, with no intent unless the bot is to read messages.
    pub async fn connect(
        rest: &Rest,
        intake: Arc<Intake>,
        chat: ChatAccess,
    ) -> Result<Self, DiscordError> {
        let logins = Arc::new(Logins::new(rest));
        let advice = logins.advice_within_budget().await?;
        let http = Arc::new(rest.serenity_http());
        let closing = CancellationToken::new();
        let mut shards = JoinSet::new();
        let mut are_connected = Vec::new();
        let shard_total = advice.shards.max(1);
        for shard in (0..shard_total).map(ShardId) {
            let handler = Handler {
                intake: Arc::clone(&intake),
                runtime: Handle::current(),
                is_connected: watch::Sender::new(false),
            };
            are_connected.push(handler.is_connected.subscribe());
            let session = Session {
                shard,
                shard_total,
                intents: intents(chat),
                http: Arc::clone(&http),
                handler: Arc::new(handler),
                closing: closing.clone(),
            };
            shards.spawn(keep_logged_in(session, Arc::clone(&logins), advice.clone()));
        }
        Ok(Self {
            shards,
            are_connected,
            logins,
            advice,
            closing,
            metrics: Arc::clone(&intake.metrics),
        })
    }

    /// Returns only when these shards cannot go on. `patience` is how long one may stay unconnected.
    pub async fn supervise(&mut self, patience: Duration) -> Result<Infallible, DiscordError> {
        let watching = find_lost_shard(&self.are_connected, &self.logins, patience, &self.metrics);
        let lost = tokio::select! {
            shard = watching => Ok(shard),
            ended = self.shards.join_next() => match ended {
                Some(Ok(Err(error))) => Err(error),
                _ => Err(DiscordError::ShardGone),
            },
        };
        self.metrics.connected.set(0);
        Err(DiscordError::Unconnected {
            shard: lost?,
            seconds: patience.as_secs(),
            cause: probe(&self.advice, DIAGNOSIS_TIMEOUT).await.err(),
        })
    }

    /// Says goodbye to Discord, without waiting long for its answer.
    pub async fn close(mut self) {
        self.closing.cancel();
        let closed = async { while self.shards.join_next().await.is_some() {} };
        if timeout(GOODBYE_TIMEOUT, closed).await.is_err() {
            tracing::debug!("the gateway was left without a goodbye");
        }
    }
}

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

/// Keeps the metric true, and returns the first shard that stays unconnected for too long.
async fn find_lost_shard(
    are_connected: &[watch::Receiver<bool>],
    logins: &Logins,
    patience: Duration,
    metrics: &Metrics,
) -> ShardId {
    // A shard may be the last in the queue of logins.
    let others = are_connected.len().saturating_sub(1) as u32;
    let allowance = patience + BETWEEN_LOGINS * others;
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
