//! A set of permissions, as Discord sends it.

use serde::{Deserialize, Deserializer, de::Error};
use serenity::all::Permissions;

/// A set of permissions, with the bits that serenity does not know.
#[derive(Clone, Copy)]
pub struct PermissionSet(u128);

impl PermissionSet {
    /// Whether it has a permission. An administrator has them all.
    pub fn allows(self, permission: Permissions) -> bool {
        self.0 & u128::from((permission | Permissions::ADMINISTRATOR).bits()) != 0
    }

    /// Whether it has no permission at all.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl<'de> Deserialize<'de> for PermissionSet {
    /// Discord sends the set as text so that it can outgrow 64 bits.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        digits.parse().map(Self).map_err(D::Error::custom)
    }
}
