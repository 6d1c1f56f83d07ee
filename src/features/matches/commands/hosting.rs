//! The buttons of a match's hosts.

use crate::{
    chat::{MatchButton, Outgoing, Response},
    features::matches::{
        engine::{access::load_for, hosting},
        view::own,
    },
    handler::{Call, HandlerResult},
    ids::MatchId,
};

/// The Stop button. On a round it is beside Guess, where a thumb may slip, so there it asks first.
pub async fn stop(call: Call, button: MatchButton) -> HandlerResult {
    if button.page == 0 {
        return stop_now(&call, button.id).await;
    }
    let mut db = call.lookup().await?;
    let (state, caller) = load_for(&mut db, &call, button.id).await?;
    hosting::check_stop(&state, &caller)?;
    let question = own::stop_question(call.localizer(), &state);
    Ok(Response::in_match(
        button.id,
        Some(Outgoing::reply(question)),
    ))
}

async fn stop_now(call: &Call, id: MatchId) -> HandlerResult {
    call.write(id, |db, call, &id| {
        Box::pin(async move {
            let (mut state, caller) = load_for(db, call, id).await?;
            hosting::stop(db, &mut state, &caller).await?;
            let done = caller.reader().own_board(own::stopped(caller.localizer));
            Ok(Response::in_match(id, Some(done)))
        })
    })
    .await
}
