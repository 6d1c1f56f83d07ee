//! What a button or a form does, and how that is written as its id: its name, then its values, joined
//! by `:`.
//!
//! Anyone can read an id, so it holds no secret. It comes back from a client, so it is checked again.

use std::{fmt, str::FromStr};

use strum::{EnumDiscriminants, EnumString, IntoStaticStr};

use crate::{
    game::{
        Disclosure, Kind, Lexicon, Setup,
        matches::MatchTeam,
        standings::leaderboard::LeaderboardQuery,
        themes::{
            list::reading::Reading,
            theme::{PackName, PackVersion},
        },
        words::word::Word,
    },
    ids::{CommunityId, GameId, MatchId, PackId, PlayerId, QuizId, RunId, UserId},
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
    /// Start something that a command would need options for, or a match.
    QuickStart(QuickStart),
    /// Read the small print of the help.
    Rules,
    /// Make a guess. After Shuffle, it has the order of the letters that the member is looking at.
    Guess(GameId, Option<Word>),
    /// Spend a try on a hint. It has that order too.
    Hint(GameId, Option<Word>),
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
    /// Post a finished game's review.
    ShareReview(GameId),
    /// Type a secret and start a game with it.
    Set(Setup),
    /// Start a game with the word kept from a DM.
    UseDraft(Setup),
    /// Keep a word typed in a DM.
    KeepDraft,
    /// Open today's puzzle in a language, or else in that of the server's games.
    Daily(Option<Lexicon>),
    /// Post a finished puzzle's grid.
    ShareDaily(RunId),
    /// Give up a daily word, and go on to the next.
    GiveUp(GameId),
    /// Show a page of a leaderboard that this member opened.
    Page(LeaderboardQuery, UserId),
    /// Show the top of every leaderboard, in a past season or the current one, as this member opened it.
    Overview(Option<u32>, UserId),
    /// Post a member's statistics.
    ShareStats(UserId),
    /// Do something in a match.
    Match(MatchButton),
    /// Pick a team in the lobby of a match.
    PickTeam(MatchId, MatchTeam),
    /// Drop the secret that a member has brought to a match, from this part of the panel's list.
    DropSecret(MatchId, PlayerId, u32),
    /// Do something in a quiz.
    Quiz(QuizAction, QuizId),
    /// Show a page of a quiz's results, counted from 0.
    QuizPage(QuizId, usize),
    /// Write a pack, which may not exist yet.
    Pack(PackName),
    /// Save a pack, whose form was opened on this version of it.
    SavePack(PackVersion, PackName),
    /// Answer the question about this version of a pack.
    ReadPack(PackId, PackVersion, Reading),
    /// Be asked whether to delete a pack.
    DeletePack(PackName),
    /// Go ahead with something that cannot be undone.
    Confirm(Confirmation),
    /// Call off what was about to be confirmed.
    Cancel,
}

/// What one press starts. As for [`Action`], its name stays on old messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum QuickStart {
    /// An easy game with a common word.
    EasyWord,
    /// A game with a lot from the whole catalogue.
    RealLot,
    /// The lobby of a match with the usual settings.
    Match,
}

/// A button of a match, or the form that it opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchButton {
    /// What the button does.
    pub action: MatchAction,
    /// The match.
    pub id: MatchId,
    /// The match's page that it is on, which for a round is its number. On the table of points or
    /// the list of secrets, it is the part to show.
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
    /// Open the hosts' panel.
    Manage,
    /// Show the panel again, with one part of its list of secrets.
    MoreSecrets,
    /// Stop the clock.
    Pause,
    /// Let the clock run again.
    Resume,
    /// Close the round with no points.
    Skip,
    /// Play none of the secrets that members bring.
    RefuseSecrets,
    /// Play them after all.
    AcceptSecrets,
    /// Be asked whether to end the match early.
    AskToStop,
    /// End the match early.
    Stop,
    /// Guess a round's word.
    Guess,
    /// Estimate a round's lot.
    Estimate,
    /// See every player's points by round.
    Points,
    /// See another part of the table of points.
    MorePoints,
    /// Open a lobby with this match's settings.
    Again,
}

/// What a button of a quiz does. As for [`Action`], its name stays on old messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum QuizAction {
    /// Begin it, come back to it, or once it is over practise it.
    Play,
    /// See who has played.
    Results,
    /// See its answers, once it is over.
    Answers,
    /// See how the class fared on each question.
    Report,
    /// Be asked whether to end it now.
    Close,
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
    /// Ending a quiz before its deadline.
    CloseQuiz(QuizId),
}

