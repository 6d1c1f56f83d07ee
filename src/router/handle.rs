//! From a request to its handler, and from whatever that returns to an answer.

use std::{panic::AssertUnwindSafe, sync::Arc};

use futures_util::FutureExt;
use strum::IntoStaticStr;

use super::{refusal, table};
use crate::{
    chat::{Action, Input, Message, Refusal, Request, Response},
    db::DbError,
    features::typing::guess::REQUEST_NAME,
    handler::{self, Call, Context, Failure, HandlerResult},
    text::tr,
};

/// What came of a request. Its name goes to the log and the metrics.
#[derive(IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Handled {
    /// It was carried out, and only read.
    Done(Response),
    /// It was carried out and stored. No other process on this database can then have done so.
    #[strum(serialize = "done")]
    Saved(Response),
    /// It was turned down, and nothing changed.
    Refused(Response),
    /// Something broke, and nothing changed. The fault is in the log.
    Failed(Message),
    /// It had been handled before, and is owed no answer.
    Duplicate,
    /// It is overdue and would change something, so it was not carried out.
    Overdue,
}

impl Handled {
    /// What to answer.
    pub fn response(self) -> Option<Response> {
        match self {
            Self::Done(response) | Self::Saved(response) | Self::Refused(response) => {
                Some(response)
            }
            Self::Failed(message) => Some(message.into()),
            Self::Duplicate | Self::Overdue => None,
        }
    }
}

/// Handles one request.
pub async fn handle(context: &Arc<Context>, request: Request) -> Handled {
    let request = Arc::new(request);
    let running = AssertUnwindSafe(run(context, &request)).catch_unwind();
    let failure = match running.await {
        Ok(Ok(handled)) => return handled,
        Ok(Err(failure)) => failure,
        Err(_) => return apologise(context, &request, "a handler panicked"),
    };
    match failure {
        Failure::Refused(refusal) => {
            let localizer = context.localizer_for(&request);
            Handled::Refused(refusal::response(localizer, &refusal))
        }
        Failure::Overdue => Handled::Overdue,
        Failure::Db(DbError::Duplicate) => Handled::Duplicate,
        Failure::Db(error) => {
            context.database.note(&error);
            apologise(context, &request, &error.to_string())
        }
        Failure::Io(error) => apologise(context, &request, &error.to_string()),
    }
}

/// What a request is, for the log and the metrics. It is in our own words only, never a member's.
pub fn request_name(request: &Request) -> &'static str {
    match &request.input {
        Input::Command { path, .. } => {
            let spec = table::specs().find(|spec| spec.path == path);
            spec.map_or("unknown", |spec| spec.path)
        }
        Input::Autocomplete { .. } => "autocomplete",
        Input::Button { .. } => "button",
        Input::Form { .. } => "form",
        Input::Message { .. } => REQUEST_NAME,
    }
}

async fn run(context: &Arc<Context>, request: &Arc<Request>) -> HandlerResult<Handled> {
    let route = match &request.input {
        Input::Command { path, .. } => table::slash(path),
        Input::Autocomplete { path, .. } => table::autocomplete(path),
        Input::Button { id, .. } => Action::read(id).and_then(table::button),
        Input::Form { id, .. } => Action::read(id).and_then(table::form),
        // Most messages are owed no answer, so they take the road of `typing`.
        Input::Message { .. } => None,
    };
    let route = route.ok_or(Refusal::Unknown)?;
    handler::check_guards(route.guards, request, None)?;
    let call = Call::new(context, request, route.guards);
    let mut response = (route.run)(call.clone()).await?;
    call.render_pictures(&mut response).await;
    if call.is_excluded() {
        response = response.privately();
    }
    if call.has_written() {
        return Ok(Handled::Saved(response));
    }
    Ok(Handled::Done(response))
}

/// The member and the log get the same reference, by which a host finds the cause.
fn apologise(context: &Context, request: &Request, cause: &str) -> Handled {
    let reference = context.log_fault(request_name(request), cause);
    let localizer = context.localizer(&request.locale);
    let apology = tr!(localizer, "fault", reference);
    Handled::Failed(Message::private(apology))
}
