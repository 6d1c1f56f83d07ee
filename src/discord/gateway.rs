//! The shards. Serenity keeps them connected; this file watches for what it does not report.

use std::{convert::Infallible, io, sync::Arc, thread, time::Duration};

use futures_util::{StreamExt, stream::BoxStream};
use serenity::{
    client::{self, RawEventHandler},
    gateway::{ConnectionStage, GatewayError, ShardManager, ShardManagerOptions},
    http::HttpBuilder,
    model::{event::Event, gateway::GatewayIntents, id::ShardId},
};
use tokio::{
    runtime::{self, Handle},
    sync::{Mutex, watch},
    time::{Instant, sleep, timeout},
};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{
    application::GatewayAdvice, error::DiscordError, intake::Intake, pulse::Pulse, rest::Rest,
};
use crate::{commands::ChatAccess, metrics::Metrics};

/// Serenity starts one shard every five seconds.
const BETWEEN_SHARDS: Duration = Duration::from_secs(5);
const WATCH_PERIOD: Duration = Duration::from_millis(250);

/// The running shards. Dropping this cuts them off.
pub struct Gateway {
    manager: Arc<ShardManager>,
    fatal: BoxStream<'static, Result<(), GatewayError>>,
    shards: u32,
    /// Serenity locks this before each connection, so holding it holds back every login.
    url: Arc<Mutex<String>>,
    logins: watch::Receiver<u32>,
    rest: Rest,
    metrics: Arc<Metrics>,
    _runtime: DropGuard,
}

struct Events {
    intake: Arc<Intake>,
    logins: watch::Sender<u32>,
    /// Where interactions are handled, away from the shards' thread.
    handlers: Handle,
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: client::Context, event: Event) {
        match event {
            Event::InteractionCreate(event) => {
                let intake = Arc::clone(&self.intake);
                self.handlers
                    .spawn(async move { intake.receive(event.interaction).await });
            }
            Event::MessageCreate(event) => self.intake.listener.hear(&event.message),
            Event::Unknown(event) if event.kind == "MESSAGE_CREATE" => {
                self.intake.listener.hear_json(&event.value);
            }
            Event::Ready(event) => {
                tracing::info!(
                    shard = context.shard_id.0,
                    servers = event.ready.guilds.len(),
                    "ready"
                );
                self.logins.send_modify(|logins| *logins += 1);
            }
            Event::Resumed(_) => tracing::info!(shard = context.shard_id.0, "resumed"),
            // This is what serenity makes of a payload that it cannot parse.
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                self.intake.metrics.dropped.inc();
                tracing::warn!(
                    "an interaction could not be read; if this goes on, upgrade the bot"
                );
            }
            _ => {}
        }
    }
}

