//! What `/manage daily` and `/manage night` have in common: reading when to post, and setting that up.

use super::{store, view};
use crate::{
    chat::{Message, OptionKind, Refusal, Response, Role, Suggestion, Value},
    db::Db,
    game::typed_text::comparable,
    game::{
        Calendar, Lexicon, TimeOfDay,
        schedule::{DayOfWeek, PostKind, PostSettings, PostStatus, ScheduledPost},
        zones,
    },
    handler::{
        Call, Caller, HandlerResult, log_moderation,
        options::{Choice, OptionValue},
    },
    ids::RoleId,
    languages::Keywords,
    ui::confirmation,
};

/// What was typed in a `zone` option.
pub struct ZoneName(String);

impl OptionValue for ZoneName {
    const KIND: OptionKind = OptionKind::Zone;

    fn read(given: Option<&Value>) -> Option<Self> {
        given?.as_text().map(|text| Self(text.to_owned()))
    }
}

impl Choice for DayOfWeek {}

/// When a post is to go out and whom it pings, once that is checked.
pub struct PostRequest {
    time: TimeOfDay,
    zone: Option<Calendar>,
    role: Option<RoleId>,
}

impl PostRequest {
    /// Reads a command's options, and checks that the bot may post in its channel. `None` if the post is
    /// to end.
    pub fn read(
        call: &Call,
        at: &str,
        zone: Option<&ZoneName>,
        role: Option<Role>,
    ) -> Result<Option<Self>, Refusal> {
        if Keywords::Off.has(&comparable(at)) {
            return Ok(None);
        }
        let time = match TimeOfDay::read(at) {
            Some(time) => time,
            None if TimeOfDay::has_a_zone(at) => return Err(Refusal::MoreThanATime),
            None => return Err(Refusal::NotATime),
        };
        let zone = zone
            .map(|name| zones::read(&name.0).ok_or(Refusal::NotAZone))
            .transpose()?;
        let role = role.map(|role| pingable(call, role)).transpose()?;
        let missing = call.request.bot_rights.missing_to_post();
        if !missing.is_empty() {
            return Err(Refusal::BotLacks(missing));
        }
        Ok(Some(Self { time, zone, role }))
    }

    /// Sets the server's post up in the caller's channel, in place of any other of its kind, and says so.
    pub async fn set_up(
        &self,
        db: &mut Db,
        caller: &Caller<'_>,
        weekday: Option<DayOfWeek>,
        lexicon: Lexicon,
    ) -> HandlerResult<Message> {
        let settings = PostSettings {
            channel: caller.channel.id,
            weekday,
            time: self.time,
            role: self.role,
            lexicon,
        };
        let world = &caller.world;
        let place = caller.enrol_community(db).await?;
        if let Some(zone) = &self.zone {
            store::save_zone(db, place, zone).await?;
        }
        let clocks = store::clocks(db, Some(place), world.calendar).await?;
        let earlier = store::of_place(db, Some(place), settings.kind()).await?;
        let post = ScheduledPost::new(settings, earlier, &clocks, world.now);
        store::save(db, place, &post).await?;

        let replaced = earlier
            .filter(ScheduledPost::is_active)
            .map(|it| it.settings);
        let mut lines = view::set_up(caller.localizer, &post, replaced, &clocks, world.now);
        lines.extend(
            self.zone
                .as_ref()
                .map(|zone| view::zone_kept(caller.localizer, zone)),
        );
        Ok(Message::private(lines.join("\n")))
    }
}

/// Logs that a post has been set up, and gives the answer that says so.
pub fn confirm(call: &Call, kind: PostKind, done: Message) -> Response {
    let channel = call.request.channel.id.0;
    log_moderation!(call, channel, "{} post set up", kind.into_str());
    let channel_kind = call.request.bot_rights.channel_kind;
    confirmation::with_thread_note(call.localizer(), channel_kind, done).into()
}

/// Ends a server's post, wherever it is.
pub async fn end(call: &Call, kind: PostKind) -> HandlerResult {
    let turned_off = call.write(kind, |db, call, &kind| Box::pin(turn_off(db, call, kind)));
    if turned_off.await? {
        log_moderation!(call, "{} post ended", kind.into_str());
    }
    Ok(view::ended(call.localizer(), kind).into())
}

/// The zones whose name matches what has been typed. Before that, the server's own comes first.
pub async fn suggest_zones(call: &Call, typed: &str) -> HandlerResult {
    let mut names = zones::matching(typed);
    if typed.trim().is_empty() {
        let mut db = call.lookup().await?;
        let place = call.load(&mut db).await?.community.place;
        let own = store::clocks(&mut db, place, &call.context.calendar)
            .await?
            .server;
        names.retain(|name| name != own.zone_name());
        names.insert(0, own.zone_name().to_owned());
    }
    let suggestion = |name: String| Suggestion {
        label: name.clone(),
        value: name,
    };
    let suggestions = names.into_iter().take(Suggestion::MOST).map(suggestion);
    Ok(Response::Suggestions(suggestions.collect()))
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

/// Returns whether that is a change.
async fn turn_off(db: &mut Db, call: &Call, kind: PostKind) -> HandlerResult<bool> {
    let place = call.load(db).await?.community.place;
    let Some((place, post)) = place.zip(store::of_place(db, place, kind).await?) else {
        return Ok(false);
    };
    let status = PostStatus::Off;
    store::save(db, place, &ScheduledPost { status, ..post }).await?;
    Ok(post.status != status)
}
