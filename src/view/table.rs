//! The ways in which a table is shown. A game in a series is shown by that series' own file.

use super::{board, daily, events, notice};
use crate::{
    chat::Outgoing,
    engine::{Event, Series, Table},
    game::Game,
    ui::{Localizer, Reader},
};

/// The messages that tell what has just happened at a table.
pub fn events(reader: &Reader, table: &Table, happened: &[Event]) -> Vec<Outgoing> {
    match (&table.series, table.game()) {
        (Some(Series::Daily(run)), Ok(in_hand)) => {
            vec![daily::events(reader, run, in_hand, happened)]
        }
        _ => events::render(reader, &table.community.settings, happened),
    }
}

/// A member's own board of a game outside any series.
pub fn status(reader: &Reader, table: &Table, game: &Game) -> Vec<Outgoing> {
    let board = notice::status(reader.localizer, game, game.team_of(reader.player));
    events::private_reply(reader, &table.community.settings, game, board)
}

/// A member's own board of a game, given also as the copy whose letters are in a new order.
pub fn shuffled(reader: &Reader, table: &Table, game: &Game, reshuffled: &Game) -> Vec<Outgoing> {
    let text = notice::new_order(reader.localizer, reshuffled);
    let board = match &table.series {
        Some(Series::Daily(run)) => daily::board(reader.localizer, run, reshuffled, text),
        None => notice::private_board(
            reader.localizer,
            reshuffled,
            game.team_of(reader.player),
            text,
        ),
    };
    let mut messages = Vec::from_iter(events::race_refresh(
        reader,
        &table.community.settings,
        game,
    ));
    messages.push(reader.own_board(board));
    messages
}

/// What a table's game is called, on a form or a review.
pub fn title(localizer: Localizer, table: &Table, game: &Game) -> String {
    match &table.series {
        Some(Series::Daily(_)) => daily::word_title(localizer, game),
        None => board::title(localizer, game),
    }
}
