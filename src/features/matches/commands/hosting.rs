//! The hosts' panel, and its buttons.

use crate::{
    chat::{MatchAction, MatchButton, Message, Response, Visibility},
    db::Db,
    features::matches::{
        engine::{
            access::load_for,
            hosting::{self, HostIntent},
        },
        store::rounds,
        view::panel,
    },
    game::matches::Match,
    handler::{Call, Caller, HandlerResult},
    ids::MatchId,
};

/// The Manage button, and those that go through the panel's list of secrets.
pub async fn open_panel(call: Call, button: MatchButton) -> HandlerResult {
    let mut db = call.lookup().await?;
    let (state, caller) = load_for(&mut db, &call, button.id).await?;
    hosting::check_host(&state, &caller)?;
    let part = match button.action {
        MatchAction::MoreSecrets => button.page,
        _ => 0,
    };
    show_panel(&mut db, &state, &caller, part).await
}

/// A button that changes a match. The panel is then shown again, with this part of its list.
pub async fn manage(call: Call, input: (MatchId, HostIntent, u32)) -> HandlerResult {
    call.write(input, |db, call, &(id, intent, part)| {
        Box::pin(async move {
            let (mut state, caller) = load_for(db, call, id).await?;
            hosting::apply(db, &mut state, &caller, intent).await?;
            if state.ending().is_some() {
                return Ok(tell(&state, &caller, panel::stopped(caller.localizer)));
            }
            show_panel(db, &state, &caller, part).await
        })
    })
    .await
}

/// The panel's Stop button, which asks first.
pub async fn ask_to_stop(call: Call, id: MatchId) -> HandlerResult {
    let (state, caller) = load_for(&mut *call.lookup().await?, &call, id).await?;
    show_stop_question(&state, &caller)
}

/// The Stop button of that question, which is private. One on an old public page asks first too, and so
/// does a question from the lobby once the match has begun.
pub async fn stop(call: Call, button: MatchButton) -> HandlerResult {
    let (state, caller) = load_for(&mut *call.lookup().await?, &call, button.id).await?;
    let is_out_of_date = button.page == 0 && state.round().is_some();
    if is_out_of_date || call.request.pressed_message() != Some(Visibility::Private) {
        return show_stop_question(&state, &caller);
    }
    manage(call, (button.id, HostIntent::Stop, 0)).await
}

fn show_stop_question(state: &Match, caller: &Caller<'_>) -> HandlerResult {
    hosting::check_host(state, caller)?;
    let question = panel::stop_question(caller.localizer, state);
    Ok(tell(state, caller, question))
}

async fn show_panel(db: &mut Db, state: &Match, caller: &Caller<'_>, part: u32) -> HandlerResult {
    let waiting = rounds::waiting(db, state.header.id).await?;
    let secrets = Vec::from_iter(waiting.into_iter().map(|(_, secret)| secret));
    let settings = &caller.community.settings;
    let shown = panel::panel(caller.localizer, settings, state, &secrets, part);
    Ok(tell(state, caller, shown))
}

fn tell(state: &Match, caller: &Caller<'_>, message: Message) -> Response {
    Response::in_match(state.header.id, Some(caller.reader().own_board(message)))
}
