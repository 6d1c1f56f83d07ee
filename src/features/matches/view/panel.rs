//! The hosts' private panel. A host may be playing, so it shows no secret.

use super::round::{button, paused, round_title};
use crate::{
    chat::{Action, Button, MatchAction, Message, Tone},
    game::{
        Settings,
        matches::{Match, Phase, RoundSecret, results::COUNTED_ROUNDS},
    },
    text::tr,
    ui::{Localizer, escape, markdown::small, price},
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
    if waiting.is_empty() && !kinds.iter().any(takes_secrets) {
        return message;
    }

    let button = |action, page| button(localizer, state, page, action);
    let mut lines = Vec::new();
    if state.progress().refuses_secrets {
        lines.push(tr!(localizer, "panel-secrets-refused"));
        message.buttons.push(button(MatchAction::AcceptSecrets, 0));
    } else {
        message.buttons.push(button(MatchAction::RefuseSecrets, 0));
        let list = list(localizer, state, waiting, part);
        lines.extend(list.lines);
        message = message.row(list.buttons).row(list.turns);
    }
    message.card(
        Tone::Neutral,
        tr!(localizer, "panel-secrets"),
        lines.join("\n"),
    )
}

/// Asks whether to stop a match.
pub fn stop_question(localizer: Localizer, state: &Match) -> Message {
    let question = match state.round() {
        Some(_) => tr!(localizer, "match-confirm-stop", rounds = COUNTED_ROUNDS),
        None => tr!(localizer, "lobby-confirm-stop"),
    };
    Message::private(question).buttons([
        button(localizer, state, 0, MatchAction::Stop),
        localizer.button(Tone::Neutral, "button-cancel", Action::Cancel),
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
    actions.push(MatchAction::AskToStop);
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
    let pages = waiting.len().div_ceil(PART) as u32;
    let part = part.min(pages - 1);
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
    let turn = |key, part| Button {
        label: tr!(localizer, key),
        ..button(localizer, state, part, MatchAction::MoreSecrets)
    };
    if part > 0 {
        list.turns.push(turn("button-previous", part - 1));
    }
    if part + 1 < pages {
        list.turns.push(turn("button-next", part + 1));
    }
    if pages > 1 {
        let page = part + 1;
        list.lines
            .push(small(&tr!(localizer, "leaderboard-page", page, pages)));
    }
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
            clue = escape::text(&localizer.note(clue))
        ),
        (None, None) => tr!(localizer, "panel-bare-word"),
    }
}
