//! Discord accounts: the players that they become, their names in each place, and the fingerprints that
//! recognise them after a deletion.

use std::sync::LazyLock;

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use sqlx::{
    Encode, Row, Sqlite, Type,
    encode::IsNull,
    error::BoxDynError,
    sqlite::{SqliteArgumentsBuffer, SqliteRow, SqliteTypeInfo},
};

use super::{
    error::{DbError, OpenError},
    places::{self, Community},
    sql::{Db, Statement},
};
use crate::ids::{CommunityId, PlaceId, PlayerId, UserId};

/// The members that the leaderboards of place `?1` may show.
pub const RANKED_MEMBERS: &str = "SELECT player, name FROM members
    WHERE place = +?1 AND name IS NOT NULL AND NOT EXISTS (
        SELECT 1 FROM players p
        CROSS JOIN exclusions e ON e.place = +?1 AND e.fingerprint = p.fingerprint
        WHERE p.id = members.player)";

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

/// The query that reads a member and their community. A feature may add columns and joins of its own,
/// so that it reads its data in the same statement. Those may use player `p`, place `pl`, the account's
/// fingerprint `?3`, and parameters from `?4` on.
///
/// The `+` hides each parameter from the planner. With a bare `= ?`, SQLite 3.54 wants to see the
/// value, and so compiles the statement again at every guess, which takes longer than running it.
pub fn query_with(more_columns: &str, more_joins: &str) -> String {
    let community = places::COLUMNS;
    format!(
        "SELECT {community}, p.id AS player, m.name,
            EXISTS (SELECT 1 FROM exclusions WHERE place = pl.id AND fingerprint = +?3)
                AS is_excluded
            {more_columns}
        FROM (SELECT 1)
        LEFT JOIN players p ON p.user_id = +?1
        LEFT JOIN places pl ON pl.discord_id = +?2
        LEFT JOIN members m ON m.place = pl.id AND m.player = p.id
        {more_joins}"
    )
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
        self.read(&self.bind_to(&SQL).fetch_one(db).await?)
    }

    /// A statement from [`query_with`], with its first three parameters bound.
    pub fn bind_to(self, sql: &'static str) -> Statement {
        sqlx::query(sql)
            .bind(self.user)
            .bind(self.community)
            .bind(self.fingerprint)
    }

    /// Reads the row of that statement.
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
    let inserted = sqlx::query("INSERT INTO players (user_id, fingerprint) VALUES (?, ?)")
        .bind(account.user)
        .bind(account.fingerprint)
        .execute(db)
        .await?;
    Ok(PlayerId(inserted.last_insert_rowid()))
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
