//! An action as the id of a button or a form: its name, then its values, joined by `:`.
//!
//! Anyone can read an id, so it holds no secret. It comes back from a client, so it is checked
//! again.

use std::{fmt, str::FromStr};

use super::action::{Action, ActionName, Confirmation, DestructiveAction, MatchButton};
use crate::game::{
    Lexicon, Setup, standings::leaderboard::LeaderboardQuery, themes::theme::PackName,
};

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
            ActionName::Rules => Self::Rules,
            ActionName::Guess => Self::Guess(parts.value()?),
            ActionName::Hint => Self::Hint(parts.value()?),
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
            ActionName::Daily => Self::Daily(Lexicon::of_language(parts.0.next()?)),
            ActionName::ShareDaily => Self::ShareDaily(parts.value()?),
            ActionName::GiveUp => Self::GiveUp(parts.value()?),
            ActionName::Page => Self::Page(parts.query()?, parts.value()?),
            ActionName::ShareStats => Self::ShareStats(parts.value()?),
            ActionName::Match => Self::Match(MatchButton {
                action: parts.value()?,
                id: parts.value()?,
                page: parts.value()?,
            }),
            ActionName::Pack => Self::Pack(parts.pack_name()?),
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
            Self::Guess(game)
            | Self::Hint(game)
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
            Self::Daily(lexicon) => write!(f, ":{}", lexicon.into_str()),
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
            Self::Pack(name) => write!(f, ":{}:", name.as_str()),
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
                }
                write!(f, ":{owner}:{community}:{asked_at}:{season}")
            }
            Self::Start(kind) => write!(f, ":{}", kind.into_str()),
            Self::Rules | Self::KeepDraft | Self::Cancel => Ok(()),
        }
    }
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
