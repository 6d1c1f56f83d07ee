//! What a button or a form does.

use strum::{EnumDiscriminants, EnumString, IntoStaticStr};

use crate::{
    game::{
        Disclosure, Kind, Lexicon, Setup, standings::leaderboard::LeaderboardQuery,
        themes::theme::PackName,
    },
    ids::{CommunityId, GameId, MatchId, PackId, RunId, UserId},
};

/// What a button or a form does. Where both exist, the button opens the form.
///
/// A variant's name starts its id, and ids stay on old messages for ever. So a variant that is
/// renamed must keep its old name with `strum(serialize)`.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(
    name(ActionName),
    derive(EnumString, IntoStaticStr),
    strum(serialize_all = "kebab-case", const_into_str)
)]
pub enum Action {
    /// Start a drawn game with the usual settings.
    Start(Kind),
    /// Read the small print of the help.
    Rules,
    /// Make a guess.
    Guess(GameId),
    /// Spend a try on a hint.
    Hint(GameId),
    /// See the letters in another order.
    Shuffle(GameId),
    /// See one's own board.
    Status(GameId),
    /// Stop the game.
    Stop(GameId),
    /// Stop another member's secret as a moderator, who has said what becomes of it.
    Moderate(GameId, Disclosure),
    /// Play again with this game's settings.
    Again(GameId),
    /// Review a finished game.
    Review(GameId),
    /// Post that review.
    ShareReview(GameId),
    /// Type a secret and start a game with it.
    Set(Setup),
    /// Start a game with the word kept from a DM.
    UseDraft(Setup),
    /// Keep a word typed in a DM.
    KeepDraft,
    /// Open today's puzzle.
    Daily(Lexicon),
    /// Post a finished puzzle's grid.
    ShareDaily(RunId),
    /// Give up a daily word, and go on to the next.
    GiveUp(GameId),
    /// Show a page of a leaderboard that this member opened.
    Page(LeaderboardQuery, UserId),
    /// Post a member's statistics.
    ShareStats(UserId),
    /// Do something in a match.
    Match(MatchButton),
    /// Write a pack, which may not exist yet.
    Pack(PackName),
    /// Go ahead with something that cannot be undone.
    Confirm(Confirmation),
    /// Call that off.
    Cancel,
}

/// A button of a match, or the form that it opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchButton {
    /// What it does.
    pub action: MatchAction,
    /// The match.
    pub id: MatchId,
    /// The match's page that it is on, which for a round is its number. On the table of points, it
    /// is the part of that table to show.
    pub page: u32,
}

/// What a button of a match does. As for [`Action`], its name stays on old messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum MatchAction {
    /// Bring a word to the lobby.
    BringWord,
    /// Bring a lot to the lobby.
    BringLot,
    /// Leave the lobby.
    Start,
    /// End the match early.
    Stop,
    /// Guess a round's word.
    Guess,
    /// Estimate a round's lot.
    Estimate,
    /// See every player's points by round.
    Points,
    /// See another part of that table.
    MorePoints,
    /// Open a lobby with this match's settings.
    Again,
}

/// Something that cannot be undone, and so needs a confirmation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DestructiveAction {
    /// Ending a server's season.
    Season,
    /// Erasing a server's data.
    Erase,
    /// Deleting one's own data.
    Forget,
    /// Deleting a pack.
    DeletePack(PackId),
}

/// A pending confirmation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Confirmation {
    /// What it confirms.
    pub action: DestructiveAction,
    /// The member who opened it.
    pub owner: UserId,
    /// The server or conversation where they did.
    pub community: CommunityId,
    /// The time at which they did, in Unix seconds.
    pub asked_at: i64,
    /// The season that was running, so that one confirmation ends one season.
    pub season: u32,
}