/// A pending confirmation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Confirmation {
    /// What is being confirmed.
    pub action: DestructiveAction,
    /// The member who was asked to confirm.
    pub owner: UserId,
    /// The server or conversation where the member was asked.
    pub community: CommunityId,
    /// When the member was asked, in Unix seconds.
    pub asked_at: i64,
    /// The season that was running, so that one confirmation ends one season.
    pub season: u32,
}

impl Action {
    /// Reads an id. A form's id ends in `~` and a number that only makes it unique.
    pub fn read(id: &str) -> Option<Self> {
        let id = match id.rsplit_once('~') {
            Some((bare, number)) if number.bytes().all(|byte| byte.is_ascii_digit()) => bare,
            _ => id,
        };
        let mut parts = Parts(id.split(':'));
        let action = match parts.value()? {
            ActionName::Start => Self::Start(parts.value()?),
            ActionName::QuickStart => Self::QuickStart(parts.value()?),
            ActionName::Rules => Self::Rules,
            ActionName::Guess => Self::Guess(parts.value()?, parts.order()?),
            ActionName::Hint => Self::Hint(parts.value()?, parts.order()?),
            ActionName::Shuffle => Self::Shuffle(parts.value()?),
            ActionName::Status => Self::Status(parts.value()?),
            ActionName::Stop => Self::Stop(parts.value()?),
            ActionName::Moderate => Self::Moderate(parts.value()?, parts.value()?),
            ActionName::Again => Self::Again(parts.value()?),
            ActionName::Review => Self::Review(parts.value()?),
            ActionName::ShareReview => Self::ShareReview(parts.value()?),
            ActionName::Set => Self::Set(parts.setup()?),
            ActionName::UseDraft => Self::UseDraft(parts.setup()?),
            ActionName::KeepDraft => Self::KeepDraft,
            ActionName::Daily => Self::Daily(parts.0.next().map(Lexicon::of_language)),
            ActionName::ShareDaily => Self::ShareDaily(parts.value()?),
            ActionName::GiveUp => Self::GiveUp(parts.value()?),
            ActionName::Page => Self::Page(parts.query()?, parts.value()?),
            ActionName::Overview => Self::Overview(parts.optional("")?, parts.value()?),
            ActionName::ShareStats => Self::ShareStats(parts.value()?),
            ActionName::Match => Self::Match(MatchButton {
                action: parts.value()?,
                id: parts.value()?,
                page: parts.value()?,
            }),
            ActionName::PickTeam => Self::PickTeam(parts.value()?, parts.value()?),
            ActionName::DropSecret => {
                Self::DropSecret(parts.value()?, parts.value()?, parts.value()?)
            }
            ActionName::Quiz => Self::Quiz(parts.value()?, parts.value()?),
            ActionName::QuizPage => Self::QuizPage(parts.value()?, parts.value()?),
            ActionName::Pack => Self::Pack(parts.pack_name()?),
            ActionName::SavePack => Self::SavePack(PackVersion(parts.value()?), parts.pack_name()?),
            ActionName::ReadPack => {
                Self::ReadPack(parts.value()?, PackVersion(parts.value()?), parts.value()?)
            }
            ActionName::DeletePack => Self::DeletePack(parts.pack_name()?),
            ActionName::Confirm => Self::Confirm(parts.confirmation()?),
            ActionName::Cancel => Self::Cancel,
        };
        let has_no_more = parts.0.next().is_none();
        has_no_more.then_some(action)
    }
}

/// The parts of an id that are still to be read.
struct Parts<'a>(std::str::Split<'a, char>);

