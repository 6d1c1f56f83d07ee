//! What moderators are told about the champions' role.

use crate::{
    chat::Message,
    game::roles::RoleFault,
    ids::RoleId,
    text::tr,
    ui::{Localizer, markdown::role},
};

/// Says that a role has been chosen, and that it needs a night if there is none.
pub fn chosen(localizer: Localizer, id: RoleId, has_a_night: bool) -> Message {
    let mut lines = vec![tr!(localizer, "champion-chosen", role = role(id))];
    if !has_a_night {
        let command = localizer.links.mention("manage night");
        lines.push(tr!(localizer, "champion-needs-a-night", command));
    }
    Message::private(lines.join("\n"))
}

/// Says that no role is given any more.
pub fn turned_off(localizer: Localizer) -> Message {
    Message::private(tr!(localizer, "champion-off"))
}

/// Why a role cannot be given, and what to do about it.
pub fn fault(localizer: Localizer, fault: RoleFault, id: RoleId) -> String {
    let key = format!("role-fault-{}", fault.into_str());
    let text = tr!(localizer, &key, role = role(id));
    let needs_the_link = matches!(
        fault,
        RoleFault::BotAbsent | RoleFault::BotLacks | RoleFault::Forbidden
    );
    match localizer
        .links
        .invite_with_roles
        .get()
        .filter(|_| needs_the_link)
    {
        Some(link) => format!(
            "{text} {}",
            tr!(localizer, "role-link", link = link.as_str())
        ),
        None => text,
    }
}

/// The line of the settings, given the role and its last fault.
pub fn settings_line(localizer: Localizer, chosen: Option<(RoleId, Option<RoleFault>)>) -> String {
    let command = localizer.links.mention("manage champion");
    let state = match chosen {
        None => tr!(localizer, "settings-champion-none"),
        Some((id, None)) => role(id),
        Some((id, Some(last))) => {
            let key = match last {
                RoleFault::Unreachable => "settings-champion-late",
                _ => "settings-champion-failed",
            };
            tr!(
                localizer,
                key,
                role = role(id),
                cause = fault(localizer, last, id)
            )
        }
    };
    tr!(localizer, "settings-champion", command, state)
}
