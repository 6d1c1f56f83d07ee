//! One interaction's road: admitted, handled, deferred if that is slow, and answered.

use std::{
    pin::pin,
    sync::{Arc, Mutex, Once},
    time::{Duration, Instant},
};

use serde_json::Value;
use serenity::all::InteractionId;
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};
use tokio_util::task::TaskTracker;

use super::{
    channels::{ChannelClient, Listener},
    decode::{self, Caller},
    deliver::Responder,
    error::{ErrorCode, RestError},
    lock::lock,
    matches::{Announcer, Origin},
    rest::Rest,
    seen::Seen,
    throttle::Throttle,
    webhook::Address,
};
use crate::{
    chat::{Input, Message, Refusal, Request, Response},
    commands::{self, Context, Handled},
    metrics::Metrics,
    text::{Language, tr},
    view,
};

/// Half of Discord's three seconds, which leaves the other half to the network.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// The most interactions in hand. Past this, members are asked to try again.
const IN_HAND: usize = 1024;
/// The most such refusals in hand. Past this, interactions are dropped.
const REFUSALS_IN_HAND: usize = 1024;

/// Takes interactions from the gateway and sees them answered.
pub struct Intake {
    context: Arc<Context>,
    rest: Rest,
    announcer: Announcer,
    /// Where messages in the chat go instead.
    pub(super) listener: Arc<Listener>,
    pub(super) metrics: Arc<Metrics>,
    seen: Mutex<Seen<InteractionId>>,
    throttle: Arc<Mutex<Throttle>>,
    permits: Semaphore,
    refusal_permits: Semaphore,
    in_hand: TaskTracker,
    /// A line for each interaction that is dropped would flood the log.
    overflow: Once,
}

/// An interaction that will be answered.
struct Admission<'a> {
    /// Why it is turned down without being handled, if it is.
    refusal: Option<Refusal>,
    _permit: SemaphorePermit<'a>,
}

impl Intake {
    /// An open intake.
    pub fn new(
        context: Arc<Context>,
        rest: Rest,
        channels: Arc<ChannelClient>,
        metrics: Arc<Metrics>,
    ) -> Self {
        let throttle = Arc::default();
        let listener = Listener::new(
            Arc::clone(&context),
            channels,
            Arc::clone(&metrics),
            Arc::clone(&throttle),
        );
        Self {
            listener: Arc::new(listener),
            announcer: Announcer::new(Arc::clone(&context), rest.clone(), Arc::clone(&metrics)),
            context,
            rest,
            metrics,
            seen: Mutex::default(),
            throttle,
            permits: Semaphore::new(IN_HAND),
            refusal_permits: Semaphore::new(REFUSALS_IN_HAND),
            in_hand: TaskTracker::new(),
            overflow: Once::new(),
        }
    }

    /// Takes no more, and waits for those in hand to be answered.
    pub async fn drain(&self) {
        self.in_hand.close();
        let interactions = async {
            self.in_hand.wait().await;
            self.announcer.stop().await;
        };
        tokio::join!(interactions, self.listener.drain());
    }

    /// Takes an interaction's data, and has it answered in a task of its own.
    pub(super) fn receive(self: &Arc<Self>, data: &Value) {
        let arrived = Instant::now();
        if self.in_hand.is_closed() {
            self.metrics.dropped.inc();
            return;
        }
        let intake = Arc::clone(self);
        match decode::interaction(data) {
            Ok((request, address)) => {
                self.in_hand
                    .spawn(async move { intake.answer(request, address, arrived).await });
            }
            Err(field) => {
                self.metrics.dropped.inc();
                tracing::warn!(
                    %field,
                    "an interaction could not be read; if this goes on, upgrade the bot"
                );
                if let Some(caller) = decode::caller(data) {
                    self.in_hand
                        .spawn(async move { intake.apologise(caller).await });
                }
            }
        }
    }

    /// Tells a member that their interaction could not be read.
    async fn apologise(&self, caller: Caller) {
        let Ok(_permit) = self.refusal_permits.try_acquire() else {
            return;
        };
        let responder = Responder {
            rest: &self.rest,
            address: caller.address,
            language: Language::of(&caller.locale),
            has_pressed_message: false,
            is_in_bot_dm: false,
        };
        let apology = Message::private(tr!(responder.language, "unreadable-request"));
        if let Err(error) = responder.send(apology.into()).await {
            tracing::warn!(%error, "an apology was not delivered");
        }
    }

