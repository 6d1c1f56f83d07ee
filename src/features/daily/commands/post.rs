//! `/manage daily`, and the posts that are due. Whoever can send one writes it, claims it, sends it and
//! settles it.
//!
//! The claim comes before the post, so that a second process leaves it alone. If the process dies
//! in between, the post is sent again only while Discord still knows it by its nonce.
//!
//! What is due is found on today's clocks, so a change of zone or of daylight saving needs no stored
//! time, and missed days are never owed. The pause and the server's streak are worked out from its
//! members' puzzles each time, so no guess pays for them, and erasures and exclusions are counted.

use std::{sync::Arc, time::Duration};

use jiff::{SignedDuration, civil::Date};

use crate::{
    chat::{Message, Refusal, Role},
    db::{Db, DbError, Ticket, places},
    features::daily::{
        store::{
            posts::{self, Settlement},
            runs, totals,
        },
        view::post,
    },
    game::{
        Lexicon, TimeOfDay,
        daily::{
            post::{DailyPost, Edition, PostSettings, PostStatus, Recap},
            puzzle::{WORDS, WordSlot},
            standings::by_words,
        },
    },
    handler::{Call, Context, HandlerResult, log_moderation, options::options},
    ids::{ChannelId, PlaceId, RoleId},
    ui::confirmation,
};

/// How long a post is left to the process that claimed it, and how long one that failed waits. It is
/// under a minute, so that the next minute's round finds it.
const RETRY_AFTER: SignedDuration = SignedDuration::from_secs(50);
/// Discord remembers a nonce for "a few minutes".
const NONCE_LIFE: SignedDuration = SignedDuration::from_mins(3);
/// How many due posts are listed at once. They take 20 seconds to send, so an urgent one is soon seen.
const BATCH: u32 = 300;
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);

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

/// A server's post for today, written but not yet claimed.
pub struct DuePost {
    place: PlaceId,
    post: DailyPost,
    day: Date,
    edition: Edition,
    /// What to send. There is nothing on the days of a pause.
    pub message: Option<Message>,
}

/// What came of a post that was claimed. Its name goes to the metrics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum PostOutcome {
    /// Discord has it.
    Sent,
    /// There was nothing to send.
    Paused,
    /// Discord could not take it now, so it is tried again until the day ends.
    Postponed,
    /// Discord will not take today's post.
    Refused,
    /// Its channel has been deleted.
    ChannelGone,
    /// The bot may no longer post there.
    Forbidden,
}

/// Some of the servers whose post is due, the most urgent first.
pub async fn due_posts(context: &Context) -> Result<Vec<PlaceId>, DbError> {
    let mut db = context.database.report().await?;
    posts::due(&mut db, &context.calendar, context.now(), BATCH).await
}

impl DuePost {
    /// Writes a server's post, if it is still due. That reads all of its members, so it is done
    /// outside the writer.
    pub async fn write(context: &Context, place: PlaceId) -> Result<Option<Self>, DbError> {
        let mut db = context.database.report().await?;
        let (calendar, now) = (&context.calendar, context.now());
        let Some(post) = posts::due_at(&mut db, place, calendar, now).await? else {
            return Ok(None);
        };
        let day = calendar.day_of(now);
        let last_played = totals::last_day_played(&mut db, place, day).await?;
        let last_used = calendar.day_of(places::last_use(&mut db, place).await?);
        let edition = post.edition(day, last_played, last_used);
        let settings = post.settings;
        let localizer = context.localizer(settings.lexicon.into_str());
        let message = match edition {
            Edition::Puzzle => {
                let recap = recap(&mut db, context, place, day, settings.lexicon).await?;
                Some(post::puzzle(localizer, settings, &recap))
            }
            Edition::Pause => Some(post::pause(localizer, settings)),
            Edition::Nothing => None,
        };
        Ok(Some(Self {
            place,
            post,
            day,
            edition,
            message,
        }))
    }

    /// The channel in which the post goes out.
    pub fn channel(&self) -> ChannelId {
        self.post.settings.channel
    }

    /// What tells it from every other post, in the 25 characters that Discord allows.
    pub fn nonce(&self) -> String {
        format!("{}/{}", self.day, self.place)
    }

    /// Takes it for this process to send. False if another has, or if it is no longer what is due.
    pub async fn claim(&self, context: &Arc<Context>) -> Result<bool, DbError> {
        let Self {
            place, post, day, ..
        } = *self;
        let ticket = Ticket::within(WRITE_TIMEOUT);
        let claimed = context
            .database
            .write(ticket, Arc::clone(context), move |db, context| {
                Box::pin(claim(db, context, place, (post, day)))
            });
        claimed.await
    }

    /// Stores what came of it.
    pub async fn settle(&self, context: &Context, outcome: PostOutcome) -> Result<(), DbError> {
        let Self { place, day, .. } = *self;
        let settlement = self.settlement(context, outcome);
        let settled = context.database.write(
            Ticket::within(WRITE_TIMEOUT),
            settlement,
            move |db, settlement| Box::pin(posts::settle(db, place, day, settlement)),
        );
        settled.await
    }

    fn settlement(&self, context: &Context, outcome: PostOutcome) -> Settlement {
        let status = match outcome {
            PostOutcome::Sent if self.edition == Edition::Puzzle => PostStatus::On,
            PostOutcome::Sent | PostOutcome::Paused => PostStatus::Paused,
            PostOutcome::Postponed | PostOutcome::Refused => self.post.status,
            PostOutcome::ChannelGone => PostStatus::ChannelGone,
            PostOutcome::Forbidden => PostStatus::Forbidden,
        };
        // A day that has had no post may still get one, if a moderator sets it up again.
        let last_day = match outcome {
            PostOutcome::Sent => Some(self.day),
            _ => self.post.last_day.filter(|last| *last < self.day),
        };
        let rest_of_day = context.now() + RETRY_AFTER..context.calendar.end_of(self.day);
        Settlement {
            status,
            last_day,
            retry: (outcome == PostOutcome::Postponed).then_some(rest_of_day),
        }
    }
}

async fn claim(
    db: &mut Db,
    context: &Context,
    place: PlaceId,
    (post, day): (DailyPost, Date),
) -> Result<bool, DbError> {
    let (calendar, now) = (&context.calendar, context.now());
    let due = posts::due_at(db, place, calendar, now).await?;
    if due != Some(post) || calendar.day_of(now) != day {
        return Ok(false);
    }
    posts::claim(db, place, day, now + RETRY_AFTER..now + NONCE_LIFE).await?;
    Ok(true)
}

async fn recap(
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
        yesterday,
        words,
        players: standings.len(),
        ranking: by_words(standings),
        days_played,
    })
}
