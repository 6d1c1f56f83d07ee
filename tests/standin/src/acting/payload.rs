//! The INTERACTION_CREATE payload, which differs with the place.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::message::TIMESTAMP;
use crate::state::Origin;
use crate::{APPLICATION_ID, Interaction, Message, Place, User, permission};

/// What an app has where its bot is no member: Embed Links, Attach Files, Mention Everyone and Use
/// External Emojis.
const APP_PERMISSIONS: u64 = 1 << 14 | 1 << 15 | 1 << 17 | 1 << 18;

impl Place {
    pub(super) fn guild(self) -> Option<u64> {
        match self {
            Self::Guild(guild, _) | Self::UserInstall(guild, _) => Some(guild),
            Self::BotDm | Self::GroupDm(_) => None,
        }
    }

    pub(super) fn context(self) -> u64 {
        match self {
            Self::Guild(..) | Self::UserInstall(..) => 0,
            Self::BotDm => 1,
            Self::GroupDm(_) => 2,
        }
    }

    pub(super) fn user_install_only(self) -> bool {
        matches!(self, Self::UserInstall(..) | Self::GroupDm(_))
    }
}

/// A member without `user`, `deaf` and `mute`, as in `resolved`.
pub(super) fn partial_member(permissions: u64) -> Value {
    json!({
        "roles": [], "nick": null, "avatar": null, "joined_at": TIMESTAMP, "premium_since": null,
        "pending": false, "flags": 0, "permissions": permissions.to_string(),
    })
}

impl User {
    pub(super) fn interaction(
        &self,
        kind: u64,
        data: Value,
        source: Option<Message>,
        opener: Option<&Value>,
    ) -> Interaction {
        let mut state = self.shared.lock();
        let id = state.next_id() - ((self.delay.as_millis() as u64) << 22);
        let (kind_in_guild, parent) = state.channels.kind(self.channel());
        let app_permissions = match self.place {
            Place::Guild(_, channel) => state.channels.permissions(channel),
            _ => APP_PERMISSIONS,
        };
        drop(state);
        let token = format!("aW50ZXJhY3Rpb24-{id}");
        let channel = self.channel().to_string();
        let (owners, channel_type) = match self.place {
            Place::Guild(guild, _) => (json!({"0": guild.to_string()}), kind_in_guild),
            Place::UserInstall(..) => (json!({"1": self.id.to_string()}), 0),
            Place::BotDm => (json!({"0": "0"}), 1),
            Place::GroupDm(_) => (json!({"1": self.id.to_string()}), 3),
        };
        let mut payload = json!({
            "id": id.to_string(), "application_id": APPLICATION_ID.to_string(),
            "type": kind, "token": token,
            "version": 1, "locale": self.locale, "entitlements": [],
            "context": self.place.context(),
            "channel_id": channel, "channel": {"id": channel, "type": channel_type},
            "app_permissions": app_permissions.to_string(),
            "authorizing_integration_owners": owners,
            "attachment_size_limit": self.attachment_size_limit,
        });
        payload["data"] = data;
        if let Some(guild) = self.place.guild().map(|guild| guild.to_string()) {
            let mut member = partial_member(self.permissions);
            member["user"] = self.as_option();
            member["deaf"] = false.into();
            member["mute"] = false.into();
            payload["member"] = member;
            payload["guild"] = json!({"id": guild, "locale": self.guild_locale, "features": []});
            payload["guild_locale"] = self.guild_locale.as_str().into();
            payload["channel"]["name"] = "general".into();
            payload["channel"]["parent_id"] = parent.to_string().into();
            payload["channel"]["guild_id"] = guild.as_str().into();
            payload["guild_id"] = guild.into();
        } else {
            payload["user"] = self.as_option();
        }

        let mut metadata =
            json!({"id": id.to_string(), "type": kind, "authorizing_integration_owners": owners});
        metadata["user"] = self.as_option();
        if let Some(message) = &source {
            payload["message"] = message.raw().clone();
            metadata["interacted_message_id"] = message.id().to_string().into();
        }
        if let Some(opener) = opener {
            metadata["triggering_interaction_metadata"] = opener.clone();
        }
        let may_post =
            self.permissions & (permission::USE_EXTERNAL_APPS | permission::ADMINISTRATOR) != 0;
        let origin = Origin {
            kind,
            token,
            user: self.id,
            channel: self.channel(),
            size_limit: self.attachment_size_limit,
            delay: self.delay,
            user_install_only: self.place.user_install_only(),
            forced_ephemeral: matches!(self.place, Place::UserInstall(..)) && !may_post,
            metadata: Arc::new(metadata),
            source,
        };
        Interaction::new(self.shared.clone(), id, origin, payload)
    }
}
