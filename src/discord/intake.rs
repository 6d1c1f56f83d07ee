//! One interaction, from the gateway to its answer: admitted, handled, and deferred if that is slow.
//!
//! A move that cannot be answered is not played. A request that seems old, or comes during a ban, is
//! overdue and may not write. It is deferred, and handled again only if Discord takes that deferral.
//! So a wrong clock costs one deferral, and never a move.

use std::{
    pin::pin,
    sync::{Arc, Mutex, Once},
    time::{Duration, Instant},
};

use serenity::all::InteractionId;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use super::{
    admission::{RecentIds, Throttle},
    channels::{ChannelClient, Listener},
    clock::{DiscordClock, EXPIRED_AGE},
    decode::{self, Received},
    deliver::Responder,
    error::{ErrorCode, RestError},
    matches::{Announcer, InteractionSource},
    races::RaceBoards,
    rest::Rest,
    webhook::Address,
};
use crate::{
    chat::{Input, Message, Refusal, Request, Response},
    handler::Context,
    ids::CommunityId,
    lock::lock,
    metrics::Metrics,
    quota::{Permit, Quota},
    router::{self, Handled, refusal},
    text::tr,
};

/// The age at which an interaction is deferred: half of Discord's three seconds, which leaves the other
/// half to the network.
const DEFER_AT: Duration = Duration::from_millis(1500);
/// The least time that a handler gets before a deferral, since no form can follow one.
const LEAST_WAIT: Duration = Duration::from_millis(400);
/// An interaction that seems this old when it arrives may be past answering.
const OVERDUE_AGE: Duration = Duration::from_secs(2);
/// The most interactions in progress for one server, and for all. Past this, members are asked to try
/// again. As many of those refusals may be in progress, and past that, interactions are dropped.
const MOST_PER_COMMUNITY: usize = 1024;
const MOST_IN_PROGRESS: usize = 4096;

/// Takes interactions from the gateway and sees them answered.
pub struct Intake {
    context: Arc<Context>,
    rest: Rest,
    /// Shows the pages of the matches that this process follows.
    pub(super) announcer: Announcer,
    race_boards: RaceBoards,
    clock: Mutex<DiscordClock>,
    /// Takes the messages in the chat, which are not interactions.
    pub(super) listener: Arc<Listener>,
    pub(super) metrics: Arc<Metrics>,
    seen: Mutex<RecentIds<InteractionId>>,
    throttle: Arc<Mutex<Throttle>>,
    /// Permits are counted by community. An unreadable interaction has no community.
    permits: Quota<Option<CommunityId>>,
    refusal_permits: Quota<Option<CommunityId>>,
    in_progress: TaskTracker,
    /// Dropped interactions are logged once, since a line for each would flood the log.
    overflow: Once,
}

/// An interaction's place among those in progress, and the refusal that it gets if it is not handled.
type Admission = (Permit<Option<CommunityId>>, Option<Refusal>);

impl Intake {
    /// An intake that accepts interactions until it is drained.
    pub fn new(
        context: Arc<Context>,
        rest: Rest,
        channels: Arc<ChannelClient>,
        metrics: Arc<Metrics>,
    ) -> Self {
        let throttle = Arc::default();
        let listener = Listener::new(
            &context,
            Arc::clone(&channels),
            &metrics,
            Arc::clone(&throttle),
        );
        Self {
            listener: Arc::new(listener),
            announcer: Announcer::new(Arc::clone(&context), channels, Arc::clone(&metrics)),
            context,
            rest,
            metrics,
            seen: Mutex::default(),
            throttle,
            race_boards: RaceBoards::default(),
            clock: Mutex::default(),
            permits: Quota::new(MOST_PER_COMMUNITY, MOST_IN_PROGRESS),
            refusal_permits: Quota::new(MOST_PER_COMMUNITY, MOST_IN_PROGRESS),
            in_progress: TaskTracker::new(),
            overflow: Once::new(),
        }
    }

    /// Accepts no more interactions, and waits for those in progress to be answered.
    pub async fn drain(&self) {
        self.in_progress.close();
        let interactions = async {
            self.in_progress.wait().await;
            self.announcer.stop().await;
        };
        tokio::join!(interactions, self.listener.drain());
    }

    /// Takes an interaction's data, and has it answered in a task of its own.
    pub(super) fn receive(self: &Arc<Self>, data: &str) {
        let arrived = Instant::now();
        if self.in_progress.is_closed() {
            self.metrics.dropped.inc();
            return;
        }
        let intake = Arc::clone(self);
        match decode::interaction(data) {
            Ok(received) => {
                let answering = async move { intake.answer(received, arrived).await };
                self.in_progress.spawn(answering);
            }
            Err(field) => {
                self.metrics.dropped.inc();
                tracing::warn!(
                    %field,
                    "an interaction could not be read; if this goes on, upgrade the bot"
                );
                if let Some((address, locale)) = decode::apology_address(data) {
                    let apologising = async move { intake.apologise(address, &locale).await };
                    self.in_progress.spawn(apologising);
                }
            }
        }
    }

