//! `/manage night`, and writing a week's post.

use super::{engine, store, view};
use crate::{
    chat::{Message, Ping, Role},
    db::{Db, DbError, places},
    features::{
        matches::{
            engine::{clock::Page, lobby::fit_to_theme},
            view::pages,
        },
        schedule::{
            self,
            commands::{PostRequest, ZoneName},
            engine::{ClaimedPost, PostOutcome},
            store::Due,
        },
    },
    game::{
        Theme,
        matches::{
            DEFAULT_ROUNDS, DEFAULT_SECONDS, Games, MatchSettings, Phase, ROUNDS, SECONDS,
            TEAM_COUNTS,
        },
        schedule::{DayOfWeek, Edition, PostKind},
    },
    handler::{Call, Context, HandlerResult, options::options},
};

options! {
    /// The options of `/manage night`. They replace all that was chosen before, except for the zone.
    pub struct NightOptions {
        day: DayOfWeek,
        at: String,
        zone: Option<ZoneName>,
        role: Option<Role>,
        game: Option<Games>,
        rounds: Option<u32> = ROUNDS,
        seconds: Option<u32> = SECONDS,
        theme: Option<Theme>,
        teams: Option<u32> = TEAM_COUNTS,
    }
}

/// Sets the server's night up in this channel, or ends it wherever it is.
pub async fn manage_night(call: Call, options: NightOptions) -> HandlerResult {
    let Some(asked) = PostRequest::read(&call, &options.at, options.zone.as_ref(), options.role)?
    else {
        return schedule::commands::end(&call, PostKind::Night).await;
    };
    let done = call.write((asked, options), |db, call, (asked, options)| {
        Box::pin(set_up(db, call, asked, options))
    });
    Ok(schedule::commands::confirm(
        &call,
        PostKind::Night,
        done.await?,
    ))
}

/// What a server's post is this week, with its message if that is the notice of a pause.
pub async fn write_post(
    db: &mut Db,
    context: &Context,
    due: &Due,
) -> Result<(Edition, Option<Message>), DbError> {
    let edition = engine::edition(db, due).await?;
    let localizer = context.localizer(engine::lexicon(db, due).await?.into_str());
    Ok((
        edition,
        (edition == Edition::Pause).then(|| view::pause(localizer)),
    ))
}

/// Opens the lobby of a night whose post has just been claimed.
pub async fn open_lobby(db: &mut Db, context: &Context, due: &Due) -> Result<ClaimedPost, DbError> {
    let world = context.world();
    let Some(state) = engine::open(db, &world, due).await? else {
        return Ok(ClaimedPost::Skip(PostOutcome::Postponed));
    };
    // Someone has started it or called it off, so an earlier attempt got through.
    if state.progress().phase != Phase::Lobby {
        return Ok(ClaimedPost::Skip(PostOutcome::Sent));
    }
    let localizer = context.localizer(&state.header.language);
    let settings = places::settings(db, due.place).await?;
    let page = Page::read(db, &state, 0).await?;
    let mut lobby = pages::page(localizer, &settings, &state, &page, world.now).message;
    lobby.ping = due.post.settings.role.map(Ping::Role);
    Ok(ClaimedPost::Send(Box::new(lobby)))
}

async fn set_up(
    db: &mut Db,
    call: &Call,
    asked: &PostRequest,
    options: &NightOptions,
) -> HandlerResult<Message> {
    let caller = call.load(db).await?;
    let settings = MatchSettings {
        games: options.game.unwrap_or_default(),
        rounds: options.rounds.unwrap_or(DEFAULT_ROUNDS),
        seconds: options.seconds.unwrap_or(DEFAULT_SECONDS),
        theme: options.theme.clone(),
        lexicon: caller.lexicon(),
        team_count: options.teams,
    };
    // A pack may gain words or lots, so the games are stored as they were asked for.
    let fitted = fit_to_theme(db, &caller, settings.clone()).await?;
    let done = asked
        .set_up(db, &caller, Some(options.day), settings.lexicon)
        .await?;
    let place = caller.enrol_community(db).await?;
    store::save(db, place, &settings).await?;
    Ok(view::with_format(caller.localizer, done, &fitted))
}
