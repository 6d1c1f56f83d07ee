//! What interactions and messages have in common: accounts and permissions.

use serde::{Deserialize, Deserializer, de::Error};
use serenity::all::{Permissions, UserId};

use crate::{chat::Member, game::typed_text::is_blank, ids};

/// An account.
#[derive(Deserialize)]
pub struct User {
    id: UserId,
    username: Option<String>,
    global_name: Option<String>,
    bot: Option<bool>,
}

impl User {
    /// The account as it appears in a place where it may have a nickname.
    pub fn as_member(&self, nickname: Option<&str>) -> Member {
        let names = [
            nickname,
            self.global_name.as_deref(),
            self.username.as_deref(),
        ];
        let name = names.into_iter().flatten().find(|name| !is_blank(name));
        Member {
            id: ids::UserId(self.id.get()),
            name: name.unwrap_or_default().to_owned(),
            is_bot: self.bot.unwrap_or_default(),
        }
    }
}

/// What a server calls an account.
#[derive(Deserialize)]
pub struct Nickname {
    /// `None` if it has no name of its own there.
    pub nick: Option<String>,
}

/// A set of permissions.
#[derive(Clone, Copy)]
pub struct Granted(Permissions);

impl Granted {
    /// Whether it has a permission, as an administrator has them all.
    pub fn has(self, permission: Permissions) -> bool {
        self.0.intersects(permission | Permissions::ADMINISTRATOR)
    }
}

impl<'de> Deserialize<'de> for Granted {
    /// Discord sends the set as text so that it can outgrow 64 bits. Only the low bits are known here.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        let bits: u128 = digits.parse().map_err(D::Error::custom)?;
        Ok(Self(Permissions::from_bits_truncate(bits as u64)))
    }
}
