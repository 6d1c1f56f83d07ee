//! A member, their community and a game: all that a move needs, read in one statement.

use std::sync::LazyLock;

use sqlx::Row;

use super::game_row;
use crate::{
    db::{Account, AccountKey, Community, Db, DbError, accounts},
    game::{Game, Kind},
    ids::{ChannelId, GameId},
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

/// All that a member finds in a channel.
pub struct StoredTable {
    /// The server or conversation.
    pub community: Community,
    /// The member.
    pub account: Account,
    /// The game that was asked for, if there is one.
    pub game: Option<Game>,
    /// Whether the member erased their data while taking part in that game.
    pub has_left_game: bool,
}

static LATEST: LazyLock<String> = LazyLock::new(|| {
    query_for(
        "g.id = (SELECT id FROM games WHERE place = pl.id AND channel = +?4 AND kind = +?5
            ORDER BY number DESC)",
    )
});
static LAST_FINISHED: LazyLock<String> = LazyLock::new(|| {
    query_for(
        "g.id = (SELECT id FROM games WHERE place = pl.id AND channel = +?4 AND kind = +?5
            AND ended_at IS NOT NULL ORDER BY number DESC)",
    )
});
static BY_ID: LazyLock<String> = LazyLock::new(|| {
    query_for(
        "g.id = +?5
        AND iif(g.place IS NULL, g.starter = p.id, g.place = pl.id AND g.channel = +?4)",
    )
});

/// The query for a member, and for the game that a condition on `g` picks.
fn query_for(picks_game: &str) -> String {
    let columns = format!(
        ", {}, EXISTS (SELECT 1 FROM left_games WHERE game = g.id AND fingerprint = +?3)
            AS has_left_game",
        game_row::columns("p.id")
    );
    accounts::query_with(&columns, &format!("LEFT JOIN games g ON {picks_game}"))
}

/// Reads what a member finds in a channel.
pub async fn load_table(
    db: &mut Db,
    member: AccountKey,
    channel: ChannelId,
    target: Target,
) -> Result<StoredTable, DbError> {
    let query = match target {
        Target::Latest(kind) => member.bind_to(&LATEST).bind(channel).bind(kind),
        Target::LastFinished(kind) => member.bind_to(&LAST_FINISHED).bind(channel).bind(kind),
        Target::Id(id) => member.bind_to(&BY_ID).bind(channel).bind(id),
    };
    let row = query.fetch_one(db).await?;
    let (community, account) = member.read(&row)?;
    let id: Option<GameId> = row.try_get("id")?;
    Ok(StoredTable {
        community,
        account,
        game: id.map(|_| game_row::decode(&row)).transpose()?,
        has_left_game: row.try_get("has_left_game")?,
    })
}
