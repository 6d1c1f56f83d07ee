//! Letting shards log in: one at a time, and only while the day's budget lasts.

use std::{convert::Infallible, time::Duration};

use tokio::{
    sync::{mpsc, oneshot, watch},
    time::sleep,
};
use twilight_gateway::queue::Queue;

use crate::discord::{application::GatewayAdvice, error::DiscordError, rest::Rest};

/// Discord takes one login every five seconds.
pub const BETWEEN_LOGINS: Duration = Duration::from_secs(5);

/// Where a shard asks for its turn.
#[derive(Clone, Debug)]
pub struct LoginQueue(mpsc::UnboundedSender<oneshot::Sender<()>>);

impl Queue for LoginQueue {
    fn enqueue(&self, _shard: u32) -> oneshot::Receiver<()> {
        let (turn, waiting) = oneshot::channel();
        // This fails only once the gateway has been dropped, which ends its shards too.
        let _ = self.0.send(turn);
        waiting
    }
}

/// What gives the turns.
pub struct Logins(mpsc::UnboundedReceiver<oneshot::Sender<()>>);

/// A queue, and what serves it.
pub fn queue() -> (LoginQueue, Logins) {
    let (sender, receiver) = mpsc::unbounded_channel();
    (LoginQueue(sender), Logins(receiver))
}

impl Logins {
    /// Gives turns until the token is refused. The budget has just been read, so that is done again
    /// only after each shard's first login.
    pub async fn serve(
        &mut self,
        rest: &Rest,
        shards: u32,
        is_held_back: &watch::Sender<bool>,
    ) -> Result<Infallible, DiscordError> {
        let mut logins = 0;
        while let Some(turn) = self.0.recv().await {
            if logins >= shards && !turn.is_closed() {
                advice_within_budget(rest, is_held_back).await?;
            }
            // A shard that was cut off while it waited has asked again.
            if turn.send(()).is_ok() {
                logins += 1;
                sleep(BETWEEN_LOGINS).await;
            }
        }
        std::future::pending().await
    }
}

/// Asks Discord where to connect, and waits for as long as too few logins are left.
pub async fn advice_within_budget(
    rest: &Rest,
    is_held_back: &watch::Sender<bool>,
) -> Result<GatewayAdvice, DiscordError> {
    loop {
        let advice = GatewayAdvice::fetch(rest).await?;
        let delay = advice.login_delay();
        is_held_back.send_replace(delay.is_some());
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