    async fn answer(&self, request: Request, address: Address, arrived: Instant) {
        let name = commands::request_name(&request);
        if !lock(&self.seen).insert(address.id) {
            let outcome = Handled::Duplicate.into_str();
            self.metrics.handled(name, outcome, arrived.elapsed());
            return;
        }
        let Some(Admission { refusal, _permit }) = self.admit(&request, arrived) else {
            self.metrics.dropped.inc();
            self.overflow.call_once(|| {
                tracing::warn!("interactions are coming too fast to be answered; the metrics count those dropped");
            });
            return;
        };

        let responder = Responder {
            rest: &self.rest,
            address,
            language: Language::of(&request.locale),
            has_pressed_message: request.pressed_message().is_some(),
            is_in_bot_dm: request.channel.is_bot_dm(),
        };
        let is_autocomplete = matches!(request.input, Input::Autocomplete { .. });
        let origin = Origin::of(&request);
        let mut is_saved_here = false;
        let response = async {
            let handled = self.handle(request, refusal).await;
            is_saved_here = matches!(handled, Handled::Saved(_));
            let outcome = handled.into_str();
            let took = arrived.elapsed();
            self.metrics.handled(name, outcome, took);
            tracing::debug!(request = %name, %outcome, ?took, "interaction");
            handled.response()
        };
        let delivered = if is_autocomplete {
            suggest(&responder, response).await
        } else {
            self.deliver(&responder, origin, pin!(response)).await
        };
        match delivered {
            None => {}
            Some(Ok(())) => self.metrics.answered(arrived.elapsed()),
            // Two processes on one database both answer a read, but only one of them makes a move.
            Some(Err(error))
                if error.has_code(ErrorCode::AlreadyAcknowledged) && !is_saved_here => {}
            Some(Err(error)) if error.has_code(ErrorCode::AlreadyAcknowledged) => {
                self.metrics.undelivered.inc();
                tracing::warn!(
                    request = %name,
                    "a second copy of the bot answered first, with the same token and another \
                 database; stop one of them, or members will see two different games"
                );
            }
            Some(Err(error)) => {
                self.metrics.undelivered.inc();
                tracing::warn!(request = %name, %error, "an answer was not delivered");
            }
        }
    }

    /// `None` when there is not even room for a refusal.
    fn admit(&self, request: &Request, now: Instant) -> Option<Admission<'_>> {
        let refusal = if !lock(&self.throttle).admit(request.member.id, now) {
            Refusal::SlowDown
        } else if let Ok(permit) = self.permits.try_acquire() {
            return Some(Admission {
                refusal: None,
                _permit: permit,
            });
        } else {
            Refusal::Crowded
        };
        let permit = self.refusal_permits.try_acquire().ok()?;
        Some(Admission {
            refusal: Some(refusal),
            _permit: permit,
        })
    }

    async fn handle(&self, request: Request, refusal: Option<Refusal>) -> Handled {
        match refusal {
            None => commands::handle(&self.context, request).await,
            Some(refusal) => {
                let localizer = self.context.localizer(&request.locale);
                Handled::Refused(view::refusal::message(localizer, &refusal).into())
            }
        }
    }

    /// Sends a response when it is ready, after a deferral if that takes long. `None` if none was owed.
    ///
    /// The calls to Discord are boxed, so that an interaction carries their state only while it sends.
    async fn deliver(
        &self,
        responder: &Responder<'_>,
        origin: Origin,
        mut response: impl Future<Output = Option<Response>> + Unpin,
    ) -> Option<Result<(), RestError>> {
        let (response, is_deferred) = match timeout(DEFER_AFTER, &mut response).await {
            Ok(ready) => (ready?, false),
            Err(_) => match tokio::join!(Box::pin(responder.defer()), response) {
                (Ok(()), Some(response)) => (response, true),
                (deferral, _) => return Some(deferral),
            },
        };
        Some(match response {
            Response::Match(response) => {
                Box::pin(
                    self.announcer
                        .answer(responder, origin, response, is_deferred),
                )
                .await
            }
            _ if is_deferred => Box::pin(responder.send_deferred(response)).await,
            _ => Box::pin(responder.send(response)).await,
        })
    }
}

/// Discord lets suggestions neither be deferred nor be replaced by a message.
async fn suggest(
    responder: &Responder<'_>,
    response: impl Future<Output = Option<Response>>,
) -> Option<Result<(), RestError>> {
    Some(Box::pin(responder.suggest(response.await?)).await)
}
