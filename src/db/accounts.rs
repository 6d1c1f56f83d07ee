//! Discord accounts: the players that they become, their names in each place, and the fingerprints that
//! recognise them after a deletion.

use std::sync::LazyLock;

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use sqlx::{
    AssertSqlSafe, Encode, Row, Sqlite, Type,
    encode::IsNull,
    error::BoxDynError,
    sqlite::{SqliteArgumentsBuffer, SqliteRow, SqliteTypeInfo},
};

use super::{
    error::{DbError, OpenError},
    given::{GivenRow, with_given},
    places::{self, Community},
    sql::Db,
};
use crate::ids::{ChannelId, CommunityId, PlaceId, PlayerId, UserId};

/// The query for the members that the leaderboards of a place may show. The place's id is an SQL expression.
macro_rules! ranked_members_of {
    ($place:literal) => {
        concat!(
            "SELECT player, name FROM members WHERE place = ",
            $place,
            " AND name IS NOT NULL AND NOT EXISTS (
                SELECT 1 FROM players p
                CROSS JOIN exclusions e ON e.place = members.place AND e.fingerprint = p.fingerprint
                WHERE p.id = members.player)"
        )
    };
}

pub(crate) use ranked_members_of;

/// The members that the leaderboards of place `?1` may show.
///
/// The `+` hides the parameter from the planner. With a bare `= ?`, SQLite 3.54 wants to see the value, and
/// so compiles a statement again each time, which takes longer than running it. Every frequent query does
/// the same, and one that does not shows in a profile as `sqlite3RunParser`.
pub const RANKED_MEMBERS: &str = ranked_members_of!("+?1");

/// What the database knows about an account, in one community.
pub struct Account {
    /// Discord's id for it.
    pub user: UserId,
    /// What recognises it after a deletion.
    pub fingerprint: Fingerprint,
    /// Our id for it, if it has ever been enrolled, as it is by playing.
    pub player: Option<PlayerId>,
    /// The name stored for it here, if it has played here.
    pub name: Option<String>,
    /// Whether a moderator has excluded it here.
    pub is_excluded: bool,
}

/// The query that reads each `given` member and their community. A feature may add columns and joins of
/// its own, so that it reads its data in the same statement. Those may use player `p`, place `pl` and the
/// columns of `given`, and must leave one row for each member.
pub fn query_with(more_columns: &str, more_joins: &str) -> String {
    let community = places::COLUMNS;
    format!(
        "SELECT {community}, p.id AS player, member.name,
            EXISTS (SELECT 1 FROM exclusions
                WHERE place = pl.id AND fingerprint = unhex(given.fingerprint)) AS is_excluded
            {more_columns}
        FROM given
        LEFT JOIN players p ON p.user_id = given.user
        LEFT JOIN places pl ON pl.discord_id = given.community
        LEFT JOIN members member ON member.place = pl.id AND member.player = p.id
        {more_joins}
        ORDER BY given.line"
    )
}

/// A query from [`query_with`], for one member in one channel.
pub struct MemberRead {
    sql: &'static str,
    user: UserId,
    channel: ChannelId,
    given: GivenRow,
}

impl MemberRead {
    /// The same read, with one more column in `given`.
    pub fn with(mut self, column: &'static str, value: impl Into<serde_json::Value>) -> Self {
        self.given = self.given.with(column, value);
        self
    }

    /// Reads its row.
    pub async fn fetch(&self, db: &mut Db) -> Result<SqliteRow, DbError> {
        fetch_one(db, self.sql, &self.given).await
    }

    /// Whether one statement can serve this read and that of an earlier move, which then cannot change
    /// the game that this one finds.
    pub(super) fn can_be_made_with(&self, earlier: &Self) -> bool {
        std::ptr::eq(self.sql, earlier.sql)
            && self.user != earlier.user
            && self.channel != earlier.channel
    }

    /// Reads a row for each of some reads that can be made together.
    pub(super) async fn fetch_each(
        db: &mut Db,
        reads: &[&Self],
    ) -> Result<Vec<SqliteRow>, DbError> {
        let first = match reads {
            [] => return Ok(Vec::new()),
            // Sqlx then has no end of the rows to announce.
            [only] => return Ok(vec![only.fetch(db).await?]),
            [first, ..] => first,
        };
        let (sql, json) = with_given(first.sql, reads.iter().map(|read| &read.given));
        let rows = sqlx::query(AssertSqlSafe(sql))
            .bind(json)
            .fetch_all(db)
            .await?;
        // One row too many would show a member the game of another.
        if rows.len() != reads.len() {
            return Err(DbError::Unreadable("member"));
        }
        Ok(rows)
    }
}

async fn fetch_one(db: &mut Db, sql: &str, given: &GivenRow) -> Result<SqliteRow, DbError> {
    let (sql, json) = with_given(sql, [given]);
    Ok(sqlx::query(AssertSqlSafe(sql))
        .bind(json)
        .fetch_one(db)
        .await?)
}

/// Which account to read, and in which community.
#[derive(Clone, Copy)]
pub struct AccountKey {
    user: UserId,
    fingerprint: Fingerprint,
    community: CommunityId,
}

impl AccountKey {
    /// The key of an account in a community.
    pub fn new(fingerprints: &Fingerprinter, user: UserId, community: CommunityId) -> Self {
        Self {
            user,
            fingerprint: fingerprints.of(user),
            community,
        }
    }

    /// Reads the account and its community.
    pub async fn load(self, db: &mut Db) -> Result<(Community, Account), DbError> {
        static SQL: LazyLock<String> = LazyLock::new(|| query_with("", ""));
        self.read(&fetch_one(db, &SQL, &self.given()).await?)
    }

