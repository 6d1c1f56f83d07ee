//! What a button or a form does, and its id.
//!
//! Ids stay on old messages for ever and anyone can read them: they hold no secret, and their
//! spelling never changes.

use std::{fmt, str::FromStr};

use crate::{
    game::{
        Kind, Mode,
        anagram::{self, Lexicon},
        price,
    },
    ids::{GameId, RunId, UserId},
};

/// What a button or a form does. Where both exist, the button opens the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Guess.
    Guess(GameId),
    /// Spend a try on a hint.
    Hint(GameId),
    /// See the letters in another order.
    Shuffle(GameId),
    /// See one's own board.
    Status(GameId),
    /// Stop the game.
    Stop(GameId),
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
    /// Show a page of a leaderboard that this member opened.
    Page(LeaderboardQuery, UserId),
    /// Post a member's statistics.
    ShareStats(UserId),
    /// Go ahead with something that cannot be undone.
    Confirm(Confirmation),
    /// Do not.
    Cancel,
}

/// The settings of a game about to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Which game.
    pub kind: Kind,
    /// Together or as a race.
    pub mode: Mode,
    /// The tries, if limited.
    pub max_tries: Option<u32>,
    /// The highest price. An anagram ignores it.
    pub upto: u32,
    /// The opponent in a duel.
    pub opponent: Option<UserId>,
}

/// One page of one leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaderboardQuery {
    /// Which games.
    pub subject: Subject,
    /// Over what time.
    pub period: Period,
    /// A past season to show instead of the current one.
    pub season: Option<u32>,
    /// In what order.
    pub sort: Sort,
    /// From where.
    pub scope: Scope,
    /// The page, from 0.
    pub page: usize,
}

/// A pending confirmation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Confirmation {
    /// What it confirms.
    pub action: DestructiveAction,
    /// Who opened it.
    pub owner: UserId,
    /// The server or conversation where they did.
    pub community: u64,
    /// When, in Unix seconds.
    pub asked_at: i64,
    /// The season that was running, so that one confirmation ends one season.
    pub season: u32,
}

macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $(#[doc = concat!("`", $word, "`.")] $variant),* }

        impl $name {
            /// The words for it, in commands and in ids.
            pub const NAMES: &[&str] = &[$($word),*];

            /// Its word.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The value with this word.
            pub fn named(word: &str) -> Option<Self> {
                match word { $($word => Some(Self::$variant),)* _ => None }
            }
        }
    )*};
}

choices! {
    /// The games that a leaderboard covers.
    Subject { Both = "both", Anagram = "anagram", Prix = "prix", Daily = "daily" }
    /// The time that a leaderboard covers.
    Period { Today = "today", Week = "week", Month = "month", Season = "season", All = "all" }
    /// The order of a leaderboard.
    Sort { Wins = "wins", Tries = "tries" }
    /// The channels that a leaderboard covers.
    Scope { Server = "server", Channel = "channel" }
    /// Something that needs a confirmation.
    DestructiveAction { Season = "season", Erase = "erase", Forget = "forget" }
}