impl Parts<'_> {
    fn value<T: FromStr>(&mut self) -> Option<T> {
        self.0.next()?.parse().ok()
    }

    /// A value that may be absent, in which case its part reads `absent`.
    fn optional<T: FromStr>(&mut self, absent: &str) -> Option<Option<T>> {
        let part = self.0.next()?;
        if part == absent {
            return Some(None);
        }
        part.parse().ok().map(Some)
    }

    /// An order of letters, which an id may end with.
    fn order(&mut self) -> Option<Option<Word>> {
        self.0
            .next()
            .map_or(Some(None), |letters| Word::restore(letters).map(Some))
    }

    fn setup(&mut self) -> Option<Setup> {
        let setup = Setup {
            kind: self.value()?,
            mode: self.value()?,
            max_tries: self.optional("")?,
            upto: self.value()?,
            opponent: self.optional("")?,
        };
        setup.is_within_bounds().then_some(setup)
    }

    fn query(&mut self) -> Option<LeaderboardQuery> {
        Some(LeaderboardQuery {
            subject: self.optional(LeaderboardQuery::EVERY_KIND)?,
            period: self.value()?,
            season: self.optional("")?,
            sort: self.value()?,
            scope: self.value()?,
            page: self.value()?,
        })
    }

    /// A name may hold any character, so it takes the rest of the id. A last `:` keeps its end from
    /// being read as a form's number.
    fn pack_name(&mut self) -> Option<PackName> {
        let rest = Vec::from_iter(&mut self.0).join(":");
        rest.strip_suffix(':').map(PackName::new)
    }

    fn destructive_action(&mut self) -> Option<DestructiveAction> {
        Some(match self.0.next()? {
            "season" => DestructiveAction::Season,
            "erase" => DestructiveAction::Erase,
            "forget" => DestructiveAction::Forget,
            "pack" => DestructiveAction::DeletePack(self.value()?),
            "quiz" => DestructiveAction::CloseQuiz(self.value()?),
            _ => return None,
        })
    }

    fn confirmation(&mut self) -> Option<Confirmation> {
        Some(Confirmation {
            action: self.destructive_action()?,
            owner: self.value()?,
            community: self.value()?,
            asked_at: self.value()?,
            season: self.value()?,
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(ActionName::from(self).into_str())?;
        match self {
            Self::Guess(game, Some(order)) | Self::Hint(game, Some(order)) => {
                write!(f, ":{game}:{}", order.as_str())
            }
            Self::Guess(game, None)
            | Self::Hint(game, None)
            | Self::Shuffle(game)
            | Self::Status(game)
            | Self::Stop(game)
            | Self::GiveUp(game)
            | Self::Again(game)
            | Self::Review(game)
            | Self::ShareReview(game) => write!(f, ":{game}"),
            Self::Moderate(game, disclosure) => write!(f, ":{game}:{}", disclosure.into_str()),
            Self::Set(setup) | Self::UseDraft(setup) => {
                let kind = setup.kind.into_str();
                let mode = setup.mode.into_str();
                let max_tries = or_blank(setup.max_tries);
                let opponent = or_blank(setup.opponent);
                write!(f, ":{kind}:{mode}:{max_tries}:{}:{opponent}", setup.upto)
            }
            Self::Daily(Some(lexicon)) => write!(f, ":{}", lexicon.into_str()),
            Self::ShareDaily(run) => write!(f, ":{run}"),
            Self::Page(query, owner) => {
                let subject = query.subject_name();
                let period = query.period.into_str();
                let season = or_blank(query.season);
                let sort = query.sort.into_str();
                let scope = query.scope.into_str();
                let page = query.page;
                write!(
                    f,
                    ":{subject}:{period}:{season}:{sort}:{scope}:{page}:{owner}"
                )
            }
            Self::Match(MatchButton { action, id, page }) => {
                write!(f, ":{}:{id}:{page}", action.into_str())
            }
            Self::PickTeam(id, team) => write!(f, ":{id}:{}", team.into_str()),
            Self::DropSecret(id, bringer, part) => write!(f, ":{id}:{bringer}:{part}"),
            Self::Pack(name) | Self::DeletePack(name) => write!(f, ":{}:", name.as_str()),
            Self::SavePack(version, name) => write!(f, ":{}:{}:", version.0, name.as_str()),
            Self::ReadPack(pack, version, reading) => write!(f, ":{pack}:{}:{reading}", version.0),
            Self::Quiz(action, quiz) => write!(f, ":{}:{quiz}", action.into_str()),
            Self::QuizPage(quiz, page) => write!(f, ":{quiz}:{page}"),
            Self::Overview(season, owner) => write!(f, ":{}:{owner}", or_blank(*season)),
            Self::ShareStats(user) => write!(f, ":{user}"),
            Self::Confirm(Confirmation {
                action,
                owner,
                community,
                asked_at,
                season,
            }) => {
                match action {
                    DestructiveAction::Season => f.write_str(":season")?,
                    DestructiveAction::Erase => f.write_str(":erase")?,
                    DestructiveAction::Forget => f.write_str(":forget")?,
                    DestructiveAction::DeletePack(pack) => write!(f, ":pack:{pack}")?,
                    DestructiveAction::CloseQuiz(quiz) => write!(f, ":quiz:{quiz}")?,
                }
                write!(f, ":{owner}:{community}:{asked_at}:{season}")
            }
            Self::QuickStart(what) => write!(f, ":{}", what.into_str()),
            Self::Start(kind) => write!(f, ":{}", kind.into_str()),
            Self::Rules | Self::KeepDraft | Self::Daily(None) | Self::Cancel => Ok(()),
        }
    }
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
