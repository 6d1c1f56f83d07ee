//! `/manage daily`, and writing a day's post.
//!
//! The pause and the server's streak are worked out from its members' puzzles each time, so no guess pays
//! for them, and erasures and exclusions are counted.

use jiff::civil::Date;

use crate::{
    chat::{Message, Role},
    db::{Db, DbError, places},
    features::{
        daily::{
            store::{runs, totals},
            view::post,
        },
        schedule::{
            self,
            commands::{PostRequest, ZoneName},
            store::Due,
        },
    },
    game::{
        Lexicon,
        daily::{
            post::{Recap, is_quiet},
            puzzle::{WORDS, WordSlot},
            standings::{DailyStanding, by_words, rank_all},
        },
        schedule::{Edition, PostKind},
        standings::leaderboard::Ranking,
    },
    handler::{Call, Context, HandlerResult, options::options},
    ids::PlaceId,
};

options! {
    /// The options of `/manage daily`. They replace all that was chosen before, except for the zone.
    pub struct PostOptions {
        at: String,
        role: Option<Role>,
        language: Option<Lexicon>,
        zone: Option<ZoneName>,
    }
}

/// Sets the server's post up in this channel, or ends it wherever it is.
pub async fn manage_daily(call: Call, options: PostOptions) -> HandlerResult {
    let Some(asked) = PostRequest::read(&call, &options.at, options.zone.as_ref(), options.role)?
    else {
        return schedule::commands::end(&call, PostKind::Daily).await;
    };
    let done = call.write((asked, options.language), |db, call, (asked, lexicon)| {
        Box::pin(async move {
            let caller = call.load(db).await?;
            let lexicon = lexicon.unwrap_or(caller.lexicon());
            asked.set_up(db, &caller, None, lexicon).await
        })
    });
    Ok(schedule::commands::confirm(
        &call,
        PostKind::Daily,
        done.await?,
    ))
}

/// What a server's post is today, and what it says. There is no message on the days of a pause.
pub async fn write_post(
    db: &mut Db,
    context: &Context,
    due: &Due,
) -> Result<(Edition, Option<Message>), DbError> {
    let (place, day, settings) = (due.place, due.occasion.day, due.post.settings);
    let last_played = totals::last_day_played(db, place, day).await?;
    let last_used = context.calendar.day_of(places::last_use(db, place).await?);
    let edition = due
        .post
        .edition(is_quiet(&due.post, day, last_played, last_used));
    let localizer = context.localizer(settings.lexicon.into_str());
    let message = match edition {
        Edition::Usual => {
            let recap = recap(db, context, place, day, settings.lexicon).await?;
            Some(post::puzzle(localizer, settings, &recap))
        }
        Edition::Pause => Some(post::pause(localizer, settings)),
        Edition::Nothing => None,
    };
    Ok((edition, message))
}

/// What a server's post of one day has to tell, as of now.
pub async fn recap(
    db: &mut Db,
    context: &Context,
    place: PlaceId,
    day: Date,
    lexicon: Lexicon,
) -> Result<Recap, DbError> {
    let yesterday = day.yesterday().unwrap_or(day);
    let mut words = Vec::new();
    for number in 1..=WORDS {
        let slot = WordSlot {
            day: yesterday,
            lexicon,
            number,
        };
        words.extend(runs::word(db, slot).await?);
    }
    let period = context.calendar.start_of(yesterday)..context.calendar.start_of(day);
    let standings = totals::daily_standings(db, place, period, day).await?;
    let days_played = totals::days_played(db, place, yesterday).await?;
    Ok(Recap {
        day,
        finishers: finishers(db, context, place, day).await?,
        yesterday,
        words,
        players: standings.len(),
        ranking: by_words(standings),
        days_played,
    })
}

/// A server's members who have finished a day's puzzle, from the best. They are those of the daily
/// leaderboard, with every language's puzzle ranked together.
async fn finishers(
    db: &mut Db,
    context: &Context,
    place: PlaceId,
    day: Date,
) -> Result<Ranking<DailyStanding>, DbError> {
    let finished = totals::finishers(db, place, day).await?;
    if finished.is_empty() {
        return Ok(Vec::new());
    }
    let period = context.calendar.start_of(day)..context.calendar.end_of(day);
    let mut standings = totals::daily_standings(db, place, period, day).await?;
    standings.retain(|it| finished.contains(&it.player));
    Ok(rank_all(standings))
}
