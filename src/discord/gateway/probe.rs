//! Opening the gateway without logging in, to see whether it can be reached.

use std::time::Duration;

use futures_util::StreamExt;
use tokio::time::timeout;
use twilight_gateway::{Intents, Message, Shard, ShardId};

use super::{logins, shard};
use crate::discord::{
    application::GatewayAdvice,
    error::{DiscordError, NetworkFault},
    rest::Rest,
};

const PATIENCE: Duration = Duration::from_secs(10);

/// Connects as a shard would, and waits for Discord's greeting. It spends no login.
pub async fn probe(rest: &Rest, advice: &GatewayAdvice) -> Result<(), DiscordError> {
    // Nothing serves this queue, so the shard never gets its turn to log in.
    let (queue, _unserved) = logins::queue();
    let config = shard::config(rest, advice, Intents::empty(), queue)?;
    let mut shard = Shard::with_config(ShardId::ONE, config);
    let fault = match timeout(PATIENCE, shard.next()).await {
        Ok(Some(Ok(Message::Text(_)))) => return Ok(()),
        Ok(Some(Err(error))) => NetworkFault::of(&error),
        Ok(Some(Ok(Message::Close(_))) | None) => NetworkFault::Other("closed at once".into()),
        Err(_) => NetworkFault::TimedOut,
    };
    Err(DiscordError::GatewayUnreachable(fault))
}
