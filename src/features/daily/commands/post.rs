//! `/manage daily`.

use crate::{
    chat::{Refusal, Role},
    db::Db,
    features::daily::{store::posts, view::post},
    game::{
        Lexicon, TimeOfDay,
        daily::post::{DailyPost, PostSettings, PostStatus},
    },
    handler::{Call, HandlerResult, log_moderation, options::options},
    ids::RoleId,
    ui::confirmation,
};

/// What `at` takes to end the post.
const OFF: [&str; 7] = [
    "off",
    "stop",
    "never",
    "non",
    "jamais",
    "arrêt",
    "désactiver",
];

options! {
    /// The options of `/manage daily`. They replace all that was chosen before.
    pub struct PostOptions {
        at: String,
        role: Option<Role>,
        language: Option<Lexicon>,
    }
}

/// What was asked for, once it is checked.
struct PostRequest {
    time: TimeOfDay,
    role: Option<RoleId>,
    lexicon: Option<Lexicon>,
}

/// Sets the server's post up in this channel, or ends it wherever it is.
pub async fn manage_daily(call: Call, options: PostOptions) -> HandlerResult {
    if OFF.contains(&options.at.trim().to_lowercase().as_str()) {
        return end(&call).await;
    }
    let asked = PostRequest {
        time: TimeOfDay::read(&options.at).ok_or(Refusal::NotATime)?,
        role: options.role.map(|role| pingable(&call, role)).transpose()?,
        lexicon: options.language,
    };
    let missing = call.request.bot_rights.missing_to_post();
    if !missing.is_empty() {
        return Err(Refusal::BotLacks(missing).into());
    }
    let (post, replaced) = call
        .write(asked, |db, call, asked| Box::pin(set_up(db, call, asked)))
        .await?;
    log_moderation!(call,
        channel = post.settings.channel.0,
        at = %post.settings.time,
        "daily post set up"
    );
    let calendar = &call.context.calendar;
    let localizer = call.localizer();
    let done = post::set_up(localizer, &post, replaced, calendar);
    let kind = call.request.bot_rights.channel_kind;
    Ok(confirmation::with_thread_note(localizer, kind, done).into())
}

fn pingable(call: &Call, role: Role) -> Result<RoleId, Refusal> {
    if role.id.0 == call.request.channel.community().0 {
        return Err(Refusal::PingsEveryone);
    }
    if !role.is_mentionable {
        return Err(Refusal::RoleNotMentionable(role.id));
    }
    Ok(role.id)
}

/// Returns the post, and the settings of the one that was going out until now.
async fn set_up(
    db: &mut Db,
    call: &Call,
    asked: &PostRequest,
) -> HandlerResult<(DailyPost, Option<PostSettings>)> {
    let caller = call.load(db).await?;
    let community = &caller.community;
    let settings = PostSettings {
        channel: caller.channel.id,
        time: asked.time,
        role: asked.role,
        lexicon: asked.lexicon.unwrap_or(caller.lexicon()),
    };
    let now = call.context.now();
    let earlier = posts::of_place(db, community.place).await?;
    let post = DailyPost::new(settings, earlier, &call.context.calendar, now);
    let place = caller.enrol_community(db).await?;
    posts::save(db, place, &post).await?;
    let replaced = earlier.filter(DailyPost::is_active);
    Ok((post, replaced.map(|replaced| replaced.settings)))
}

async fn end(call: &Call) -> HandlerResult {
    if call
        .write((), |db, call, ()| Box::pin(turn_off(db, call)))
        .await?
    {
        log_moderation!(call, "daily post ended");
    }
    Ok(post::ended(call.localizer()).into())
}

/// Returns whether that is a change.
async fn turn_off(db: &mut Db, call: &Call) -> HandlerResult<bool> {
    let caller = call.load(db).await?;
    let place = caller.community.place;
    let Some((place, post)) = place.zip(posts::of_place(db, place).await?) else {
        return Ok(false);
    };
    let status = PostStatus::Off;
    posts::save(db, place, &DailyPost { status, ..post }).await?;
    Ok(post.status != status)
}
