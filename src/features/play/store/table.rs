//! A member, their community and a game: all that a move needs, read in one statement.

use std::sync::LazyLock;

use sqlx::Row;

use super::game_row;
use crate::{
    db::{DbError, MemberRead, StoredRow, accounts},
    game::{Game, Kind},
    handler::Call,
    ids::GameId,
};

/// The game that a request is about.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// The channel's newest game of a kind, live or not.
    Latest(Kind),
    /// The channel's newest finished game of a kind.
    LastFinished(Kind),
    /// A button's game. It is found only in its own channel, or if it has none by its own starter.
    Id(GameId),
}

/// What a member finds of a game.
pub struct StoredTable {
    /// The game that was asked for, if there is one.
    pub game: Option<Game>,
    /// Whether the member erased their data while taking part in that game.
    pub has_left_game: bool,
}

/// One query serves every kind of target, so that a command and a button can share it.
static SQL: LazyLock<String> = LazyLock::new(|| {
    let columns = format!(
        ", {}, EXISTS (SELECT 1 FROM left_games
            WHERE game = g.id AND fingerprint = unhex(given.fingerprint)) AS has_left_game",
        game_row::columns("p.id")
    );
    let join = "LEFT JOIN games g
        ON g.id = coalesce(given.game, (
            SELECT id FROM games WHERE place = pl.id AND channel = given.channel
                AND kind = given.kind AND (ended_at IS NOT NULL OR given.may_be_live)
            ORDER BY number DESC))
        AND iif(g.place IS NULL, g.starter = p.id, g.place = pl.id AND g.channel = given.channel)";
    accounts::query_with(&columns, join)
});

impl Target {
    /// The read of a request's member and of this game.
    pub fn read_for(self, call: &Call) -> MemberRead {
        let (game, kind) = match self {
            Self::Latest(kind) | Self::LastFinished(kind) => (None, Some(kind)),
            Self::Id(id) => (Some(id), None),
        };
        call.member_read(&SQL)
            .with("game", game)
            .with("kind", kind)
            .with("may_be_live", !matches!(self, Self::LastFinished(_)))
    }
}

/// The game in the row of that read.
pub fn decode(row: &StoredRow) -> Result<StoredTable, DbError> {
    Ok(StoredTable {
        game: game_row::decode_if_any(row)?,
        has_left_game: row.try_get("has_left_game")?,
    })
}
