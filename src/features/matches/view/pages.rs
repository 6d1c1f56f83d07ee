//! A match's public pages: its lobby, its rounds and its podium.

use jiff::Timestamp;

use super::round::{self, button, first_few, some_names};
use crate::{
    chat::{MatchAction, MatchPage, Message, Tone, Visibility},
    features::{matches::engine::clock::Page, themes::view::theme},
    game::{
        Kind, Settings, Theme,
        matches::{
            BONUSES, Bringer, CLOSE_ENOUGH, Ending, Match, OPEN_START, POINTS, Phase,
            standings::{COUNTED_ROUNDS, PlayerPoints, is_winner},
        },
        standings::leaderboard::Ranking,
    },
    text::{Language, tr},
    ui::{Localizer, escape, markdown::small, ranked},
};

/// The most winners that the headline names.
const WINNERS_NAMED: usize = 4;

/// One page, in the language of its server or else of its starter.
pub fn page(
    localizer: Localizer,
    settings: &Settings,
    state: &Match,
    page: &Page,
    now: Timestamp,
) -> MatchPage {
    let code = settings
        .public_language(None)
        .unwrap_or(&state.header.language);
    let localizer = Localizer {
        language: Language::of(code),
        ..localizer
    };
    let (number, message) = match page {
        Page::Lobby(brought) => (0, lobby(localizer, settings, state, brought)),
        Page::OpenRound(round, field) => (
            round.number,
            round::open_round(localizer, state, round, field, now),
        ),
        Page::ClosedRound(round, field, ranking) => (
            round.number,
            round::closed_round(localizer, state, round, field, ranking),
        ),
        Page::Podium(ranking) => (state.page(), podium(localizer, state, ranking)),
    };
    MatchPage {
        number,
        channel: state.header.channel,
        message,
        language: localizer.language,
    }
}

/// The lobby while it is open, or what became of it.
fn lobby(localizer: Localizer, settings: &Settings, state: &Match, brought: &[Bringer]) -> Message {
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

/// The final ranking of those who scored.
fn podium(localizer: Localizer, state: &Match, ranking: &Ranking<PlayerPoints>) -> Message {
    let is_finished = state.ending() == Some(Ending::Finished);
    let text = match state.ending() {
        Some(Ending::Finished) => winners(localizer, ranking),
        Some(Ending::Deserted) => tr!(localizer, "podium-deserted"),
        Some(Ending::Stopped) => tr!(localizer, "podium-stopped"),
        Some(Ending::Abandoned | Ending::Lapsed) | None => tr!(localizer, "podium-abandoned"),
    };
    let scorers: Vec<_> = ranking.iter().filter(|(_, it)| it.total() > 0).collect();
    let entry = |(rank, it): &&(usize, PlayerPoints)| {
        let points = tr!(localizer, "points", count = it.total());
        ranked::entry(*rank, &it.name, &points, &[])
    };
    let mut lines = first_few(localizer, scorers.iter().map(entry));
    let mut actions = vec![MatchAction::Again];
    if scorers.is_empty() {
        lines.push(tr!(localizer, "podium-no-points"));
    } else if !state.counts(ranking) && !state.header.is_alone {
        lines.push(small(&tr!(
            localizer,
            "podium-uncounted",
            rounds = COUNTED_ROUNDS
        )));
    }
    if !ranking.is_empty() {
        actions.push(MatchAction::Points);
    }
    let tone = if is_finished {
        Tone::Good
    } else {
        Tone::Neutral
    };
    Message::new(Visibility::Public, text)
        .card(tone, tr!(localizer, "podium-title"), lines.join("\n"))
        .buttons(
            actions
                .into_iter()
                .map(|action| button(localizer, state, state.page(), action)),
        )
}

fn winners(localizer: Localizer, ranking: &Ranking<PlayerPoints>) -> String {
    let winners: Vec<_> = ranking.iter().filter(|line| is_winner(line)).collect();
    let Some((_, first)) = winners.first() else {
        return tr!(localizer, "match-over");
    };
    let points = tr!(localizer, "points", count = first.total());
    if winners.len() > WINNERS_NAMED {
        return tr!(
            localizer,
            "podium-many-winners",
            count = winners.len(),
            points
        );
    }
    let names = winners
        .iter()
        .map(|(_, it)| format!("**{}**", escape::name(&it.name)));
    let names = localizer.list(&Vec::from_iter(names));
    tr!(
        localizer,
        "podium-winners",
        names,
        count = winners.len(),
        points
    )
}