impl Gateway {
    /// Starts as many shards as Discord advises, with no intent unless the bot is to read messages.
    ///
    /// Serenity's `Client` is not used: when its own call for the URL fails, it falls back to
    /// Discord's real host.
    pub async fn connect(
        rest: &Rest,
        intake: Arc<Intake>,
        chat: ChatAccess,
    ) -> Result<Self, DiscordError> {
        let advice = advice_within_budget(rest).await?;
        let url = Arc::new(Mutex::new(advice.url));
        let shards = advice.shards.max(1);
        let (count_logins, logins) = watch::channel(0);
        let metrics = Arc::clone(&intake.metrics);
        let http = HttpBuilder::new(&rest.token)
            .client(rest.client.clone())
            .proxy(&rest.base)
            .ratelimiter_disabled(true);
        let events = Events {
            intake,
            logins: count_logins,
            handlers: Handle::current(),
        };
        let (runtime, ends_runtime) =
            shard_runtime().map_err(|error| DiscordError::Gateway(error.to_string()))?;
        let _spawn_there = runtime.enter();
        let (manager, fatal) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(events)],
            shard_index: 0,
            shard_init: shards,
            shard_total: shards,
            ws_url: Arc::clone(&url),
            http: Arc::new(http.build()),
            intents: intents(chat),
            presence: None,
        });
        manager
            .initialize()
            .map_err(|_| DiscordError::Gateway("no shard could start".into()))?;
        Ok(Self {
            manager,
            fatal: fatal.boxed(),
            shards,
            url,
            logins,
            rest: rest.clone(),
            metrics,
            _runtime: ends_runtime,
        })
    }

    /// Returns only when the bot cannot go on. `patience` is how long a shard may stay unconnected.
    pub async fn supervise(&mut self, patience: Duration) -> Result<Infallible, DiscordError> {
        let Self {
            manager,
            fatal,
            shards,
            url,
            logins,
            rest,
            metrics,
            ..
        } = self;
        let fatal = async {
            Err(match fatal.next().await {
                Some(Err(GatewayError::InvalidAuthentication)) => {
                    DiscordError::Token("close code 4004, authentication failed")
                }
                Some(Err(GatewayError::InvalidGatewayIntents)) => DiscordError::Intents {
                    code: 4013,
                    meaning: "invalid intents",
                },
                Some(Err(GatewayError::DisallowedGatewayIntents)) => DiscordError::Intents {
                    code: DiscordError::DISALLOWED_INTENTS,
                    meaning: "disallowed intents",
                },
                Some(Err(error)) => DiscordError::Gateway(error.to_string()),
                Some(Ok(())) | None => DiscordError::Gateway("the shards have gone".into()),
            })
        };
        tokio::select! {
            failed = fatal => failed,
            failed = watch_shards(manager, *shards, url, patience, metrics) => failed,
            failed = guard_logins(rest, *shards, url, logins) => failed,
        }
    }

    /// Says goodbye to Discord, without waiting long: serenity may take five seconds a shard.
    pub async fn close(&self) {
        if timeout(Duration::from_secs(1), self.manager.shutdown_all())
            .await
            .is_err()
        {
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

/// A runtime for the shards alone, whose thread lasts until the guard is dropped.
///
/// After close code 4010 or 4011 a shard spins without yielding. On a shared runtime, whatever its
/// number of workers, that can stop every timer and signal, and with them the watch that should end
/// it.
fn shard_runtime() -> io::Result<(Handle, DropGuard)> {
    let runtime = runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let handle = runtime.handle().clone();
    let end = CancellationToken::new();
    let guard = end.clone().drop_guard();
    thread::Builder::new()
        .name("shards".into())
        .spawn(move || runtime.block_on(end.cancelled()))?;
    Ok((handle, guard))
}

async fn advice_within_budget(rest: &Rest) -> Result<GatewayAdvice, DiscordError> {
    loop {
        let advice = GatewayAdvice::fetch(rest).await?;
        let Some(delay) = advice.login_delay() else {
            return Ok(advice);
        };
        let left = advice.logins_left();
        let seconds = delay.as_secs();
        tracing::warn!(
            "{left} logins are left today, and at none Discord resets the token; \
             waiting {seconds} s for the reset"
        );
        sleep(delay).await;
    }
}

/// After each new login, looks at the budget, and holds further ones back while it is low.
async fn guard_logins(
    rest: &Rest,
    shards: u32,
    url: &Mutex<String>,
    logins: &mut watch::Receiver<u32>,
) -> Result<Infallible, DiscordError> {
    while logins.changed().await.is_ok() {
        let is_repeat = *logins.borrow_and_update() > shards;
        if is_repeat && GatewayAdvice::fetch(rest).await?.login_delay().is_some() {
            let _held_back = url.lock().await;
            advice_within_budget(rest).await?;
        }
    }
    std::future::pending().await
}

async fn watch_shards(
    manager: &ShardManager,
    shards: u32,
    url: &Mutex<String>,
    patience: Duration,
    metrics: &Metrics,
) -> Result<Infallible, DiscordError> {
    let next_deadline = |shard: u32| Instant::now() + patience + BETWEEN_SHARDS * shard;
    let mut watched: Vec<_> = (0..shards)
        .map(|shard| (Pulse::new(Instant::now()), next_deadline(shard)))
        .collect();
    loop {
        sleep(WATCH_PERIOD).await;
        let is_held_back = url.try_lock().is_err();
        let runners = manager.runners.lock().await;
        let mut is_connected = true;
        for (shard, (pulse, deadline)) in (0..).zip(&mut watched) {
            let runner = runners
                .get(&ShardId(shard))
                .filter(|runner| runner.stage == ConnectionStage::Connected);
            let is_up = pulse.is_up(
                runner.is_some(),
                runner.and_then(|runner| runner.latency),
                Instant::now(),
            );
            is_connected &= is_up;
            if is_up || is_held_back {
                *deadline = next_deadline(shard);
            } else if *deadline <= Instant::now() {
                return Err(DiscordError::Unconnected {
                    shard,
                    seconds: patience.as_secs(),
                });
            }
        }
        let was_connected = metrics.connected.set(is_connected.into()) == 1;
        if was_connected && !is_connected {
            tracing::warn!("the gateway is disconnected; reconnecting");
        }
    }
}
