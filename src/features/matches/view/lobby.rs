//! A match's first page.

use super::{names::some_names, round::button, teams};
use crate::{
    chat::{MatchAction, Message, Tone, Visibility},
    features::themes::view::theme,
    game::{
        Kind, Settings, Theme,
        matches::{
            BONUSES, Bringer, CLOSE_ENOUGH, Ending, Match, MatchSettings, POINTS, Phase,
            teams::Teammate,
        },
    },
    text::tr,
    ui::{
        Localizer,
        markdown::{relative, role, small},
    },
};

/// The lobby while it is open, or what became of it.
pub fn lobby(
    localizer: Localizer,
    settings: &Settings,
    state: &Match,
    brought: &[Bringer],
    teammates: &[Teammate],
) -> Message {
    let header = &state.header;
    let starter = localizer.name(header.starter_name.as_deref());
    let mut lines = settings_lines(localizer, &header.settings);
    let mut buttons = Vec::new();
    let mut team_buttons = Vec::new();
    let (key, tone) = match (state.progress().phase, state.round()) {
        (Phase::Lobby, _) if header.is_alone => ("open-alone", Tone::Active),
        (Phase::Lobby, _) => ("open", Tone::Active),
        (Phase::Over(Ending::Lapsed), _) => ("lapsed", Tone::Neutral),
        (Phase::Over(_), None) => ("stopped", Tone::Neutral),
        _ => ("started", Tone::Neutral),
    };
    if state.ending().is_some() && state.round().is_none() {
        buttons.push(MatchAction::Again);
    } else {
        lines.extend(scoring(localizer, state));
    }
    if state.progress().phase == Phase::Lobby {
        let bring = bring_actions(settings, state);
        if !bring.is_empty() {
            lines.push(tr!(localizer, "lobby-bring", points = POINTS));
        }
        buttons.push(MatchAction::Start);
        buttons.extend(bring);
        buttons.push(MatchAction::Manage);
        if !state.progress().refuses_secrets {
            lines.extend(bringers(localizer, state, brought));
        }
        lines.extend(teams::rosters(localizer, state, teammates));
        team_buttons = teams::buttons(localizer, state);
        if !header.is_alone {
            lines.push(small(&who_starts(localizer, state)));
        }
    }
    let (text, title) = match header.night {
        None => (
            tr!(localizer, &format!("lobby-{key}"), name = starter),
            "match-name",
        ),
        Some(night) => {
            // The mention stays through each edit, so that those who were pinged can see why.
            let mention = night.role.map(|id| role(id) + " ").unwrap_or_default();
            (
                mention + &tr!(localizer, &format!("night-{key}")),
                "night-name",
            )
        }
    };
    Message::new(Visibility::Public, text)
        .card(tone, tr!(localizer, title), lines.join("\n"))
        .buttons(
            buttons
                .into_iter()
                .map(|action| button(localizer, state, 0, action)),
        )
        .row(team_buttons)
}

fn bring_actions(settings: &Settings, state: &Match) -> Vec<MatchAction> {
    let is_taken = |kind: &&Kind| {
        !state.progress().refuses_secrets && state.check_policy(**kind, settings.secrets).is_ok()
    };
    let action = |kind: &Kind| match kind {
        Kind::Anagram => MatchAction::BringWord,
        Kind::Prix => MatchAction::BringLot,
    };
    let kinds = state.header.settings.games.kinds();
    kinds.iter().filter(is_taken).map(action).collect()
}

fn who_starts(localizer: Localizer, state: &Match) -> String {
    let name = localizer.name(state.header.starter_name.as_deref());
    let minutes = state.open_start().as_mins();
    let who = match state.header.night {
        None => tr!(localizer, "lobby-who-starts", name, minutes),
        Some(_) => tr!(localizer, "night-who-starts", minutes),
    };
    if !state.header.is_moderated {
        return who;
    }
    // No token lasts as long as this lobby, so the bot may not be able to say that it has closed.
    let end = relative(state.expires_at());
    format!("{who} {}", tr!(localizer, "lobby-closes", end))
}

/// What a match plays.
pub fn settings_lines(localizer: Localizer, settings: &MatchSettings) -> Vec<String> {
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
        about.push(tr!(
            localizer,
            "lobby-language",
            language = localizer.language_name(settings.lexicon)
        ));
    }
    about.extend(
        settings
            .team_count
            .map(|count| tr!(localizer, "lobby-team-count", count)),
    );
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
