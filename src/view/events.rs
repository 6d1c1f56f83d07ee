//! From what happened in a channel's game to its messages, each with its destination.

use super::{reader::Reader, verdict};
use crate::{
    chat::{Message, Outgoing, Visibility},
    engine::Event,
    game::{Game, Outcome, Settings, Team},
    ids::PlayerId,
};

/// The messages for some events, in order.
pub fn render(reader: &Reader, settings: &Settings, events: &[Event]) -> Vec<Outgoing> {
    let is_past_cap = events
        .iter()
        .any(|event| matches!(event, Event::WinPastCap));
    let mut messages = Vec::new();
    for event in events {
        messages.extend(match event {
            Event::Started(game) => started(reader, settings, game),
            Event::Moved { game, player } => moved(reader, settings, game, *player, is_past_cap),
            Event::Stopped(game) => stopped(reader, settings, game),
            // The cap is told with the move that won, and the other two happen only in a series.
            Event::WinPastCap | Event::SeriesOpened | Event::Expired => continue,
        });
    }
    messages
}

/// A private message about a game, after the refresh of a race's board if one is due.
pub fn private_reply(
    reader: &Reader,
    settings: &Settings,
    game: &Game,
    message: Message,
) -> Vec<Outgoing> {
    let mut messages = Vec::from_iter(race_refresh(reader, settings, game));
    messages.push(Outgoing::reply(message));
    messages
}

/// Racers play in private, so a press on their public board is the only chance to update it.
pub fn race_refresh(reader: &Reader, settings: &Settings, game: &Game) -> Option<Outgoing> {
    if !game.is_race() || !game.is_live() || reader.pressed != Some(Visibility::Public) {
        return None;
    }
    let localizer = reader.public(settings, Some(game));
    Some(Outgoing::update(verdict::opening(localizer, game)))
}

fn started(reader: &Reader, settings: &Settings, game: &Game) -> Vec<Outgoing> {
    let board = verdict::opening(reader.public(settings, Some(game)), game);
    let mut messages = vec![Outgoing::reply(board)];
    if game.rules().setter().is_some() {
        messages.push(Outgoing::reply(verdict::secret_set(reader.localizer, game)));
    }
    messages
}

fn moved(
    reader: &Reader,
    settings: &Settings,
    game: &Game,
    player: PlayerId,
    is_past_cap: bool,
) -> Vec<Outgoing> {
    if game.is_race() && game.is_live() {
        let feedback =
            verdict::after_move(reader.localizer, game, player, Team::Racer(player), false);
        return private_reply(reader, settings, game, feedback);
    }
    let localizer = reader.public(settings, Some(game));
    let verdict = verdict::after_move(localizer, game, player, Team::Channel, is_past_cap);
    vec![Outgoing::reply(verdict)]
}

fn stopped(reader: &Reader, settings: &Settings, game: &Game) -> Vec<Outgoing> {
    let notice = verdict::stopped(reader.public(settings, Some(game)), game, reader.name);
    let mut messages = vec![Outgoing::reply(notice)];
    if game.outcome() == Some(Outcome::Withheld) {
        let secret = verdict::withheld_secret(reader.localizer, game);
        messages.push(Outgoing::reply(secret));
    }
    messages
}
