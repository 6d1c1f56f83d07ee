//! Discord accounts: the players that they become, and their names in each place.

use super::{error::StoreError, fingerprint::Fingerprint, sql::Db};
use crate::ids::{PlaceId, PlayerId, UserId};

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
    /// Our id for it, if it has ever played.
    pub player: Option<PlayerId>,
    /// The name stored for it here, if it has played here.
    pub name: Option<String>,
    /// Whether a moderator has excluded it here.
    pub is_excluded: bool,
    /// Whether it erased its data while taking part in the game that was loaded with it.
    pub has_left_game: bool,
}

/// Stores an account as a member of a place. For a regular, this writes nothing.
///
/// `name` is `None` for someone who was only named by another member.
pub async fn enrol(
    db: &mut Db,
    account: &Account,
    place: PlaceId,
    name: Option<&str>,
) -> Result<PlayerId, StoreError> {
    let player = match account.player {
        Some(player) => player,
        None => register(db, account).await?,
    };
    let is_renamed = name.is_some() && name != account.name.as_deref() && !account.is_excluded;
    if account.name.is_none() || is_renamed {
        let sql = "INSERT INTO members (place, player, name) VALUES (?, ?, ?)
            ON CONFLICT DO UPDATE SET name = coalesce(excluded.name, name)";
        sqlx::query(sql)
            .bind(place.0)
            .bind(player.0)
            .bind(name)
            .execute(db)
            .await?;
    }
    Ok(player)
}

async fn register(db: &mut Db, account: &Account) -> Result<PlayerId, StoreError> {
    let inserted = sqlx::query("INSERT INTO players (user_id, fingerprint) VALUES (?, ?)")
        .bind(account.user.0.cast_signed())
        .bind(account.fingerprint.as_bytes())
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
) -> Result<(), StoreError> {
    sqlx::query("UPDATE members SET name = ? WHERE place = ? AND player = ? AND name IS NOT NULL")
        .bind(name)
        .bind(place.0)
        .bind(player.0)
        .execute(db)
        .await?;
    Ok(())
}

/// The ids under which a member may have a live secret: their own, and any that they have erased.
pub async fn ids_as_setter(db: &mut Db, member: &Account) -> Result<Vec<PlayerId>, StoreError> {
    let erased = sqlx::query_scalar("SELECT player FROM former_setters WHERE fingerprint = ?")
        .bind(member.fingerprint.as_bytes())
        .fetch_all(db)
        .await?;
    Ok(erased
        .into_iter()
        .map(PlayerId)
        .chain(member.player)
        .collect())
}
