//! From a request to its handler.

use super::{
    again,
    call::{Call, HandlerResult},
    confirm, daily, leaderboard, look, manage, play, review, secret, stats,
    table::{COMMANDS, Command},
};
use crate::{
    chat::{Action, CommandSpec, Input, Request, Value},
    store::scene::Target,
    view::Refusal,
};

pub async fn route(call: &Call) -> HandlerResult {
    match &call.request.input {
        Input::Command { path, options } => {
            let command = find(path).ok_or(Refusal::Unknown)?;
            if command.spec.is_for_moderators() {
                manage::require_moderator(&call.request)?;
            }
            check_options(&command.spec, options)?;
            (command.run)(call).await
        }
        // Boxed, so that a guess by command does not carry the state of every button's handler.
        Input::Button { id, .. } => {
            Box::pin(press(call, Action::read(id).ok_or(Refusal::Unknown)?)).await
        }
        Input::Form { id, .. } => {
            Box::pin(submit(call, Action::read(id).ok_or(Refusal::Unknown)?)).await
        }
    }
}

/// What a request is, in our own words only, for logs and metrics.
pub fn name(request: &Request) -> &'static str {
    match &request.input {
        Input::Command { path, .. } => find(path).map_or("unknown", |command| command.spec.path),
        Input::Button { .. } => "button",
        Input::Form { .. } => "form",
    }
}

fn find(path: &str) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.spec.path == path)
}

async fn press(call: &Call, action: Action) -> HandlerResult {
    match action {
        Action::Guess(game) => look::guess_form(call, Target::Id(game)).await,
        Action::Hint(game) => play::hint(call, Target::Id(game)).await,
        Action::Shuffle(game) => look::shuffle(call, Target::Id(game)).await,
        Action::Status(game) => look::status(call, Target::Id(game)).await,
        Action::Stop(game) => play::stop(call, Target::Id(game)).await,
        Action::Again(game) => again::press(call, game).await,
        Action::Review(game) => review::show(call, Target::Id(game)).await,
        Action::ShareReview(game) => review::share(call, Target::Id(game)).await,
        Action::Set(setup) => secret::form(call, setup).await,
        Action::UseDraft(setup) => secret::use_draft(call, setup).await,
        Action::Daily(lexicon) => daily::open(call, lexicon).await,
        Action::ShareDaily(run) => daily::share(call, run).await,
        Action::Page(query, owner) => leaderboard::turn(call, query, owner).await,
        Action::ShareStats(user) => stats::share(call, user).await,
        Action::Confirm(confirmation) => confirm::go_ahead(call, confirmation).await,
        Action::Cancel => confirm::cancel(call),
        Action::KeepDraft => Err(Refusal::Unknown.into()),
    }
}

async fn submit(call: &Call, action: Action) -> HandlerResult {
    match action {
        Action::Guess(game) => play::guess(call, Target::Id(game)).await,
        Action::Again(game) => again::submit(call, game).await,
        Action::Set(setup) => secret::submit(call, setup).await,
        Action::KeepDraft => secret::keep_draft(call).await,
        _ => Err(Refusal::Unknown.into()),
    }
}

/// Discord checks options too, but a client may hold an older version of the command.
fn check_options(spec: &CommandSpec, given: &[(String, Value)]) -> Result<(), Refusal> {
    for option in spec.options {
        let value = given.iter().find(|(name, _)| name == option.name);
        if !value.map_or(!option.is_required, |(_, value)| option.kind.takes(value)) {
            return Err(Refusal::BadOption(option.name));
        }
    }
    Ok(())
}
