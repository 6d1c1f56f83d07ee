//! A match's public pages: its lobby, its rounds and its podium.

use jiff::Timestamp;

use super::{lobby::lobby, podium::podium, round};
use crate::{
    chat::MatchPage,
    features::matches::engine::clock::Page,
    game::{Settings, matches::Match},
    text::Language,
    ui::Localizer,
};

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
        Page::Lobby(brought, teammates) => {
            (0, lobby(localizer, settings, state, brought, teammates))
        }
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
        post: state
            .header
            .night
            .and_then(|night| night.message)
            .filter(|_| number == 0),
        message,
        language: localizer.language,
    }
}
