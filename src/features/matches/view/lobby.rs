//! A match's first page.

use super::round::{button, some_names};
use crate::{
    chat::{MatchAction, Message, Tone, Visibility},
    features::themes::view::theme,
    game::{
        Kind, Settings, Theme,
        matches::{BONUSES, Bringer, CLOSE_ENOUGH, Ending, Match, OPEN_START, POINTS, Phase},
    },
    text::tr,
    ui::{Localizer, markdown::small},
};

/// The lobby while it is open, or what became of it.
pub fn lobby(
    localizer: Localizer,
    settings: &Settings,
    state: &Match,
    brought: &[Bringer],
) -> Message {
    let header = &state.header;
    let starter = localizer.name(header.starter_name.as_deref());
    let mut lines = settings_lines(localizer, state);
    let mut buttons = Vec::new();
    let (key, tone) = match (state.progress().phase, state.round()) {
        (Phase::Lobby, _) if header.is_alone => ("lobby-open-alone", Tone::Active),
        (Phase::Lobby, _) => ("lobby-open", Tone::Active),
        (Phase::Over(Ending::Lapsed), _) => ("lobby-lapsed", Tone::Neutral),
        (Phase::Over(_), None) => ("lobby-stopped", Tone::Neutral),
        _ => ("lobby-started", Tone::Neutral),
    };
    if state.ending().is_some() && state.round().is_none() {
        buttons.push(MatchAction::Again);
    } else {
        lines.extend(scoring(localizer, state));
    }
    if state.progress().phase == Phase::Lobby {
        buttons.push(MatchAction::Start);
        for &kind in header.settings.games.kinds() {
            if state.check_policy(kind, settings.secrets).is_ok() {
                buttons.push(match kind {
                    Kind::Anagram => MatchAction::BringWord,
                    Kind::Prix => MatchAction::BringLot,
                });
            }
        }
        if buttons.len() > 1 {
            lines.push(tr!(localizer, "lobby-bring", points = POINTS));
        }
        buttons.push(MatchAction::Stop);
        lines.extend(bringers(localizer, state, brought));
        if !header.is_alone {
            let minutes = OPEN_START.as_mins();
            lines.push(small(&tr!(
                localizer,
                "lobby-who-starts",
                name = starter.as_str(),
                minutes
            )));
        }
    }
    Message::new(Visibility::Public, tr!(localizer, key, name = starter))
        .card(tone, tr!(localizer, "match-name"), lines.join("\n"))
        .buttons(
            buttons
                .into_iter()
                .map(|action| button(localizer, state, 0, action)),
        )
}

fn settings_lines(localizer: Localizer, state: &Match) -> Vec<String> {
    let settings = &state.header.settings;
    let mut lines = vec![tr!(
        localizer,
        "lobby-format",
        rounds = settings.rounds,
        seconds = settings.seconds,
        games = settings.games
    )];
    let mut about = Vec::from_iter(settings.theme.as_ref().map(|it| theme::line(localizer, it)));
    let is_a_pack = matches!(settings.theme, Some(Theme::Pack(_)));
    if settings.games.kinds().contains(&Kind::Anagram) && !is_a_pack {
        about.push(tr!(localizer, "lobby-language", lexicon = settings.lexicon));
    }
    if !about.is_empty() {
        lines.push(about.join(" · "));
    }
    lines
}

fn scoring(localizer: Localizer, state: &Match) -> Vec<String> {
    let bonuses = localizer.list(&BONUSES.map(|bonus| format!("+{bonus}")));
    let line = |&kind: &Kind| {
        tr!(
            localizer,
            "lobby-scoring",
            kind,
            points = POINTS,
            percent = CLOSE_ENOUGH,
            bonuses = bonuses.as_str()
        )
    };
    state
        .header
        .settings
        .games
        .kinds()
        .iter()
        .map(line)
        .collect()
}

fn bringers(localizer: Localizer, state: &Match, brought: &[Bringer]) -> Option<String> {
    let names = brought.iter().map(|it| localizer.name(it.name.as_deref()));
    let names = some_names(localizer, names.collect())?;
    let (count, rounds) = (brought.len(), state.header.settings.rounds);
    let key = if count > rounds as usize {
        "lobby-brought-too-many"
    } else {
        "lobby-brought"
    };
    Some(tr!(localizer, key, names, count, rounds))
}
