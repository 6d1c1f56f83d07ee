//! Opening a night's lobby. Its match is stored with the claim on its post, so that its buttons work as
//! soon as they are seen, and so that a second attempt sends the same lobby.

use super::store;
use crate::{
    db::{Db, DbError, places},
    features::{
        matches::{engine::ending, store::match_row},
        schedule::{engine::PostOutcome, store::Due},
        themes,
    },
    game::{
        Lexicon,
        matches::{Match, MatchHeader, MatchSettings, Night},
        schedule::Edition,
    },
    handler::World,
    ids::{MatchId, MessageId},
};

/// After this many nights to which nobody came, the next is not posted.
pub const QUIET_WEEKS: u32 = 3;

/// What a night's post is this week.
pub async fn edition(db: &mut Db, due: &Due) -> Result<Edition, DbError> {
    let is_quiet = store::nights_with_nobody(db, due).await? >= QUIET_WEEKS;
    Ok(due.post.edition(is_quiet))
}

/// The language of a night: the server's, or else that of the moderator who set it up.
pub async fn lexicon(db: &mut Db, due: &Due) -> Result<Lexicon, DbError> {
    let settings = places::settings(db, due.place).await?;
    let chosen = settings.public_language(None).map(Lexicon::of_language);
    Ok(chosen.unwrap_or(due.post.settings.lexicon))
}

/// A night's match, which is opened unless an earlier attempt has done so. `None` while its channel has
/// another match.
pub async fn open(db: &mut Db, world: &World<'_>, due: &Due) -> Result<Option<Match>, DbError> {
    if let Some(id) = store::match_of(db, due).await? {
        return match_row::load(db, id).await;
    }
    let (place, post) = (due.place, due.post.settings);
    match match_row::live_in(db, Some(place), post.channel).await? {
        Some(mut last) if last.is_expired(world.now) => ending::expire(db, &mut last).await?,
        Some(_) => return Ok(None),
        None => {}
    }
    let settings = todays_settings(db, world, due).await?;
    let header = MatchHeader {
        id: MatchId(0),
        place,
        channel: post.channel,
        starter: None,
        night: Some(Night {
            day: due.occasion.day,
            role: post.role,
            message: None,
        }),
        starter_name: None,
        language: settings.lexicon.into_str().to_owned(),
        settings,
        is_alone: false,
        is_moderated: true,
        opened_at: world.now,
    };
    match_row::insert(db, header).await.map(Some)
}

/// Stores what came of a night's post. A lobby that is known not to be out must not hold its channel.
pub async fn settle(
    db: &mut Db,
    due: &Due,
    outcome: PostOutcome,
    message: Option<MessageId>,
) -> Result<(), DbError> {
    let Some(id) = store::match_of(db, due).await? else {
        return Ok(());
    };
    match outcome {
        PostOutcome::Sent => store::save_message(db, id, message).await,
        _ if outcome.leaves_in_doubt(due) => Ok(()),
        _ => store::discard_lobby(db, id).await,
    }
}

/// A night whose pack has since been deleted or emptied is played with no theme.
async fn todays_settings(
    db: &mut Db,
    world: &World<'_>,
    due: &Due,
) -> Result<MatchSettings, DbError> {
    let lexicon = lexicon(db, due).await?;
    let mut settings = store::settings(db, due.place, lexicon).await?;
    let Some(theme) = settings.theme.take() else {
        return Ok(settings);
    };
    let deck = themes::engine::deck(db, world, Some(due.place), &theme, lexicon).await?;
    let fitted = deck.and_then(|deck| settings.fitted_to(deck).ok());
    Ok(fitted.unwrap_or(settings))
}
