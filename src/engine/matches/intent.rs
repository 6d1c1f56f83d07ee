//! What a member wants in a match, and what comes of it.

use jiff::Timestamp;

use crate::{
    chat::Refusal,
    db::Db,
    game::{
        Puzzle,
        matches::{Match, Tries},
        prices::money::Money,
        themes::deck::DeckCard,
    },
    handler::{Call, Caller, HandlerResult},
    ids::MatchId,
    store::matches::match_row,
};

/// What a member wants in a match.
#[derive(Debug)]
pub enum MatchIntent {
    /// Bring a secret to its lobby.
    Bring(DeckCard),
    /// Leave the lobby.
    Start,
    /// End it early.
    Stop,
    /// Guess a round's word, or estimate its lot.
    Answer {
        round: u32,
        typed: String,
        /// When the answer reached the bot, which may be well before it reaches the database.
        sent_at: Timestamp,
    },
}

/// What came of an intent.
#[derive(Debug)]
pub enum MatchEvent {
    /// This secret waits in the lobby, perhaps in place of the member's earlier one.
    Brought {
        puzzle: Puzzle,
        is_replacement: bool,
    },
    /// The first round is due.
    Started,
    /// The match has ended.
    Stopped,
    /// The member has guessed. If they found the word, they have this place among its finders.
    Guessed { tries: Tries, place: Option<usize> },
    /// The member has made this estimate.
    Estimated(Money),
}

/// Reads a match and the member at it. A match is found only in its own channel.
pub async fn load_for<'a>(
    db: &mut Db,
    call: &'a Call,
    id: MatchId,
) -> HandlerResult<(Match, Caller<'a>)> {
    let caller = call.load(db).await?;
    let is_here = |state: &Match| {
        Some(state.header.place) == caller.community.place
            && state.header.channel == caller.channel.id
    };
    let state = match_row::load(db, id).await?.filter(is_here);
    Ok((state.ok_or(Refusal::GameGone)?, caller))
}

/// Refuses a member who erased their data during a match, and so would get their tries back or guess
/// their own secret.
pub async fn check_has_not_left(
    db: &mut Db,
    state: &Match,
    caller: &Caller<'_>,
) -> HandlerResult<()> {
    if match_row::has_left(db, state.header.id, &caller.account).await? {
        return Err(Refusal::LeftGame.into());
    }
    Ok(())
}
