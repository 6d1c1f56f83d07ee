//! Every way of saying no. A refusal has changed nothing, and the router words it privately.

use super::permission::Permission;
use crate::{
    game::{
        Foul, Game, Kind, SetupFoul, Team, Theme, ThemeFoul,
        daily::puzzle::DailyFoul,
        matches::{Match, MatchFoul},
        prices::money::NumberError,
        quiz::rules::QuizFoul,
        roles::RoleFault,
        themes::theme::{PackFoul, PackName},
    },
    ids::{MatchId, RoleId},
};
use std::sync::Arc;

/// Why a request is turned down. One that is about a game shares that game, and does not copy it.
#[derive(Debug)]
pub enum Refusal {
    /// The rules refuse this in this game.
    Foul(Foul, Arc<Game>),
    /// The rules refuse to start this game.
    Setup(SetupFoul),
    /// Nothing can be drawn from the theme that was asked for. These are on offer.
    Theme(ThemeFoul, Vec<Theme>),
    /// A pack cannot be made.
    Pack(PackFoul),
    /// Another moderator saved `theirs` while this one was typing `own`, which is given back.
    PackOvertaken {
        name: PackName,
        theirs: String,
        own: String,
    },
    /// A match refuses this. It is named unless it is settled, because even a refused press lets the
    /// bot carry it on.
    Match(MatchFoul, Option<MatchId>),
    /// Only the hosts of this match may do that: the moderators, and its starter, whose name this is.
    NotAHost(MatchId, Option<String>),
    /// The daily puzzle refuses this.
    Daily(DailyFoul),
    /// A quiz refuses this.
    Quiz(QuizFoul),
    /// No game of this kind has been played here.
    NeverPlayed(Kind),
    /// No game of this kind is live here, and this was the last.
    NoneLive(Arc<Game>),
    /// The guess was right, but this game had already ended.
    TooLate(Arc<Game>),
    /// This game is live, so no other can start. The member belongs to this team in it.
    AlreadyLive(Arc<Game>, Team),
    /// No game of this kind has finished here.
    NothingToReview,
    /// A button's game is not here.
    GameGone,
    /// The member erased their data during this game.
    LeftGame,
    /// The word kept from a DM has expired or been used.
    NoDraft,
    /// The bot does not know this command, button or form.
    Unknown,
    /// This option is missing, or outside what its command takes.
    BadOption(&'static str),
    /// The member named is a bot.
    BotsDoNotPlay,
    /// Some text is not a number.
    Number(NumberError),
    /// A field is longer than this, which is all that its form allows.
    TooLong(u16),
    /// The member is excluded here.
    Excluded,
    /// This works in servers only.
    ServersOnly,
    /// This needs Manage Server or Manage Messages.
    NotAModerator,
    /// This needs Manage Server.
    NotAManager,
    /// The bot lacks these permissions in this channel.
    BotLacks(Vec<Permission>),
    /// The host has not set `CHAT_GUESSES`.
    ChatNotAllowed,
    /// The host has set `CHAT_GUESSES`, but Discord does not let the bot read messages.
    ChatUnreadable,
    /// Typed guesses are turned on one channel at a time.
    ChatEverywhere,
    /// Some text is not a time of day.
    NotATime,
    /// A time of day has more after it, such as a zone.
    MoreThanATime,
    /// Some text is not the name of a time zone.
    NotAZone,
    /// This role cannot be pinged.
    RoleNotMentionable(RoleId),
    /// The role to ping is @everyone.
    PingsEveryone,
    /// This role cannot be given to champions.
    ChampionRole(RoleFault, RoleId),
    /// The confirmation is someone else's, or from elsewhere.
    NotYourConfirmation,
    /// The confirmation is too old, or already acted on.
    StaleConfirmation,
    /// In a DM, a member sees only their own statistics.
    OthersStatsInDm,
    /// The member whose statistics would be shared has not played here.
    NothingToShare,
    /// The same thing has already been shared in this channel.
    AlreadyShared,
    /// The simulation is past its budget, which allows this many games.
    OverBudget(u32),
    /// Too much work is waiting.
    Crowded,
    /// The member is already waiting for a report or some heavy work.
    OneAtATime,
    /// The member is sending too fast.
    SlowDown,
}

impl Refusal {
    /// Turns a foul in a game into its refusal, for `map_err`.
    pub fn in_game(game: &Arc<Game>) -> impl Fn(Foul) -> Self {
        |foul| Self::Foul(foul, Arc::clone(game))
    }

    /// Turns a foul in a match into its refusal, for `map_err`.
    pub fn in_match(state: &Match) -> impl Fn(MatchFoul) -> Self + Copy + use<> {
        let id = (!state.is_settled()).then_some(state.header.id);
        move |foul| Self::Match(foul, id)
    }
}
