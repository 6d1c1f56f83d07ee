//! Which role may be given to a night's champions.
//!
//! Discord checks only the bot's rank. Without these checks, a moderator could choose a role above their
//! own, and then win it.

use std::cmp::Reverse;

use strum::{EnumString, IntoStaticStr};

use crate::ids::{RoleId, ServerId};

/// Why a role is not given, or not taken back. Its name is what the database holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum RoleFault {
    /// The role has been deleted.
    Deleted,
    /// The role is @everyone.
    Everyone,
    /// The role belongs to a bot or to another integration.
    Managed,
    /// The role carries a permission.
    HasPermissions,
    /// The moderator who chose it has left, or deleted their data.
    ModeratorGone,
    /// The moderator lacks Manage Roles.
    ModeratorLacks,
    /// The role is not below the moderator's highest.
    AboveModerator,
    /// The bot is not in the server.
    BotAbsent,
    /// The bot lacks Manage Roles.
    BotLacks,
    /// The role is not below the bot's highest.
    AboveBot,
    /// The server requires two-factor authentication, and the bot's owner has none.
    TwoFactor,
    /// Discord refused for its permission or its rank, and did not say which.
    Forbidden,
    /// Discord did not answer. This alone passes by itself.
    Unreachable,
}

/// One of a server's roles.
#[derive(Clone, Copy, Debug)]
pub struct ServerRole {
    /// Discord's id for it.
    pub id: RoleId,
    /// Its place in the server's list, from the bottom.
    pub position: i64,
    /// Whether an integration owns it.
    pub is_managed: bool,
    /// Whether it carries any permission at all.
    pub has_permissions: bool,
    /// Whether it carries Manage Roles, or Administrator.
    pub manages_roles: bool,
}

impl ServerRole {
    /// Of two roles with one position, the older is the higher.
    fn rank(&self) -> (i64, Reverse<RoleId>) {
        (self.position, Reverse(self.id))
    }
}

/// A server's roles, and those of the bot and of one moderator.
#[derive(Debug)]
pub struct Hierarchy {
    /// The server, whose id is also that of @everyone.
    pub server: ServerId,
    /// All its roles.
    pub roles: Vec<ServerRole>,
    /// The bot's roles, but for @everyone.
    pub bot: Vec<RoleId>,
    /// The moderator's roles, but for @everyone.
    pub moderator: Vec<RoleId>,
    /// Whether the moderator owns the server, and so outranks every role.
    pub is_owner: bool,
}

impl Hierarchy {
    /// Checks that a role is only an honour, and that both the moderator and the bot could give it.
    pub fn check(&self, id: RoleId) -> Result<(), RoleFault> {
        let has = |own: &[RoleId], what: &dyn Fn(&ServerRole) -> bool| {
            let is_own = |it: &&ServerRole| it.id.0 == self.server.0 || own.contains(&it.id);
            self.roles.iter().filter(is_own).any(what)
        };
        let role = self
            .roles
            .iter()
            .find(|it| it.id == id)
            .ok_or(RoleFault::Deleted)?;
        let manages = |it: &ServerRole| it.manages_roles;
        let outranks = |it: &ServerRole| it.id.0 != self.server.0 && it.rank() > role.rank();
        let checks = [
            (
                self.is_owner || has(&self.moderator, &manages),
                RoleFault::ModeratorLacks,
            ),
            (id.0 != self.server.0, RoleFault::Everyone),
            (!role.is_managed, RoleFault::Managed),
            (!role.has_permissions, RoleFault::HasPermissions),
            (
                self.is_owner || has(&self.moderator, &outranks),
                RoleFault::AboveModerator,
            ),
            (has(&self.bot, &manages), RoleFault::BotLacks),
            (has(&self.bot, &outranks), RoleFault::AboveBot),
        ];
        match checks.into_iter().find(|(passes, _)| !passes) {
            Some((_, fault)) => Err(fault),
            None => Ok(()),
        }
    }
}
