//! Why the rules of a match say no.

use jiff::Timestamp;

use crate::game::{foul::LetterFoul, kind::Kind, prices::currency::Currency};

/// Why a match refuses something. A foul changes nothing and costs no try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchFoul {
    /// The channel has a match already.
    AlreadyLive,
    /// The match has ended.
    Over,
    /// The match has left its lobby.
    AlreadyStarted,
    /// Only its starter or a moderator may start it before then.
    NotYoursToStart { until: Timestamp },
    /// A host has paused it, until this time at the latest.
    Paused { until: Timestamp },
    /// Its round has time left, and waits for its page to reach the channel.
    HeldUp,
    /// A host has refused all secrets.
    SecretsRefused,
    /// It has no round of this kind, or this round is of the other.
    OtherKind,
    /// The guess came by the other game's command, and this round is of this kind.
    OtherCommand(Kind),
    /// The match is still in its lobby.
    NotStarted,
    /// The command is for a single game, and the channel has only a match.
    NotASingleGame,
    /// There can be no teams in a DM with the bot.
    TeamsAlone,
    /// It has no such team.
    NoSuchTeam,
    /// The round has closed.
    RoundOver,
    /// The member brought this round's secret.
    OwnSecret,
    /// The member has found the word.
    AlreadyFound,
    /// The member has no try left.
    OutOfTries,
    /// The guess is no order of the letters.
    Letters(LetterFoul),
    /// The member has already tried this.
    Repeat,
    /// The estimate is not a price that could be meant.
    BadEstimate,
    /// The estimate names another currency than this one, which is the lot's.
    OtherCurrency(Currency),
}
