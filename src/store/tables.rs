//! A community, an account and a game: all that a move needs, read in one statement.

use std::sync::LazyLock;

use sqlx::{Row, sqlite::SqliteRow};

use super::game_row;
use crate::{
    chat::Channel,
    db::{
        Account, Community, Db, Fingerprinter, StoreError, from_json,
        places::{self, COLUMN},
    },
    game::{Game, Kind},
    ids::{GameId, PlayerId, UserId},
};

/// The game that a request is about.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// No game at all.
    Nothing,
    /// The channel's newest game of a kind, live or not.
    Latest(Kind),
    /// The channel's newest finished game of a kind.
    LastFinished(Kind),
    /// A button's game. It is found only in its own channel, or if it has none by its own starter.
    Id(GameId),
}

/// The community and the game that were asked for.
pub struct StoredTable {
    /// The server or conversation.
    pub community: Community,
    /// The game, if there is one.
    pub game: Option<Game>,
}

const COMMUNITY_COLUMN: usize = game_row::COLUMN_COUNT;
const ACCOUNT_COLUMN: usize = COMMUNITY_COLUMN + 1;

/// The items of the account's column, in order.
#[derive(serde::Deserialize)]
struct AccountRow {
    player: Option<PlayerId>,
    name: Option<String>,
    is_excluded: u8,
    has_left_game: u8,
}

static LATEST: LazyLock<String> = LazyLock::new(|| {
    member_query(
        "g.id = (SELECT id FROM games WHERE place = pl.id AND channel = +?3 AND kind = +?5
            ORDER BY number DESC)",
    )
});
static LAST_FINISHED: LazyLock<String> = LazyLock::new(|| {
    member_query(
        "g.id = (SELECT id FROM games WHERE place = pl.id AND channel = +?3 AND kind = +?5
            AND ended_at IS NOT NULL ORDER BY number DESC)",
    )
});
static BY_ID: LazyLock<String> = LazyLock::new(|| {
    member_query(
        "g.id = +?5
            AND iif(g.place IS NULL, g.starter = p.id, g.place = pl.id AND g.channel = +?3)",
    )
});

/// The query for a member, and for the game that a condition on `g` picks.
///
/// The `+` hides each parameter from the planner. With a bare `= ?`, SQLite 3.54 wants to see the
/// value, and so compiles the statement again at every guess, which takes longer than running it.
fn member_query(picks_game: &str) -> String {
    let game = game_row::columns("p.id");
    let community = COLUMN;
    format!(
        "SELECT {game}, {community}, json_array(p.id, m.name,
            EXISTS (SELECT 1 FROM exclusions WHERE place = pl.id AND fingerprint = +?4),
            EXISTS (SELECT 1 FROM left_games WHERE game = g.id AND fingerprint = +?4))
        FROM (SELECT 1)
        LEFT JOIN players p ON p.user_id = +?1
        LEFT JOIN places pl ON pl.discord_id = +?2
        LEFT JOIN members m ON m.place = pl.id AND m.player = p.id
        LEFT JOIN games g ON {picks_game}"
    )
}

/// Reads what a member finds in a channel, and what is known about them there.
pub async fn for_member(
    db: &mut Db,
    fingerprints: &Fingerprinter,
    user: UserId,
    channel: Channel,
    target: Target,
) -> Result<(StoredTable, Account), StoreError> {
    let sql: &'static str = match target {
        Target::Latest(_) => &LATEST,
        Target::LastFinished(_) => &LAST_FINISHED,
        Target::Id(_) | Target::Nothing => &BY_ID,
    };
    let fingerprint = fingerprints.of(user);
    let query = sqlx::query(sql)
        .bind(user.0.cast_signed())
        .bind(channel.community().0.cast_signed())
        .bind(channel.id.0.cast_signed())
        .bind(fingerprint.as_bytes());
    let query = match target {
        Target::Latest(kind) | Target::LastFinished(kind) => query.bind(kind.into_str()),
        Target::Id(id) => query.bind(id.0),
        Target::Nothing => query.bind(None::<i64>),
    };
    let row = query.fetch_one(db).await?;
    let stored: AccountRow = from_json(row.try_get(ACCOUNT_COLUMN)?, "member")?;
    let account = Account {
        user,
        fingerprint,
        player: stored.player,
        name: stored.name,
        is_excluded: stored.is_excluded != 0,
        has_left_game: stored.has_left_game != 0,
    };
    Ok((decode(&row)?, account))
}

/// Reads what is known about an account in a channel's community.
pub async fn account(
    db: &mut Db,
    fingerprints: &Fingerprinter,
    user: UserId,
    channel: Channel,
) -> Result<Account, StoreError> {
    let (_, account) = for_member(db, fingerprints, user, channel, Target::Nothing).await?;
    Ok(account)
}

/// Reads a game wherever it is played, with its own community. It is read for no member.
pub async fn anywhere(db: &mut Db, game: GameId) -> Result<StoredTable, StoreError> {
    let sql = format!(
        "SELECT {}, {} FROM games g LEFT JOIN places pl ON pl.id = g.place WHERE g.id = +?",
        game_row::columns(game_row::NO_RACER),
        COLUMN
    );
    let row = sqlx::query(sqlx::AssertSqlSafe(sql))
        .bind(game.0)
        .fetch_one(db)
        .await?;
    decode(&row)
}

fn decode(row: &SqliteRow) -> Result<StoredTable, StoreError> {
    Ok(StoredTable {
        community: places::decode(row.try_get(COMMUNITY_COLUMN)?)?,
        game: game_row::decode(row)?,
    })
}
