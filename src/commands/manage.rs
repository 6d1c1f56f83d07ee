//! A server's settings and exclusions, and who may change them.

use super::call::{Call, HandlerResult};
use crate::{
    chat::Request,
    store::{
        Db,
        places::{self, Secrets, Settings},
        scene::{self, Target},
    },
    text::Language,
    view::{Refusal, manage},
};

/// Discord's own permission for a command is only a default, and does nothing for buttons.
pub fn require_moderator(request: &Request) -> Result<(), Refusal> {
    match request.rights {
        _ if !request.is_in_server() => Err(Refusal::ServersOnly),
        rights if rights.manage_server || rights.manage_messages => Ok(()),
        _ => Err(Refusal::NotAModerator),
    }
}

/// `/manage settings`. With no option it shows them.
pub async fn settings(call: &Call) -> HandlerResult {
    let (settings, has_changed) = call
        .write(|db, call| Box::pin(change_settings(db, call)))
        .await?;
    let (language, secrets) = (settings.language.as_deref(), settings.secrets.name());
    if has_changed {
        let (server, moderator) = (call.request.community(), call.request.member.id.0);
        let (language, cooldown) = (language.unwrap_or(Language::AUTO), settings.cooldown);
        tracing::info!(server, moderator, %language, cooldown, %secrets, "settings changed");
    }
    Ok(manage::settings(
        call.localizer(),
        has_changed,
        language.map(Language::of),
        settings.cooldown,
        secrets,
    )
    .into())
}

/// `/manage exclude` and `/manage include`.
pub async fn set_excluded(call: &Call, is_excluded: bool) -> HandlerResult {
    let member = call
        .request
        .member_option("member")
        .ok_or(Refusal::BadOption("member"))?;
    if member.is_bot {
        return Err(Refusal::BotsDoNotPlay.into());
    }
    let user = member.id;
    let change = call.write(move |db, call| {
        Box::pin(async move {
            let visitor = call.other(user);
            let was_excluded = scene::load(db, &visitor, Target::Nothing)
                .await?
                .is_excluded;
            if was_excluded != is_excluded {
                let place = places::mark_used(db, &visitor, call.context.now()).await?;
                places::set_excluded(db, place, visitor.fingerprint, is_excluded).await?;
            }
            Ok(was_excluded)
        })
    });
    let was_excluded = change.await?;
    if was_excluded != is_excluded {
        let (server, moderator) = (call.request.community(), call.request.member.id.0);
        let change = if is_excluded { "excluded" } else { "included" };
        tracing::info!(server, moderator, member = user.0, "member {change}");
    }
    Ok(manage::exclusion(call.localizer(), &member.name, was_excluded, is_excluded).into())
}

async fn change_settings(db: &mut Db, call: &Call) -> HandlerResult<(Settings, bool)> {
    let (request, old) = (
        &call.request,
        call.scene(db, Target::Nothing).await?.settings,
    );
    let new = Settings {
        language: match request.text("language") {
            None => old.language.clone(),
            Some(code) => (code != Language::AUTO).then(|| code.to_owned()),
        },
        cooldown: request.integer("cooldown").unwrap_or(old.cooldown),
        secrets: request
            .text("secrets")
            .and_then(Secrets::named)
            .unwrap_or(old.secrets),
    };
    let has_changed = new != old;
    if has_changed {
        let place = places::mark_used(db, &call.visitor(), call.context.now()).await?;
        places::save_settings(db, place, &new).await?;
    }
    Ok((new, has_changed))
}
