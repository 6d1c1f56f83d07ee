//! The handlers. Each returns its response and sends nothing, so Discord, the console and the tests
//! share them.

mod again;
mod call;
mod confirm;
mod context;
mod daily;
mod export;
mod heavy;
mod leaderboard;
mod look;
mod manage;
mod play;
mod review;
mod route;
mod secret;
mod simulate;
mod start;
mod stats;
mod table;
#[cfg(test)]
mod tests;

use std::{panic::AssertUnwindSafe, sync::Arc};

use call::{Call, Failure};
pub use context::{Context, Environment};
use futures_util::FutureExt;
use rand::RngExt;
pub use route::name as request_name;
pub use table::specs;

use crate::{
    chat::{Message, Request, Response},
    store::StoreError,
    text::tr,
};

/// What came of a request.
pub enum Handled {
    /// It was carried out.
    Done(Response),
    /// It was turned down, and nothing changed.
    Refused(Message),
    /// Something broke, and nothing changed. The fault is in the log.
    Failed(Message),
    /// It had been handled before, and is owed no answer.
    Duplicate,
}

impl Handled {
    /// A word for it, for logs and metrics.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Done(_) => "done",
            Self::Refused(_) => "refused",
            Self::Failed(_) => "failed",
            Self::Duplicate => "duplicate",
        }
    }

    /// What to answer.
    pub fn response(self) -> Option<Response> {
        match self {
            Self::Done(response) => Some(response),
            Self::Refused(message) | Self::Failed(message) => Some(message.into()),
            Self::Duplicate => None,
        }
    }
}

/// Handles one request.
pub async fn handle(context: &Arc<Context>, request: Request) -> Handled {
    let call = Call::new(context, request);
    let cause = match AssertUnwindSafe(route::route(&call)).catch_unwind().await {
        Ok(Ok(response)) => return Handled::Done(response),
        Ok(Err(Failure::Refused(refusal))) => {
            return Handled::Refused(refusal.message(call.localizer()));
        }
        Ok(Err(Failure::Store(StoreError::Duplicate))) => return Handled::Duplicate,
        Ok(Err(Failure::Store(error))) => error.to_string(),
        Ok(Err(Failure::Io(error))) => error.to_string(),
        Err(_) => "a handler panicked".to_owned(),
    };
    let reference = format!("{:06X}", call.rng().random_range(0..1 << 24));
    tracing::error!(%reference, request = %route::name(&call.request), %cause, "a request failed");
    Handled::Failed(Message::private(tr!(
        call.localizer(),
        "fault",
        reference = reference
    )))
}