impl Action {
    /// Reads an id. A form's id ends in `~` and a number that only makes it unique.
    pub fn read(id: &str) -> Option<Self> {
        let parts: Vec<&str> = id.split('~').next()?.split(':').collect();
        Some(match parts[..] {
            ["guess", game] => Self::Guess(game.parse().ok()?),
            ["hint", game] => Self::Hint(game.parse().ok()?),
            ["shuffle", game] => Self::Shuffle(game.parse().ok()?),
            ["status", game] => Self::Status(game.parse().ok()?),
            ["stop", game] => Self::Stop(game.parse().ok()?),
            ["again", game] => Self::Again(game.parse().ok()?),
            ["review", game] => Self::Review(game.parse().ok()?),
            ["share-review", game] => Self::ShareReview(game.parse().ok()?),
            ["set", ref setup @ ..] => Self::Set(Setup::read(setup)?),
            ["use-draft", ref setup @ ..] => Self::UseDraft(Setup::read(setup)?),
            ["keep-draft"] => Self::KeepDraft,
            ["daily", lexicon] => Self::Daily(Lexicon::of(lexicon)),
            ["share-daily", run] => Self::ShareDaily(run.parse().ok()?),
            ["page", subject, period, season, sort, scope, page, owner] => {
                let query = LeaderboardQuery {
                    subject: Subject::named(subject)?,
                    period: Period::named(period)?,
                    season: optional(season)?,
                    sort: Sort::named(sort)?,
                    scope: Scope::named(scope)?,
                    page: page.parse().ok()?,
                };
                Self::Page(query, owner.parse().ok()?)
            }
            ["share-stats", user] => Self::ShareStats(user.parse().ok()?),
            ["confirm", action, owner, community, asked_at, season] => {
                Self::Confirm(Confirmation {
                    action: DestructiveAction::named(action)?,
                    owner: owner.parse().ok()?,
                    community: community.parse().ok()?,
                    asked_at: asked_at.parse().ok()?,
                    season: season.parse().ok()?,
                })
            }
            ["cancel"] => Self::Cancel,
            _ => return None,
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guess(game) => write!(f, "guess:{game}"),
            Self::Hint(game) => write!(f, "hint:{game}"),
            Self::Shuffle(game) => write!(f, "shuffle:{game}"),
            Self::Status(game) => write!(f, "status:{game}"),
            Self::Stop(game) => write!(f, "stop:{game}"),
            Self::Again(game) => write!(f, "again:{game}"),
            Self::Review(game) => write!(f, "review:{game}"),
            Self::ShareReview(game) => write!(f, "share-review:{game}"),
            Self::Set(setup) => write!(f, "set:{setup}"),
            Self::UseDraft(setup) => write!(f, "use-draft:{setup}"),
            Self::KeepDraft => write!(f, "keep-draft"),
            Self::Daily(lexicon) => write!(f, "daily:{}", lexicon.code()),
            Self::ShareDaily(run) => write!(f, "share-daily:{run}"),
            Self::Page(
                LeaderboardQuery {
                    subject,
                    period,
                    season,
                    sort,
                    scope,
                    page,
                },
                owner,
            ) => {
                let (subject, period, season) = (subject.name(), period.name(), or_blank(*season));
                write!(
                    f,
                    "page:{subject}:{period}:{season}:{}:{}:{page}:{owner}",
                    sort.name(),
                    scope.name()
                )
            }
            Self::ShareStats(user) => write!(f, "share-stats:{user}"),
            Self::Confirm(Confirmation {
                action,
                owner,
                community,
                asked_at,
                season,
            }) => {
                write!(
                    f,
                    "confirm:{}:{owner}:{community}:{asked_at}:{season}",
                    action.name()
                )
            }
            Self::Cancel => write!(f, "cancel"),
        }
    }
}

impl Setup {
    /// An id comes back from a client, so its settings are checked again.
    fn read(parts: &[&str]) -> Option<Self> {
        let [kind, mode, max_tries, upto, opponent] = *parts else {
            return None;
        };
        let setup = Self {
            kind: Kind::named(kind)?,
            mode: Mode::named(mode).filter(|mode| *mode != Mode::Daily)?,
            max_tries: optional(max_tries)?,
            upto: upto
                .parse()
                .ok()
                .filter(|upto| price::UPTO.contains(upto))?,
            opponent: optional(opponent)?,
        };
        let has_valid_tries = match setup.kind {
            Kind::Anagram => setup
                .max_tries
                .is_some_and(|max| anagram::TRIES.contains(&max)),
            Kind::Prix => setup
                .max_tries
                .is_none_or(|max| price::TRIES.contains(&max)),
        };
        has_valid_tries.then_some(setup)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, mode) = (self.kind.name(), self.mode.name());
        write!(
            f,
            "{kind}:{mode}:{}:{}:{}",
            or_blank(self.max_tries),
            self.upto,
            or_blank(self.opponent)
        )
    }
}

fn optional<T: FromStr>(part: &str) -> Option<Option<T>> {
    if part.is_empty() {
        Some(None)
    } else {
        part.parse().ok().map(Some)
    }
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
