//! Reading a server's roles, and changing those of one member.
//!
//! Serenity's models of these are not used, since they fail over any field that Discord drops.

use std::{sync::Arc, time::Duration};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use reqwest::header::{HeaderMap, HeaderValue};
use serde::{Deserialize, de::DeserializeOwned};
use serenity::{
    all::{GuildId, Permissions, RoleId, UserId},
    http::{LightMethod, Request, Route},
};

use super::client::{ChannelClient, Priority};
use crate::{
    discord::{
        decode::PermissionSet,
        encode::snowflake,
        error::{ErrorCode, RestError},
    },
    features::champion::store::RoleChange,
    game::roles::{Hierarchy, RoleFault, ServerRole},
    handler::RoleChoice,
    ids::{self, ServerId},
};

#[derive(Deserialize)]
struct Role {
    id: RoleId,
    position: i64,
    managed: bool,
    permissions: PermissionSet,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<RoleId>,
}

#[derive(Deserialize)]
struct Guild {
    owner_id: UserId,
}

/// Discord's routes for roles.
#[derive(Clone)]
pub struct RoleClient {
    /// The client whose limit these calls share.
    pub client: Arc<ChannelClient>,
    /// The bot's own account.
    pub bot: UserId,
}

impl RoleClient {
    /// Checks a choice against the server's roles as they are now.
    pub async fn check(&self, choice: RoleChoice, priority: Priority) -> Result<(), RoleFault> {
        let guild_id: GuildId = snowflake(choice.server.0).ok_or(RoleFault::BotAbsent)?;
        let moderator_id = snowflake(choice.moderator.0).ok_or(RoleFault::ModeratorGone)?;
        let roles_of = async |user_id, if_absent| {
            let member = self.get::<Member>(Route::GuildMember { guild_id, user_id }, priority);
            match member.await {
                Ok(member) => Ok(Vec::from_iter(
                    member.roles.iter().map(|id| ids::RoleId(id.get())),
                )),
                Err(error) if error.has_code(ErrorCode::UnknownMember) => Err(if_absent),
                Err(error) => Err(fault_of(&error)),
            }
        };
        let roles = self
            .get::<Vec<Role>>(Route::GuildRoles { guild_id }, priority)
            .await;
        let roles = roles.map_err(|error| fault_of(&error))?;
        let mut hierarchy = Hierarchy {
            server: choice.server,
            roles: roles.iter().map(server_role).collect(),
            bot: roles_of(self.bot, RoleFault::BotAbsent).await?,
            moderator: roles_of(moderator_id, RoleFault::ModeratorGone).await?,
            is_owner: false,
        };
        // An owner needs no role, and only the server itself says who that is.
        if let Err(RoleFault::ModeratorLacks | RoleFault::AboveModerator) =
            hierarchy.check(choice.role)
        {
            let guild = self.get::<Guild>(Route::Guild { guild_id }, priority).await;
            hierarchy.is_owner = guild.map_err(|error| fault_of(&error))?.owner_id == moderator_id;
        }
        hierarchy.check(choice.role)
    }

    /// Gives a role or takes it, with a reason for the server's audit log. Returns how long the server's
    /// next change must wait.
    pub async fn change(
        &self,
        server: ServerId,
        change: RoleChange,
        reason: &str,
    ) -> Result<Duration, RoleFault> {
        let route = Route::GuildMemberRole {
            guild_id: snowflake(server.0).ok_or(RoleFault::BotAbsent)?,
            user_id: snowflake(change.user.0).ok_or(RoleFault::Forbidden)?,
            role_id: snowflake(change.role.0).ok_or(RoleFault::Deleted)?,
        };
        let method = if change.is_owed {
            LightMethod::Put
        } else {
            LightMethod::Delete
        };
        let mut headers = HeaderMap::new();
        if let Ok(reason) =
            HeaderValue::try_from(utf8_percent_encode(reason, NON_ALPHANUMERIC).to_string())
        {
            headers.insert("x-audit-log-reason", reason);
        }
        let request = Request::new(route, method).headers(Some(headers));
        match self.client.send(Priority::Background, None, request).await {
            Ok(done) => Ok(done.next_call_in),
            // There is nothing to change in a member who has left, or to take back of a deleted role.
            Err(error) if error.has_code(ErrorCode::UnknownMember) => Ok(Duration::ZERO),
            Err(error) if error.has_code(ErrorCode::UnknownRole) && !change.is_owed => {
                Ok(Duration::ZERO)
            }
            Err(error) => Err(fault_of(&error)),
        }
    }

    async fn get<T: DeserializeOwned>(
        &self,
        route: Route<'_>,
        priority: Priority,
    ) -> Result<T, RestError> {
        let request = Request::new(route, LightMethod::Get);
        let answer = self.client.send(priority, None, request).await?;
        Ok(serde_json::from_slice(&answer.body)?)
    }
}

fn server_role(role: &Role) -> ServerRole {
    ServerRole {
        id: ids::RoleId(role.id.get()),
        position: role.position,
        is_managed: role.managed,
        has_permissions: !role.permissions.is_empty(),
        manages_roles: role.permissions.allows(Permissions::MANAGE_ROLES),
    }
}

/// Only Discord's word about the server is final. Trouble with the bot's token or address may pass.
fn fault_of(error: &RestError) -> RoleFault {
    if error.has_any_code(&[ErrorCode::UnknownGuild, ErrorCode::MissingAccess]) {
        RoleFault::BotAbsent
    } else if error.has_code(ErrorCode::UnknownRole) {
        RoleFault::Deleted
    } else if error.has_code(ErrorCode::TwoFactorRequired) {
        RoleFault::TwoFactor
    } else if error.has_code(ErrorCode::MissingPermissions) {
        RoleFault::Forbidden
    } else {
        tracing::warn!(%error, "a server's roles could not be read or changed");
        RoleFault::Unreachable
    }
}
