//! Recognising an account without storing its id.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use sqlx::{
    Encode, Sqlite, Type,
    encode::IsNull,
    error::BoxDynError,
    sqlite::{SqliteArgumentsBuffer, SqliteTypeInfo},
};

use super::{error::OpenError, sql::Db};
use crate::ids::UserId;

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
