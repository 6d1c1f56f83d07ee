//! One interaction's road: admitted, handled, deferred if that is slow, and answered.

use std::{
    pin::pin,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use serenity::model::application::Interaction;
use tokio::{sync::Semaphore, time::timeout};
use tokio_util::task::TaskTracker;

use super::{
    Rest,
    decode::decode,
    deliver::Courier,
    throttle::{Admission, Throttle},
};
use crate::{
    commands::{self, Context, Handled},
    metrics::Metrics,
    text::Language,
    view::Refusal,
};

/// Half of Discord's three seconds, which leaves the other half to the network.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// The most interactions in hand. Past this, members are asked to try again.
const IN_HAND: usize = 1024;
/// The most such refusals in hand. Past this, interactions are dropped.
const REFUSALS_IN_HAND: usize = 256;

/// Takes interactions from the gateway and sees them answered.
pub struct Intake {
    context: Arc<Context>,
    rest: Rest,
    pub(super) metrics: Arc<Metrics>,
    throttle: Mutex<Throttle>,
    permits: Semaphore,
    refusal_permits: Semaphore,
    in_hand: TaskTracker,
}

impl Intake {
    /// An open intake.
    pub fn new(context: Arc<Context>, rest: Rest, metrics: Arc<Metrics>) -> Self {
        Self {
            context,
            rest,
            metrics,
            throttle: Mutex::default(),
            permits: Semaphore::new(IN_HAND),
            refusal_permits: Semaphore::new(REFUSALS_IN_HAND),
            in_hand: TaskTracker::new(),
        }
    }

    /// Takes no more, and waits for those in hand to be answered.
    pub async fn drain(&self) {
        self.in_hand.close();
        self.in_hand.wait().await;
    }

    pub(super) async fn receive(&self, interaction: Interaction) {
        let (arrived, _in_hand) = (Instant::now(), self.in_hand.token());
        let Some((request, address)) = decode(interaction).filter(|_| !self.in_hand.is_closed())
        else {
            self.metrics.dropped.inc();
            return;
        };
        let name = commands::request_name(&request);
        let admission = self
            .throttle
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .admit(address.id, request.member.id, arrived);
        if admission == Admission::Duplicate {
            return self
                .metrics
                .handled(name, Handled::Duplicate.name(), arrived.elapsed());
        }
        let permit = (admission == Admission::Welcome)
            .then(|| self.permits.try_acquire().ok())
            .flatten();
        let is_admitted = permit.is_some();
        let Some(_permit) = permit.or_else(|| self.refusal_permits.try_acquire().ok()) else {
            self.metrics.dropped.inc();
            return;
        };

        let (language, has_source) = (Language::of(&request.locale), request.source().is_some());
        let courier = Courier {
            rest: &self.rest,
            address,
            language,
            has_source,
        };
        let mut response = pin!(async {
            let handled = match admission {
                _ if is_admitted => commands::handle(&self.context, request).await,
                Admission::TooFast => Handled::Refused(
                    Refusal::SlowDown.message(self.context.localizer(&request.locale)),
                ),
                _ => Handled::Refused(
                    Refusal::Crowded.message(self.context.localizer(&request.locale)),
                ),
            };
            self.metrics
                .handled(name, handled.name(), arrived.elapsed());
            tracing::debug!(request = %name, outcome = %handled.name(), took = ?arrived.elapsed(), "interaction");
            handled.response()
        });
        let delivery = match timeout(DEFER_AFTER, &mut response).await {
            Ok(Some(response)) => Box::pin(courier.send(response)).await,
            Ok(None) => return,
            Err(_) => match tokio::join!(Box::pin(courier.defer()), response) {
                (Ok(()), Some(response)) => Box::pin(courier.send_deferred(response)).await,
                (deferral, _) => deferral,
            },
        };
        match delivery {
            Ok(()) => self.metrics.answered(arrived.elapsed()),
            Err(error) if error.is_already_answered() => {}
            Err(error) => {
                self.metrics.undelivered.inc();
                tracing::warn!(request = %name, %error, "an answer was not delivered");
            }
        }
    }
}
