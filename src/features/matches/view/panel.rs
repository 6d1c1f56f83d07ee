//! The hosts' private panel. A host may be playing, so it shows no secret.

use super::round::{button, paused, round_title};
use crate::{
    chat::{Action, Button, MatchAction, Message, Tone},
    game::{
        Settings,
        matches::{Ending, Match, Phase, RoundSecret, results::COUNTED_ROUNDS},
    },
    text::tr,
    ui::{Localizer, escape, pages, price},
};

/// The secrets in each part of the list. Their buttons fill two rows.
const PART: usize = 10;

/// The panel, with one part of the secrets that wait, from 0.
pub fn panel(
    localizer: Localizer,
    settings: &Settings,
    state: &Match,
    waiting: &[RoundSecret],
    part: u32,
) -> Message {
    let mut message =
        Message::private(situation(localizer, state)).buttons(controls(localizer, state));
    if state.round_in_play().is_some() && !state.header.is_alone {
        message.add_footnote(&tr!(localizer, "panel-skips"));
    }
    let is_in_lobby = state.progress().phase == Phase::Lobby;
    let kinds = state.header.settings.games.kinds();
    let takes_secrets = |&kind| is_in_lobby && state.check_policy(kind, settings.secrets).is_ok();
    let button = |action| button(localizer, state, 0, action);
    if waiting.is_empty() && !kinds.iter().any(takes_secrets) {
        return message.buttons([button(MatchAction::AskToStop)]);
    }

    let (toggle, list) = if state.progress().refuses_secrets {
        let lines = vec![tr!(localizer, "panel-secrets-refused")];
        (
            MatchAction::AcceptSecrets,
            SecretList {
                lines,
                ..SecretList::default()
            },
        )
    } else {
        (
            MatchAction::RefuseSecrets,
            list(localizer, state, waiting, part),
        )
    };
    message
        .card(
            Tone::Neutral,
            tr!(localizer, "panel-secrets"),
            list.lines.join("\n"),
        )
        .buttons([toggle, MatchAction::AskToStop].map(button))
        .row(list.buttons)
        .row(list.turns)
}

/// Asks whether to stop a match, and says what that would do. Its button has the page that it was asked on.
pub fn stop_question(localizer: Localizer, state: &Match) -> Message {
    let closed = state.progress().closed_rounds;
    let key = if state.round().is_none() {
        "lobby-confirm-stop"
    } else if state.ending_after_interval() == Some(Ending::Finished) {
        "match-confirm-end"
    } else if closed < COUNTED_ROUNDS {
        "match-confirm-early-stop"
    } else {
        "match-confirm-stop"
    };
    Message::private(tr!(localizer, key, rounds = COUNTED_ROUNDS)).buttons([
        button(localizer, state, state.page(), MatchAction::Stop),
        Button {
            label: tr!(localizer, "button-cancel"),
            ..button(localizer, state, 0, MatchAction::MoreSecrets)
        },
    ])
}

/// Tells a host that they have stopped the match.
pub fn stopped(localizer: Localizer) -> Message {
    Message::private(tr!(localizer, "match-you-stopped"))
}

fn situation(localizer: Localizer, state: &Match) -> String {
    let Some(round) = state.round() else {
        return tr!(localizer, "panel-in-lobby");
    };
    let key = match round.end {
        None => "panel-in-round",
        Some(_) => "round-over",
    };
    let what = paused(localizer, state).unwrap_or_else(|| tr!(localizer, key));
    format!("{}. {what}", round_title(localizer, state, round))
}

fn controls(localizer: Localizer, state: &Match) -> Vec<Button> {
    let mut actions = Vec::new();
    if state.is_paused() {
        actions.push(MatchAction::Resume);
    } else if state.round().is_some() {
        actions.push(MatchAction::Pause);
    }
    actions.extend(state.round_in_play().map(|_| MatchAction::Skip));
    let button = |action| button(localizer, state, state.round_number(), action);
    actions.into_iter().map(button).collect()
}

/// One part of the list of secrets.
#[derive(Default)]
struct SecretList {
    lines: Vec<String>,
    buttons: Vec<Button>,
    /// The buttons that lead to the other parts.
    turns: Vec<Button>,
}

fn list(localizer: Localizer, state: &Match, waiting: &[RoundSecret], part: u32) -> SecretList {
    let mut list = SecretList::default();
    if waiting.is_empty() {
        list.lines.push(tr!(localizer, "panel-no-secret"));
        return list;
    }
    let pages = waiting.len().div_ceil(PART);
    let part = part.min(pages as u32 - 1);
    let numbered = (1u32..).zip(waiting).skip(part as usize * PART);
    for (number, secret) in numbered.take(PART) {
        let Some(bringer) = &secret.bringer else {
            continue;
        };
        let name = localizer.name(bringer.name.as_deref());
        let what = description(localizer, secret);
        list.lines.push(format!("`{number}.` **{name}** · {what}"));
        list.buttons.push(Button {
            tone: Tone::Neutral,
            label: tr!(localizer, "button-drop", number),
            action: Action::DropSecret(state.header.id, bringer.player, part),
        });
    }
    list.turns = pages::turns(localizer, part as usize, pages, |part| {
        button(localizer, state, part as u32, MatchAction::MoreSecrets).action
    });
    list.lines
        .extend(pages::position(localizer, part as usize, pages));
    list
}

/// A secret by its item or its clue.
fn description(localizer: Localizer, secret: &RoundSecret) -> String {
    match (secret.puzzle.real_lot(), &secret.clue) {
        (Some(lot), _) => {
            let item = escape::text(&price::item(localizer, lot));
            tr!(localizer, "panel-lot", item)
        }
        (None, Some(clue)) => tr!(
            localizer,
            "panel-word",
            clue = escape::text(&localizer.note(secret.puzzle.audience(), clue))
        ),
        (None, None) => tr!(localizer, "panel-bare-word"),
    }
}
