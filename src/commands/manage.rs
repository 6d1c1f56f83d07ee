//! A server's settings and exclusions.

use super::{
    call::Call,
    failure::HandlerResult,
    options::{OptionValue, options},
};
use crate::{
    chat::{Member, OptionKind, Value},
    db::{Db, accounts, places},
    engine,
    game::{COOLDOWNS, SecretPolicy, Settings},
    ids::UserId,
    store::{chat_channels, daily_posts, tables::Target},
    text::Language,
    view::manage::{self, Overview},
};

options! {
    /// The options of `/manage settings`. One that is left out keeps its value.
    pub struct SettingsOptions {
        language: Option<PublicLanguage>,
        cooldown: Option<u32> = COOLDOWNS,
        secrets: Option<SecretPolicy>,
    }
}

options! {
    /// The options of `/manage exclude` and `/manage include`.
    pub struct ExclusionOptions {
        member: Member,
    }
}

/// The code of a language, or `None` to follow whoever starts a game.
struct PublicLanguage(Option<String>);

impl OptionValue for PublicLanguage {
    const KIND: OptionKind = OptionKind::Language;

    fn read(given: Option<&Value>) -> Option<Self> {
        let code = given?.as_text()?;
        Some(Self((code != Language::AUTO).then(|| code.to_owned())))
    }
}

/// `/manage settings`. With no option it shows them.
pub async fn settings(call: Call, options: SettingsOptions) -> HandlerResult {
    let change = call.write(options, |db, call, options| {
        Box::pin(change_settings(db, call, options))
    });
    let (overview, has_changed) = change.await?;
    let settings = &overview.settings;
    if has_changed {
        tracing::info!(
            server = call.request.channel.community().0,
            moderator = call.request.member.id.0,
            language = %settings.language.as_deref().unwrap_or(Language::AUTO),
            cooldown = settings.cooldown,
            secrets = %settings.secrets.into_str(),
            "settings changed"
        );
    }
    Ok(manage::settings(
        call.localizer(),
        &overview,
        &call.context.calendar,
        has_changed,
    )
    .into())
}

/// `/manage exclude`.
pub async fn exclude(call: Call, options: ExclusionOptions) -> HandlerResult {
    set_excluded(&call, &options.member, true).await
}

/// `/manage include`.
pub async fn include(call: Call, options: ExclusionOptions) -> HandlerResult {
    set_excluded(&call, &options.member, false).await
}

/// Returns the settings as they now are, and whether that is a change.
async fn change_settings(
    db: &mut Db,
    call: &Call,
    options: &SettingsOptions,
) -> HandlerResult<(Overview, bool)> {
    let (table, caller) = call.load(db, Target::Nothing).await?;
    let old = &table.community.settings;
    let new = Settings {
        language: match &options.language {
            Some(PublicLanguage(chosen)) => chosen.clone(),
            None => old.language.clone(),
        },
        cooldown: options.cooldown.unwrap_or(old.cooldown),
        secrets: options.secrets.unwrap_or(old.secrets),
    };
    let has_changed = new != *old;
    if has_changed {
        let now = call.context.now();
        let place = places::enrol(db, &table.community, caller.channel, now).await?;
        places::save_settings(db, place, &new).await?;
    }
    let overview = Overview {
        settings: new,
        chat_channels: chat_channels::of_place(db, table.community.place).await?,
        chat_obstacle: call.context.chat.check_access().err(),
        post: daily_posts::of_place(db, table.community.place).await?,
    };
    Ok((overview, has_changed))
}

async fn set_excluded(call: &Call, member: &Member, is_excluded: bool) -> HandlerResult {
    let change = call.write(
        (member.id, is_excluded),
        |db, call, &(user, is_excluded)| Box::pin(change_exclusion(db, call, user, is_excluded)),
    );
    let (was_excluded, withheld) = change.await?;
    if was_excluded != is_excluded {
        let change = if is_excluded { "excluded" } else { "included" };
        tracing::info!(
            server = call.request.channel.community().0,
            moderator = call.request.member.id.0,
            member = member.id.0,
            "member {change}"
        );
    }
    Ok(manage::exclusion(
        call.localizer(),
        &member.name,
        was_excluded,
        is_excluded,
        withheld,
    )
    .into())
}

/// Returns whether the member was excluded before, and how many of their secrets were withheld.
async fn change_exclusion(
    db: &mut Db,
    call: &Call,
    user: UserId,
    is_excluded: bool,
) -> HandlerResult<(bool, usize)> {
    let (table, caller) = call.load(db, Target::Nothing).await?;
    let account = call.account_of(db, user).await?;
    if !account.is_excluded && !is_excluded {
        return Ok((false, 0));
    }
    let world = call.context.world();
    let place = places::enrol(db, &table.community, caller.channel, world.now).await?;
    accounts::set_excluded(db, place, &account, is_excluded).await?;
    let mut withheld = 0;
    if is_excluded {
        withheld = engine::withhold_secrets(db, &world, &caller, place, &account).await?;
    }
    Ok((account.is_excluded, withheld))
}
