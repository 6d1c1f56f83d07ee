//! Reading a guild's roles and members, and changing a member's roles.

use std::cmp::Reverse;

use serde_json::{Value, json};

use crate::message::TIMESTAMP;
use crate::refusal::{Refusal, Verdict};
use crate::state::State;
use crate::{APPLICATION_ID, GUILD, Role, Route, permission};

/// The codes of refusals that a bot could not have foreseen, since it is not told when a member leaves or
/// a role is changed.
pub(super) const UNFORESEEABLE: [u32; 4] = [10004, 10007, 10011, 50013];

/// `ids` are those of the path: the guild's, then any member's, then any role's.
pub(super) fn apply(state: &mut State, route: Route, ids: [u64; 3]) -> Verdict<Option<Value>> {
    let [id, member, role] = ids;
    let guild = &mut state.guild;
    if id != GUILD || guild.left.contains(&APPLICATION_ID) {
        return Err(Refusal::new(404, 10004, "Unknown Guild"));
    }
    if guild.left.contains(&member) {
        return Err(Refusal::new(404, 10007, "Unknown Member"));
    }
    match route {
        Route::Guild => {
            return Ok(Some(
                json!({"id": id.to_string(), "owner_id": guild.owner.max(1).to_string()}),
            ));
        }
        Route::Roles => {
            let everyone = Role {
                permissions: permission::EVERYONE,
                ..Role::default()
            };
            let roles = guild.roles.iter().chain([(&GUILD, &everyone)]);
            return Ok(Some(roles.map(role_json).collect()));
        }
        Route::Member => {
            let roles = Vec::from_iter(guild.roles_of(member).map(|(id, _)| id.to_string()));
            return Ok(Some(
                json!({"user": {"id": member.to_string()}, "roles": roles, "joined_at": TIMESTAMP}),
            ));
        }
        _ => {}
    }

    let wanted = guild
        .roles
        .get(&role)
        .ok_or_else(|| Refusal::new(404, 10011, "Unknown Role"))?;
    let own = Vec::from_iter(guild.roles_of(APPLICATION_ID));
    let manages = |(_, it): &(u64, Role)| {
        it.permissions & (permission::MANAGE_ROLES | permission::ADMINISTRATOR) != 0
    };
    // Of two roles with one position, the older is the higher.
    let outranks =
        |(id, it): &(u64, Role)| (it.position, Reverse(*id)) > (wanted.position, Reverse(role));
    if wanted.managed || !own.iter().any(manages) || !own.iter().any(outranks) {
        return Err(Refusal::new(403, 50013, "Missing Permissions"));
    }
    if route == Route::GiveRole {
        guild.held.insert((role, member));
    } else {
        guild.held.remove(&(role, member));
    }
    Ok(None)
}

fn role_json((id, role): (&u64, &Role)) -> Value {
    json!({
        "id": id.to_string(), "name": "A role", "position": role.position, "managed": role.managed,
        "permissions": role.permissions.to_string(), "mentionable": false, "hoist": false, "flags": 0,
        "color": 0, "colors": {"primary_color": 0, "secondary_color": null, "tertiary_color": null},
        "icon": null, "unicode_emoji": null,
    })
}
