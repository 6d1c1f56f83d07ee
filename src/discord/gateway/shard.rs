//! One shard, from each session to the next.

use std::{pin::pin, sync::Arc};

use tokio::time::sleep;

use super::{
    logins::{BETWEEN_LOGINS, LoginTurn, Logins},
    probe::{DIAGNOSIS_TIMEOUT, probe},
    session::Session,
};
use crate::discord::{application::GatewayAdvice, error::DiscordError};

/// Keeps a shard logged in until it is closed, or until it cannot be.
pub async fn keep_logged_in(
    session: Session,
    logins: Arc<Logins>,
    first_advice: GatewayAdvice,
) -> Result<(), DiscordError> {
    let closing = &session.closing;
    let shard = session.shard.get();
    // Discord wants shards to log in in order.
    closing
        .run_until_cancelled(sleep(BETWEEN_LOGINS * shard))
        .await;
    let mut unused_advice = Some(first_advice);
    let mut is_failing = false;
    loop {
        let waiting = next_login(&logins, unused_advice.take());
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
            closing
                .run_until_cancelled(report_failed_login(shard, &advice))
                .await;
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

async fn next_login(
    logins: &Logins,
    advice: Option<GatewayAdvice>,
) -> Result<(LoginTurn<'_>, GatewayAdvice), DiscordError> {
    let turn = logins.turn().await;
    let advice = match advice {
        Some(advice) => advice,
        None => logins.advice_within_budget().await?,
    };
    Ok((turn, advice))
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
    let mut is_connected = session.handler.is_connected.subscribe();
    let mut running = pin!(session.clone().run(advice.url().to_owned()));
    tokio::select! {
        ended = &mut running => return ended.map(|()| false),
        _ = is_connected.wait_for(|is_connected| *is_connected) => drop(turn),
    }
    running.await.map(|()| true)
}
