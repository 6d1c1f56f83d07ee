//! All the shards together: started, watched and closed.

use std::{convert::Infallible, sync::Arc, time::Duration};

use tokio::{
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use twilight_gateway::{Intents, ShardId};

use super::{
    logins::{self, BETWEEN_LOGINS, Logins, advice_within_budget},
    shard::{self, Runner, Status},
};
use crate::{
    commands::ChatAccess,
    discord::{error::DiscordError, intake::Intake, rest::Rest},
    metrics::Metrics,
};

const WATCH_PERIOD: Duration = Duration::from_millis(250);
const GOODBYE: Duration = Duration::from_secs(1);

/// The running shards. Dropping this cuts them off.
pub struct Gateway {
    runners: JoinSet<Result<(), DiscordError>>,
    statuses: Vec<watch::Receiver<Status>>,
    logins: Logins,
    /// Whether logins wait for the budget, which is no reason to give up on a shard.
    is_held_back: watch::Sender<bool>,
    closing: CancellationToken,
    rest: Rest,
    metrics: Arc<Metrics>,
}

impl Gateway {
    /// Starts as many shards as Discord advises, with no intent unless the bot is to read messages.
    pub async fn connect(
        rest: &Rest,
        intake: Arc<Intake>,
        chat: ChatAccess,
    ) -> Result<Self, DiscordError> {
        let is_held_back = watch::Sender::new(false);
        let advice = advice_within_budget(rest, &is_held_back).await?;
        let (queue, logins) = logins::queue();
        let config = shard::config(rest, &advice, intents(chat), queue)?;
        let closing = CancellationToken::new();
        let mut runners = JoinSet::new();
        let mut statuses = Vec::new();
        let shards = advice.shards.max(1);
        for number in 0..shards {
            let id = ShardId::new(number, shards);
            let (runner, status) = Runner::new(id, config.clone(), Arc::clone(&intake));
            runners.spawn(runner.run(closing.clone()));
            statuses.push(status);
        }
        Ok(Self {
            runners,
            statuses,
            logins,
            is_held_back,
            closing,
            rest: rest.clone(),
            metrics: Arc::clone(&intake.metrics),
        })
    }

    /// Returns only when the bot cannot go on. `patience` is how long a shard may stay unconnected.
    pub async fn supervise(&mut self, patience: Duration) -> Result<Infallible, DiscordError> {
        let shards = self.statuses.len() as u32;
        let watching = watch_shards(&self.statuses, &self.is_held_back, patience, &self.metrics);
        let failed = tokio::select! {
            ended = self.runners.join_next() => match ended {
                Some(Ok(Err(error))) => Err(error),
                _ => Err(DiscordError::ShardGone),
            },
            failed = watching => failed,
            failed = self.logins.serve(&self.rest, shards, &self.is_held_back) => failed,
        };
        self.metrics.connected.set(0);
        failed
    }

    /// Says goodbye to Discord, without waiting long for its answer.
    pub async fn close(mut self) {
        self.closing.cancel();
        let closed = async { while self.runners.join_next().await.is_some() {} };
        if timeout(GOODBYE, closed).await.is_err() {
            tracing::debug!("the gateway was left without a goodbye");
        }
    }
}

fn intents(chat: ChatAccess) -> Intents {
    match chat {
        ChatAccess::Granted => {
            Intents::GUILD_MESSAGES | Intents::DIRECT_MESSAGES | Intents::MESSAGE_CONTENT
        }
        ChatAccess::NotAllowed | ChatAccess::Unreadable => Intents::empty(),
    }
}

/// Keeps the metric true, and fails when a shard has been unconnected for too long.
async fn watch_shards(
    statuses: &[watch::Receiver<Status>],
    is_held_back: &watch::Sender<bool>,
    patience: Duration,
    metrics: &Metrics,
) -> Result<Infallible, DiscordError> {
    // A shard may be the last in the queue of logins.
    let others = statuses.len().saturating_sub(1) as u32;
    let allowance = patience + BETWEEN_LOGINS * others;
    let mut last_well = vec![Instant::now(); statuses.len()];
    loop {
        sleep(WATCH_PERIOD).await;
        let mut are_all_connected = true;
        for ((shard, status), last_well) in (0..).zip(statuses).zip(&mut last_well) {
            let status = status.borrow();
            are_all_connected &= status.is_connected;
            if status.is_connected || *is_held_back.borrow() {
                *last_well = Instant::now();
            } else if last_well.elapsed() >= allowance {
                return Err(DiscordError::Unconnected {
                    shard,
                    seconds: patience.as_secs(),
                    cause: status.cause.clone(),
                });
            }
        }
        metrics.connected.set(are_all_connected.into());
    }
}
