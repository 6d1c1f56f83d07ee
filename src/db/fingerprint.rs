//! Recognising an account without storing its id.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::{error::OpenError, sql::Db};
use crate::ids::UserId;

/// A keyed hash, usually of an account's id. It outlives a deletion, because it names nobody.
#[derive(Clone, Copy)]
pub struct Fingerprint([u8; 16]);

impl Fingerprint {
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

/// Makes fingerprints with one database's own key.
pub struct Fingerprinter(Hmac<Sha256>);

impl Fingerprinter {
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

    pub fn of_bytes(&self, bytes: &[u8]) -> Fingerprint {
        let hash = self.0.clone().chain_update(bytes).finalize().into_bytes();
        Fingerprint(std::array::from_fn(|index| hash[index]))
    }
}
