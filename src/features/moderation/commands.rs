//! `/manage settings`, `/manage exclude` and `/manage include`.

use super::view::{self, SettingsOverview};
use crate::{
    chat::{Member, OptionKind, Value},
    db::{Db, accounts, places},
    features::{champion, daily, schedule, typing},
    game::{COOLDOWNS, SecretPolicy, Settings, schedule::PostKind},
    handler::{
        Call, Exclusion, HandlerResult, log_moderation,
        options::{OptionValue, options},
    },
    ids::UserId,
    text::Language,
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

/// `/manage settings`. With no option it shows them. A new rule on secrets leaves alone those that are
/// already in play, or waiting in a match.
pub async fn settings(call: Call, options: SettingsOptions) -> HandlerResult {
    let change = call.write(options, |db, call, options| {
        Box::pin(change_settings(db, call, options))
    });
    let (overview, has_changed) = change.await?;
    let settings = &overview.settings;
    if has_changed {
        log_moderation!(call,
            language = %settings.language.as_deref().unwrap_or(Language::AUTO),
            cooldown = settings.cooldown,
            secrets = %settings.secrets.into_str(),
            "settings changed"
        );
    }
    Ok(view::settings(call.localizer(), &overview, call.context.now(), has_changed).into())
}

/// `/manage exclude`. The member gets no result in a match that ends while they are excluded.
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
) -> HandlerResult<(SettingsOverview, bool)> {
    let caller = call.load(db).await?;
    let old = &caller.community.settings;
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
        let place = caller.enrol_community(db).await?;
        places::save_settings(db, place, &new).await?;
    }
    let place = caller.community.place;
    let champion = champion::store::of_place(db, place).await?;
    let overview = SettingsOverview {
        settings: new,
        chat_channels: typing::store::of_place(db, place).await?,
        chat_obstacle: call.context.typing.check_access().err(),
        clocks: schedule::store::clocks(db, place, caller.world.calendar).await?,
        daily: schedule::store::of_place(db, place, PostKind::Daily).await?,
        night: schedule::store::of_place(db, place, PostKind::Night).await?,
        champion: champion.filter(|it| it.is_on).map(|it| (it.role, it.fault)),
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
        log_moderation!(call, member = member.id.0, "member {change}");
        call.context.roles.changed.notify_one();
    }
    let change = (was_excluded, is_excluded);
    Ok(view::exclusion(call.localizer(), &member.name, change, withheld).into())
}

/// Returns whether the member was excluded before, and how many of their secrets were withheld.
async fn change_exclusion(
    db: &mut Db,
    call: &Call,
    user: UserId,
    is_excluded: bool,
) -> HandlerResult<(bool, usize)> {
    let caller = call.load(db).await?;
    let account = caller.account_of(db, user).await?;
    if !account.is_excluded && !is_excluded {
        return Ok((false, 0));
    }

    let place = caller.enrol_community(db).await?;
    accounts::set_excluded(db, place, &account, is_excluded).await?;
    daily::store::messages::mark_place_stale(db, place).await?;
    let mut withheld = 0;
    if is_excluded {
        let exclusion = Exclusion {
            world: &caller.world,
            place,
            season: caller.community.season,
            moderator: caller.account.player,
            players: accounts::ids_as_setter(db, &account).await?,
        };
        let features = caller.world.features;
        for exclude_member in features.iter().filter_map(|it| it.exclude_member) {
            withheld += exclude_member(db, &exclusion).await?;
        }
    }
    Ok((account.is_excluded, withheld))
}
