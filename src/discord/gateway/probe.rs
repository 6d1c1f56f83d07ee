//! Opening the gateway without logging in, to see whether it can be reached.

use std::time::Duration;

use futures_util::StreamExt;
use serenity::constants::GATEWAY_VERSION;
use tokio::time::timeout;
use tokio_tungstenite::{connect_async, tungstenite::Message};

use crate::discord::{application::GatewayAdvice, error::NetworkFault};

/// How long a bot that cannot connect waits to learn the cause.
pub const DIAGNOSIS_TIMEOUT: Duration = Duration::from_secs(2);

/// Connects, and waits so long for Discord's greeting. It spends no login.
///
/// Serenity's shard cannot read a frame without logging in, and its manager never says why a
/// connection failed. So this uses the WebSocket library that they use, with the same certificates.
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
