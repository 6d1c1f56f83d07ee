//! Keeping shards logged in: one login at a time, only while the day's budget lasts, and with a
//! probe to say why one has failed.

use std::{
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use futures_util::StreamExt;
use serenity::constants::GATEWAY_VERSION;
use tokio::{
    sync::{Mutex, MutexGuard},
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_tungstenite::{connect_async, tungstenite::Message};

use super::session::Session;
use crate::discord::{
    application::GatewayAdvice,
    error::{NetworkFault, RestError},
    fatal::DiscordError,
    rest::Rest,
};

/// Discord takes one login every five seconds.
pub const BETWEEN_LOGINS: Duration = Duration::from_secs(5);
/// How long a bot that cannot connect waits to learn the cause.
pub const DIAGNOSIS_TIMEOUT: Duration = Duration::from_secs(2);

/// Gives shards their turns to log in, in the order in which they ask.
pub struct Logins {
    rest: Rest,
    next_at: Mutex<Instant>,
    is_held_back: AtomicBool,
}

/// The right to log in now. The next turn comes five seconds after this one is dropped.
struct LoginTurn<'a>(MutexGuard<'a, Instant>);

impl Drop for LoginTurn<'_> {
    fn drop(&mut self) {
        *self.0 = Instant::now() + BETWEEN_LOGINS;
    }
}

impl Logins {
    /// A queue whose first turn is given at once.
    pub fn new(rest: &Rest) -> Self {
        Self {
            // After an outage, a longer wait than this would keep the bot away for nothing.
            rest: rest.with_backoff(Some(BETWEEN_LOGINS)),
            next_at: Mutex::new(Instant::now()),
            is_held_back: AtomicBool::new(false),
        }
    }

    /// Waits for a turn, and then asks for advice unless some is at hand.
    async fn next_turn(
        &self,
        advice: Option<GatewayAdvice>,
    ) -> Result<(LoginTurn<'_>, GatewayAdvice), RestError> {
        let next_at = self.next_at.lock().await;
        sleep_until(*next_at).await;
        let turn = LoginTurn(next_at);
        match advice {
            Some(advice) => Ok((turn, advice)),
            None => Ok((turn, self.advice_within_budget().await?)),
        }
    }

    /// Asks Discord where to connect, and waits for as long as too few logins are left.
    pub async fn advice_within_budget(&self) -> Result<GatewayAdvice, RestError> {
        loop {
            let advice = GatewayAdvice::fetch(&self.rest).await?;
            let delay = advice.login_delay();
            self.is_held_back.store(delay.is_some(), Ordering::Relaxed);
            let Some(delay) = delay else {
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

    /// Whether logins are waiting for the budget, which is no reason to give up on a shard.
    pub fn is_held_back(&self) -> bool {
        self.is_held_back.load(Ordering::Relaxed)
    }
}

/// Keeps a shard logged in until it is closed, or until it cannot be.
pub async fn keep_logged_in(
    session: Session,
    logins: Arc<Logins>,
    first_advice: GatewayAdvice,
) -> Result<(), DiscordError> {
    let closing = &session.closing;
    let shard = session.shard.get();
    // Discord wants shards to log in in order.
    let earlier_shards = sleep(BETWEEN_LOGINS * shard);
    closing.run_until_cancelled(earlier_shards).await;
    let mut unused_advice = Some(first_advice);
    let mut is_failing = false;
    loop {
        let waiting = logins.next_turn(unused_advice.take());
        let Some(login) = closing.run_until_cancelled(waiting).await else {
            return Ok(());
        };
        let (turn, advice) = login?;
        // Serenity does not report the close that asks for more shards. So any login that finds Discord
        // advising more has all the shards started again.
        if advice.shards > session.shard_total {
            return Err(DiscordError::TooFewShards);
        }
        let has_logged_in = log_in_and_run(&session, turn, &advice).await?;
        if closing.is_cancelled() {
            return Ok(());
        }
        if has_logged_in {
            tracing::warn!(shard, "the gateway is disconnected; logging in again");
        } else if !is_failing {
            let report = report_failed_login(shard, &advice);
            closing.run_until_cancelled(report).await;
        }
        is_failing = !has_logged_in;
    }
}

async fn report_failed_login(shard: u32, advice: &GatewayAdvice) {
    match probe(advice, DIAGNOSIS_TIMEOUT).await {
        Ok(()) => tracing::warn!(shard, "the gateway did not take the login; trying again"),
        Err(cause) => tracing::warn!(
            shard,
            "the gateway cannot be opened ({cause}); trying again"
        ),
    }
}

/// Runs a session to its end, and says whether it had logged in.
///
/// The turn is kept until Discord has taken the login, so that a slow connection cannot bring two logins
/// within its five seconds.
async fn log_in_and_run(
    session: &Session,
    turn: LoginTurn<'_>,
    advice: &GatewayAdvice,
) -> Result<bool, DiscordError> {
    let mut is_connected = session.is_connected.subscribe();
    let mut running = pin!(session.clone().run(advice.url().to_owned()));
    tokio::select! {
        ended = &mut running => return ended.map(|()| false),
        _ = is_connected.wait_for(|is_connected| *is_connected) => drop(turn),
    }
    running.await.map(|()| true)
}

/// Opens the gateway, and waits for Discord's greeting. It spends no login.
///
/// Serenity's shard cannot read a frame without logging in, and its manager never says why a
/// connection failed. So this uses the WebSocket library that serenity uses, with the same
/// certificates.
pub async fn probe(advice: &GatewayAdvice, longest_wait: Duration) -> Result<(), NetworkFault> {
    let url = format!("{}?v={GATEWAY_VERSION}", advice.url());
    let greeting = async {
        let (mut socket, _) = connect_async(url).await?;
        socket.next().await.transpose()
    };
    let fault = match timeout(longest_wait, greeting).await {
        Ok(Ok(Some(Message::Close(Some(frame))))) => format!("closed with code {}", frame.code),
        Ok(Ok(Some(Message::Close(None)) | None)) => "closed at once".to_owned(),
        Ok(Ok(Some(_))) => return Ok(()),
        Ok(Err(error)) => return Err(NetworkFault::of(&serenity::Error::from(error))),
        Err(_) => return Err(NetworkFault::TimedOut),
    };
    Err(NetworkFault::Other(fault))
}