    /// A query from [`query_with`], for this account in a channel. That is `given.channel`.
    pub fn read_in(self, channel: ChannelId, sql: &'static str) -> MemberRead {
        MemberRead {
            sql,
            user: self.user,
            channel,
            given: self.given().with("channel", channel),
        }
    }

    fn given(self) -> GivenRow {
        GivenRow::default()
            .with("user", self.user)
            .with("community", self.community)
            .with("fingerprint", self.fingerprint)
    }

    /// Reads the row of such a query.
    pub fn read(self, row: &SqliteRow) -> Result<(Community, Account), DbError> {
        let account = Account {
            user: self.user,
            fingerprint: self.fingerprint,
            player: row.try_get("player")?,
            name: row.try_get("name")?,
            is_excluded: row.try_get("is_excluded")?,
        };
        Ok((Community::read(row)?, account))
    }
}

/// Stores an account as a member of a place. For a regular, this writes nothing.
///
/// `name` is `None` for someone who was only named by another member.
pub async fn enrol(
    db: &mut Db,
    account: &Account,
    place: PlaceId,
    name: Option<&str>,
) -> Result<PlayerId, DbError> {
    let player = match account.player {
        Some(player) => player,
        None => register(db, account).await?,
    };
    let is_renamed = name.is_some() && name != account.name.as_deref() && !account.is_excluded;
    if account.name.is_none() || is_renamed {
        let sql = "INSERT INTO members (place, player, name) VALUES (?, ?, ?)
            ON CONFLICT DO UPDATE SET name = coalesce(excluded.name, name)";
        sqlx::query(sql)
            .bind(place)
            .bind(player)
            .bind(name)
            .execute(db)
            .await?;
    }
    Ok(player)
}

async fn register(db: &mut Db, account: &Account) -> Result<PlayerId, DbError> {
    // A challenge earlier in the same wave may have stored the account since it was read.
    let sql = "INSERT INTO players (user_id, fingerprint) VALUES (?, ?)
        ON CONFLICT DO UPDATE SET fingerprint = excluded.fingerprint RETURNING id";
    let query = sqlx::query_scalar(sql).bind(account.user);
    Ok(query.bind(account.fingerprint).fetch_one(db).await?)
}

/// Replaces the name that is stored for a member of a place. It stores none for anyone else.
pub async fn rename(
    db: &mut Db,
    place: PlaceId,
    player: PlayerId,
    name: &str,
) -> Result<(), DbError> {
    sqlx::query("UPDATE members SET name = ? WHERE place = ? AND player = ? AND name IS NOT NULL")
        .bind(name)
        .bind(place)
        .bind(player)
        .execute(db)
        .await?;
    Ok(())
}

/// The ids under which a member may have a live secret: their own, and any that they have erased.
pub async fn ids_as_setter(db: &mut Db, member: &Account) -> Result<Vec<PlayerId>, DbError> {
    let mut ids: Vec<PlayerId> =
        sqlx::query_scalar("SELECT player FROM former_setters WHERE fingerprint = ?")
            .bind(member.fingerprint)
            .fetch_all(db)
            .await?;
    ids.extend(member.player);
    Ok(ids)
}

/// Excludes an account from a place, or includes it again.
pub async fn set_excluded(
    db: &mut Db,
    place: PlaceId,
    account: &Account,
    is_excluded: bool,
) -> Result<(), DbError> {
    let sql = if is_excluded {
        "INSERT OR IGNORE INTO exclusions (place, fingerprint) VALUES (?, ?)"
    } else {
        "DELETE FROM exclusions WHERE place = ? AND fingerprint = ?"
    };
    sqlx::query(sql)
        .bind(place)
        .bind(account.fingerprint)
        .execute(db)
        .await?;
    Ok(())
}

/// A keyed hash, usually of an account's id. It outlives a deletion, because it names nobody.
#[derive(Clone, Copy)]
pub struct Fingerprint([u8; 16]);

impl Type<Sqlite> for Fingerprint {
    fn type_info() -> SqliteTypeInfo {
        <[u8] as Type<Sqlite>>::type_info()
    }
}

impl Encode<'_, Sqlite> for Fingerprint {
    fn encode_by_ref(&self, buffer: &mut SqliteArgumentsBuffer) -> Result<IsNull, BoxDynError> {
        Encode::<Sqlite>::encode(self.0.as_slice(), buffer)
    }
}

/// In `given`, a fingerprint is in hexadecimal, for SQL's `unhex`.
impl From<Fingerprint> for serde_json::Value {
    fn from(fingerprint: Fingerprint) -> Self {
        format!("{:032x}", u128::from_be_bytes(fingerprint.0)).into()
    }
}

/// Makes fingerprints with one database's own key.
pub struct Fingerprinter(Hmac<Sha256>);

impl Fingerprinter {
    /// Reads the database's key.
    pub async fn load(db: &mut Db) -> Result<Self, OpenError> {
        let key: Vec<u8> = sqlx::query_scalar("SELECT fingerprint_key FROM installation")
            .fetch_one(db)
            .await?;
        let hasher = Hmac::new_from_slice(&key).map_err(|_| OpenError::NotOurs)?;
        Ok(Self(hasher))
    }

    /// An account's fingerprint.
    pub fn of(&self, user: UserId) -> Fingerprint {
        self.of_bytes(&user.0.to_be_bytes())
    }

    /// The fingerprint of anything.
    pub fn of_bytes(&self, bytes: &[u8]) -> Fingerprint {
        let hash = self.0.clone().chain_update(bytes).finalize().into_bytes();
        Fingerprint(std::array::from_fn(|index| hash[index]))
    }
}
