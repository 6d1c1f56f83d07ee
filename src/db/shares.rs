//! What members have lately posted in each channel with a Share button.

use jiff::{SignedDuration, Timestamp};

use super::{
    accounts::Fingerprinter,
    error::DbError,
    sql::{Db, Time},
};
use crate::ids::ChannelId;

/// How long a share is remembered. By then it is far up the channel.
const MEMORY: SignedDuration = SignedDuration::from_hours(30 * 24);

/// Notes that something is shared in a channel. False, and nothing is written, if it already was.
pub async fn claim(
    db: &mut Db,
    fingerprints: &Fingerprinter,
    channel: ChannelId,
    thing: &str,
    now: Timestamp,
) -> Result<bool, DbError> {
    let fingerprint = fingerprints.of_bytes(format!("share {channel} {thing}").as_bytes());
    let inserted =
        sqlx::query("INSERT OR IGNORE INTO shares (fingerprint, shared_at) VALUES (?, ?)")
            .bind(fingerprint)
            .bind(Time(now))
            .execute(db)
            .await?;
    Ok(inserted.rows_affected() > 0)
}

/// Forgets the shares that are old enough to be repeated.
pub async fn forget_old(db: &mut Db, now: Timestamp) -> Result<(), DbError> {
    sqlx::query("DELETE FROM shares WHERE shared_at <= ?")
        .bind(Time(now - MEMORY))
        .execute(db)
        .await?;
    Ok(())
}
