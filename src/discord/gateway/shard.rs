//! One shard: its frames, its closes, and whether it is connected.

use std::{future::poll_fn, sync::Arc, task::Poll, time::Duration};

use futures_util::StreamExt;
use serde::{Deserialize, de::IgnoredAny};
use tokio::{sync::watch, time::sleep};
use tokio_util::sync::CancellationToken;
use twilight_gateway::{
    CloseFrame, Config, ConfigBuilder, Intents, Message, Shard, ShardId, ShardState,
    error::{ReceiveMessageError, ReceiveMessageErrorType},
};
use twilight_model::gateway::{CloseCode, event::GatewayEventDeserializer};

use super::logins::{BETWEEN_LOGINS, LoginQueue};
use crate::discord::{
    application::GatewayAdvice,
    decode,
    error::{DiscordError, NetworkFault},
    intake::Intake,
    rest::Rest,
};

/// The wait before reconnecting grows by this with each connection that came to nothing.
const PAUSE_STEP: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// After so many connections in a row have come to nothing, another way is tried: the first URL if
/// they did not open, and a new login if they were closed.
const ATTEMPTS: u32 = 3;

/// How a shard stands.
#[derive(Clone, Default)]
pub struct Status {
    /// Whether events reach it.
    pub is_connected: bool,
    /// Why it is not connected, as far as is known.
    pub cause: Option<String>,
}

/// A shard's task.
pub struct Runner {
    shard: Shard<LoginQueue>,
    intake: Arc<Intake>,
    status: watch::Sender<Status>,
    /// The connections that have ended since the last one that worked.
    failures: u32,
    /// How many of those had opened, and were then closed.
    closes: u32,
    /// Where its session is to be resumed.
    resume_url: Option<String>,
}

#[derive(Deserialize)]
struct Ready {
    guilds: Vec<IgnoredAny>,
}

/// A shard's settings. Its URL is always set, or twilight would fall back on Discord's real host.
pub fn config(
    rest: &Rest,
    advice: &GatewayAdvice,
    intents: Intents,
    logins: LoginQueue,
) -> Result<Config<LoginQueue>, DiscordError> {
    let config = ConfigBuilder::new(rest.token().to_owned(), intents)
        .proxy_url(advice.url()?)
        .queue(logins);
    Ok(config.build())
}

impl Runner {
    /// A shard that has not connected yet, and where to watch it.
    pub fn new(
        id: ShardId,
        config: Config<LoginQueue>,
        intake: Arc<Intake>,
    ) -> (Self, watch::Receiver<Status>) {
        let (status, watched) = watch::channel(Status::default());
        let runner = Self {
            shard: Shard::with_config(id, config),
            intake,
            status,
            failures: 0,
            closes: 0,
            resume_url: None,
        };
        (runner, watched)
    }

    /// Keeps the shard connected until it is closed, or until Discord closes it for good.
    pub async fn run(mut self, closing: CancellationToken) -> Result<(), DiscordError> {
        let listening = closing.run_until_cancelled(self.listen()).await;
        match listening {
            Some(error) => return Err(error),
            None => self.say_goodbye().await,
        }
        Ok(())
    }

    async fn listen(&mut self) -> DiscordError {
        // Discord wants shards to log in in order, and closes a socket that waits too long for that.
        sleep(BETWEEN_LOGINS * self.shard.id().number()).await;
        let mut has_hung_up = false;
        loop {
            let was_down = is_down(self.shard.state());
            let frame = self.next_frame().await;
            let is_now_down = is_down(self.shard.state());
            let had_hung_up = std::mem::take(&mut has_hung_up);
            match frame {
                Some(Ok(Message::Text(frame))) => {
                    self.dispatch(&frame);
                    // Discord may ask the shard to reconnect. The events that were on their way still
                    // come, and must not wait. Then Discord answers the shard's close with another.
                    has_hung_up = is_now_down;
                    if has_hung_up && !had_hung_up {
                        self.pause().await;
                    }
                }
                Some(Ok(Message::Close(frame))) => {
                    if let Err(error) = self.closed(frame.map(|it| it.code), had_hung_up).await {
                        return error;
                    }
                }
                Some(Err(error)) => self.failed(error).await,
                None if is_now_down && !was_down => self.pause().await,
                None => {}
            }
        }
    }

