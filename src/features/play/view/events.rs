//! From what happened in a channel's game to its messages, each with its destination.

use super::{notice, verdict};
use crate::{
    chat::{Destination, Message, Outgoing, Ping, Visibility},
    features::play::engine::table::Event,
    game::{Game, Outcome, Team, standings::worth::Worth},
    ids::PlayerId,
    text::tr,
    ui::{Reader, price},
};

/// The messages for some events, in order.
pub fn render(reader: &Reader, events: &[Event]) -> Vec<Outgoing> {
    let worth = events.iter().find_map(|event| match event {
        Event::Scored(worth) => Some(*worth),
        _ => None,
    });

    let mut messages = Vec::new();
    for event in events {
        messages.extend(match event {
            Event::Started { game, is_muted } => started(reader, game, *is_muted),
            Event::Moved { game, player } => moved(reader, game, *player, worth),
            Event::Stopped(game) => stopped(reader, game, worth),
            // A game's worth is told with the event before it, and only a run gives a free letter.
            Event::Scored(_) | Event::FreeLetter => continue,
        });
    }
    messages
}

/// A member's own board of a game.
pub fn status(reader: &Reader, game: &Game) -> Vec<Outgoing> {
    let board = notice::status(reader.localizer, game, game.team_of(reader.player));
    private_reply(reader, game, board)
}

/// A member's own board of a game, which is also given as the copy whose letters are in a new order.
pub fn shuffled(reader: &Reader, game: &Game, reshuffled: &Game) -> Vec<Outgoing> {
    let text = notice::new_order(reader.localizer, reshuffled);
    let team = game.team_of(reader.player);
    let board = notice::private_board(reader.localizer, reshuffled, team, text);
    let mut messages = Vec::from_iter(race_refresh(reader, game));
    messages.push(reader.own_board(board));
    messages
}

/// A private message about a game, after the refresh of a race's board if one is due.
fn private_reply(reader: &Reader, game: &Game, message: Message) -> Vec<Outgoing> {
    let mut messages = Vec::from_iter(race_refresh(reader, game));
    messages.push(Outgoing::reply(message));
    messages
}

/// Racers play in private, so their public board is refreshed when one of them presses it.
fn race_refresh(reader: &Reader, game: &Game) -> Option<Outgoing> {
    let is_on_public_board = reader.pressed == Some(Visibility::Public) && !reader.is_excluded;
    if !game.is_race() || !game.is_live() || !is_on_public_board {
        return None;
    }
    let localizer = reader.public(Some(game));
    Some(Outgoing {
        destination: Destination::RaceBoard(game.id()),
        message: notice::opening(localizer, game),
    })
}

fn started(reader: &Reader, game: &Game, is_muted: bool) -> Vec<Outgoing> {
    let mut board = notice::opening(reader.public(Some(game)), game);
    let mut notes = Vec::new();
    if game.rules().setter().is_some() {
        notes.push(tr!(reader.localizer, "secret-set", kind = game.kind()));
        notes.extend(price::as_read(reader.localizer, &game.rules().puzzle));
    }
    if is_muted {
        notes.push(tr!(reader.localizer, "challenge-muted"));
    } else {
        let opponent = game.rules().opponent.and_then(|opponent| opponent.user);
        board.ping = opponent.map(Ping::Member);
    }
    let mut board = Outgoing::reply(board);
    if game.is_race() {
        board.destination = Destination::NewRaceBoard(game.id());
    }
    let mut messages = vec![board];
    if !notes.is_empty() {
        messages.push(Outgoing::reply(Message::private(notes.join("\n"))));
    }
    messages
}

/// A board is updated where it stands for a member who plays alone on it. Among several, each guess
/// needs a line of its own at the foot of the channel, and the end always gets a new message.
fn moved(reader: &Reader, game: &Game, player: PlayerId, worth: Option<Worth>) -> Vec<Outgoing> {
    let public = reader.public(Some(game));
    if !game.is_live() {
        let end = verdict::with_board(public, game, player, Team::Channel, worth);
        return vec![Outgoing::reply(end)];
    }
    if game.is_race() && reader.pressed == Some(Visibility::Private) {
        let own = verdict::with_board(reader.localizer, game, player, Team::Racer(player), None);
        return vec![Outgoing::update(own)];
    }
    if game.is_race() {
        let own = verdict::compact(reader.localizer, game, player);
        return private_reply(reader, game, own);
    }
    if reader.pressed == Some(Visibility::Public) && !game.has_other_player(Some(player)) {
        let board = verdict::with_board(public, game, player, Team::Channel, None);
        return vec![Outgoing::update(board)];
    }
    vec![Outgoing::reply(verdict::compact(public, game, player))]
}

fn stopped(reader: &Reader, game: &Game, worth: Option<Worth>) -> Vec<Outgoing> {
    let mut messages = Vec::new();
    // A moderator's question gives way to what they alone may see, or else loses its choices.
    if game.outcome() == Some(Outcome::Withheld) {
        messages.push(reader.own_board(notice::withheld_secret(reader.localizer, game)));
    } else if reader.pressed == Some(Visibility::Private) {
        messages.push(Outgoing::remove_buttons());
    }
    let opponent = game.rules().opponent;
    let is_opponent = opponent.is_some_and(|seat| Some(seat.player) == reader.player);
    let localizer = reader.public(Some(game));
    let notice = notice::stopped(localizer, game, reader.name, is_opponent, worth);
    messages.push(Outgoing::reply(notice));
    messages
}
