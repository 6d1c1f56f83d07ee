//! What handlers may ask of Discord about a server's roles, which no interaction tells them.

use std::sync::OnceLock;

use futures_util::future::BoxFuture;
use tokio::sync::Notify;

use crate::{
    game::roles::RoleFault,
    ids::{RoleId, ServerId, UserId},
};

/// A role that a moderator wants the bot to give.
#[derive(Clone, Copy, Debug)]
pub struct RoleChoice {
    /// The role's server.
    pub server: ServerId,
    /// Who chose it.
    pub moderator: UserId,
    /// The role.
    pub role: RoleId,
}

type Checker = Box<dyn Fn(RoleChoice) -> BoxFuture<'static, Result<(), RoleFault>> + Send + Sync>;

/// The link between handlers and whoever gives roles. The console has nobody at its other end.
#[derive(Default)]
pub struct RoleAccess {
    checker: OnceLock<Checker>,
    /// Tells whoever gives roles that there may be some to change.
    pub changed: Notify,
}

impl RoleAccess {
    /// Says how a choice is checked from now on.
    pub fn connect(&self, checker: Checker) {
        self.checker.get_or_init(|| checker);
    }

    /// Checks a choice against the server's roles as they are now.
    pub async fn check(&self, choice: RoleChoice) -> Result<(), RoleFault> {
        self.checker.get().ok_or(RoleFault::Unreachable)?(choice).await
    }
}