    /// `None` if the shard's state has changed without a frame. Twilight can lose a connection and
    /// open another within one wait, and that must not go unseen.
    async fn next_frame(&mut self) -> Option<Result<Message, ReceiveMessageError>> {
        let before = self.shard.state();
        let frame = poll_fn(|context| match self.shard.poll_next_unpin(context) {
            Poll::Pending if self.shard.state() != before => Poll::Ready(None),
            polled => polled,
        });
        let frame = frame.await;
        let state = self.shard.state();
        if state != before {
            let is_connected = state == ShardState::Active;
            self.status
                .send_modify(|status| status.is_connected = is_connected);
        }
        frame
    }

    fn dispatch(&mut self, frame: &str) {
        let Some(event) = GatewayEventDeserializer::from_json(frame) else {
            return;
        };
        let shard = self.shard.id().number();
        match event.event_type() {
            Some("INTERACTION_CREATE") => self.intake.receive(frame),
            Some("MESSAGE_CREATE") => self.intake.listener.hear(frame),
            Some("READY") => {
                let ready = decode::read::<Ready>(frame).ok();
                let servers = ready.map(|ready| ready.guilds.len());
                tracing::info!(shard, servers, "ready");
                self.resume_url = self.shard.resume_url().map(str::to_owned);
                self.recovered();
            }
            Some("RESUMED") => {
                tracing::info!(shard, "resumed");
                self.recovered();
            }
            _ => {}
        }
    }

    fn recovered(&mut self) {
        self.failures = 0;
        self.closes = 0;
        self.status.send_modify(|status| status.cause = None);
    }

    /// An error if the code is one after which Discord forbids reconnecting.
    async fn closed(&mut self, code: Option<u16>, is_an_echo: bool) -> Result<(), DiscordError> {
        let known = code.and_then(|code| CloseCode::try_from(code).ok());
        if let Some(code) = known.filter(|code| !code.can_reconnect()) {
            return Err(code.into());
        }
        if is_an_echo {
            return Ok(());
        }
        // Twilight would go on trying to resume, even after a code that ends the session.
        let is_session_over = matches!(
            known,
            Some(CloseCode::InvalidSequence | CloseCode::SessionTimedOut)
        );
        if is_session_over || self.closes >= ATTEMPTS {
            self.shard = Shard::with_config(self.shard.id(), self.shard.config().clone());
        }
        self.closes = self.closes.saturating_add(1);
        self.note(match code {
            Some(code) => format!("closed with code {code}"),
            None => "closed with no code".to_owned(),
        });
        self.pause().await;
        Ok(())
    }

    /// Twilight's own message is left out, because it quotes the frame.
    async fn failed(&mut self, error: ReceiveMessageError) {
        if !matches!(error.kind(), ReceiveMessageErrorType::Reconnect) {
            return tracing::warn!("a frame from the gateway could not be read");
        }
        self.note(NetworkFault::of(&error).to_string());
        self.pause().await;
        // Left to itself, twilight would forget the resume URL, and double its wait to four minutes.
        let mut config = ConfigBuilder::from(self.shard.config().clone());
        if let Some(session) = self.shard.session() {
            config = config.session(session.clone());
        }
        if let Some(url) = self
            .resume_url
            .as_ref()
            .filter(|_| self.failures <= ATTEMPTS)
        {
            config = config.resume_url(url.clone());
        }
        self.shard = Shard::with_config(self.shard.id(), config.build());
    }

    fn note(&self, cause: String) {
        let shard = self.shard.id().number();
        tracing::warn!(shard, "the gateway is disconnected ({cause}); reconnecting");
        self.status.send_modify(|status| status.cause = Some(cause));
    }

    /// Without it, a gateway that closes each connection at once would be hammered.
    async fn pause(&mut self) {
        sleep(LONGEST_PAUSE.min(PAUSE_STEP * self.failures)).await;
        self.failures = self.failures.saturating_add(1);
    }

    /// A normal close ends the session, so that the bot shows as offline at once.
    async fn say_goodbye(&mut self) {
        if is_down(self.shard.state()) {
            return;
        }
        self.shard.close(CloseFrame::NORMAL);
        while let Some(Ok(Message::Text(_))) = self.shard.next().await {}
    }
}

fn is_down(state: ShardState) -> bool {
    matches!(
        state,
        ShardState::Disconnected { .. } | ShardState::FatallyClosed
    )
}