    /// Tells a member that their interaction could not be read.
    async fn apologise(&self, address: Address, locale: &str) {
        let Some(_permit) = self.refusal_permits.try_take(None) else {
            return;
        };
        let responder = Responder::new(&self.rest, address, locale);
        let apology = Message::private(tr!(responder.language, "unreadable-request"));
        if let Err(error) = responder.send(apology.into()).await {
            tracing::warn!(%error, "an apology was not delivered");
        }
    }

    async fn answer(&self, received: Received, arrived: Instant) {
        let arrived_at = self.context.now();
        let source = InteractionSource::of(&received, arrived_at);
        let (mut request, address) = (received.request, received.address);
        let name = router::request_name(&request);
        if !lock(&self.seen).insert(address.id) {
            let outcome = Handled::Duplicate.into_str();
            self.metrics.handled(name, outcome, arrived.elapsed());
            return;
        }
        let Some((_permit, refusal)) = self.admit(&request, arrived) else {
            self.metrics.dropped.inc();
            self.overflow.call_once(|| {
                tracing::warn!("interactions are coming too fast to be answered; the metrics count those dropped");
            });
            return;
        };

        self.announcer.note_press(source);
        let age = lock(&self.clock).age_of(address.id, arrived_at);
        request.is_overdue = age >= OVERDUE_AGE || self.rest.is_banned();
        let responder = Responder::of(&self.rest, address, &request);
        let is_autocomplete = matches!(request.input, Input::Autocomplete { .. });
        let mut is_saved_here = false;
        let response = async {
            let handled = self.handle(&responder, request, refusal).await;
            is_saved_here = matches!(handled, Handled::Saved(_));
            let outcome = handled.into_str();
            let took = arrived.elapsed();
            self.metrics.handled(name, outcome, took);
            tracing::debug!(request = %name, %outcome, ?took, "interaction");
            handled.response()
        };
        let delivered = if is_autocomplete {
            // Discord lets suggestions neither be deferred nor be replaced by a message.
            match response.await {
                Some(response) => Some(Box::pin(responder.suggest(response)).await),
                None => None,
            }
        } else {
            let wait = time_to_deferral(age);
            self.deliver(&responder, source, wait, pin!(response)).await
        };
        match delivered {
            None => {}
            Some(Ok(())) => {
                lock(&self.clock).note_answered(responder.address.id, arrived_at);
                self.metrics.answered(arrived.elapsed());
            }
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

    /// Checks the member's pace and the server's quota. `None` if even a refusal has no room.
    fn admit(&self, request: &Request, now: Instant) -> Option<Admission> {
        let community = Some(request.channel.community());
        let refusal = if !lock(&self.throttle).admit(request.member.id, now) {
            Refusal::SlowDown
        } else if let Some(permit) = self.permits.try_take(community) {
            return Some((permit, None));
        } else {
            Refusal::Crowded
        };
        Some((self.refusal_permits.try_take(community)?, Some(refusal)))
    }

    async fn handle(
        &self,
        responder: &Responder<'_>,
        mut request: Request,
        refusal: Option<Refusal>,
    ) -> Handled {
        if let Some(refusal) = refusal {
            let localizer = self.context.localizer(&request.locale);
            return Handled::Refused(refusal::message(localizer, &refusal).into());
        }
        if request.is_overdue {
            let handled = Box::pin(router::handle(&self.context, request.clone())).await;
            if !matches!(handled, Handled::Overdue) {
                return handled;
            }
            // Only a deferral that Discord takes shows that the member will hear of their move.
            match Box::pin(responder.defer()).await {
                Err(error) if !error.has_code(ErrorCode::AlreadyAcknowledged) => {
                    tracing::warn!(%error, "a move was not played, since it could not be answered");
                    return handled;
                }
                _ => request.is_overdue = false,
            }
        }
        router::handle(&self.context, request).await
    }

    /// Sends a response when it is ready, after a deferral if that takes longer than `wait`. `None` if
    /// no response was due.
    ///
    /// The calls to Discord are boxed, so that an interaction carries their state only while it sends.
    async fn deliver(
        &self,
        responder: &Responder<'_>,
        source: InteractionSource,
        wait: Duration,
        mut response: impl Future<Output = Option<Response>> + Unpin,
    ) -> Option<Result<(), RestError>> {
        let response = match timeout(wait, &mut response).await {
            Ok(ready) => ready?,
            // If the deferral fails, sending the response says so.
            Err(_) => tokio::join!(Box::pin(responder.defer()), response).1?,
        };
        Some(match response {
            Response::Match(response) => {
                Box::pin(self.announcer.answer(responder, source, response)).await
            }
            response => {
                let podium = response.quiz_podium();
                let sent = Box::pin(self.race_boards.send(&self.rest, responder, response)).await;
                if let Some(quiz) = podium.filter(|_| responder.has_posted(&sent)) {
                    Box::pin(router::posts::note_podium(&self.context, quiz)).await;
                }
                sent
            }
        })
    }
}

/// How long the handler of an interaction of this age gets before it is deferred.
fn time_to_deferral(age: Duration) -> Duration {
    // Either no reply will be taken, or our clock is wrong and there is all the usual time.
    if age >= EXPIRED_AGE {
        return DEFER_AT;
    }
    DEFER_AT.saturating_sub(age).max(LEAST_WAIT)
}
