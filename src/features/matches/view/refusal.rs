//! Why a match says no, in words.

use crate::{
    chat::Message,
    features::play::view::refusal::wrong_letters,
    game::{
        Kind,
        matches::{MOST_ESTIMATE, MatchFoul},
    },
    text::tr,
    ui::{Localizer, escape, markdown::relative, price},
};

/// The private message for a foul.
pub fn message(localizer: Localizer, foul: MatchFoul) -> Message {
    Message::private(match foul {
        MatchFoul::AlreadyLive => tr!(localizer, "match-already-live"),
        MatchFoul::Over => tr!(
            localizer,
            "match-is-over",
            command = localizer.links.mention("match")
        ),
        MatchFoul::AlreadyStarted => tr!(localizer, "match-already-started"),
        MatchFoul::NotYoursToStart { until } => tr!(
            localizer,
            "match-not-yours-to-start",
            until = relative(until)
        ),
        MatchFoul::Paused { until } => tr!(localizer, "round-paused", until = relative(until)),
        MatchFoul::NotStarted => tr!(localizer, "match-not-started"),
        MatchFoul::NotASingleGame => tr!(localizer, "match-not-a-single-game"),
        MatchFoul::TeamsAlone => tr!(localizer, "teams-alone"),
        MatchFoul::NoSuchTeam => localizer.unknown_request(),
        MatchFoul::HeldUp => tr!(localizer, "round-held-up"),
        MatchFoul::SecretsRefused => tr!(localizer, "lobby-secrets-refused"),
        MatchFoul::OtherKind => tr!(localizer, "match-other-kind"),
        MatchFoul::OtherCommand(kind) => {
            let command = localizer.command(kind, "guess");
            tr!(localizer, "round-other-command", kind, command)
        }
        MatchFoul::RoundOver => tr!(localizer, "round-too-late"),
        MatchFoul::OwnSecret => tr!(localizer, "round-own-secret"),
        MatchFoul::AlreadyFound => tr!(localizer, "round-already-found"),
        MatchFoul::OutOfTries => tr!(localizer, "round-out-of-tries"),
        MatchFoul::Letters(foul) => wrong_letters(localizer, foul),
        MatchFoul::Repeat => tr!(localizer, "foul-repeat", kind = Kind::Anagram),
        MatchFoul::OtherCurrency(expected) => price::other_currency(localizer, expected),
        MatchFoul::BadEstimate => tr!(localizer, "bad-exact-price", most = MOST_ESTIMATE),
    })
}

/// Tells a member who hosts a match, given its starter's name if it has one.
pub fn not_a_host(localizer: Localizer, starter: Option<&str>) -> String {
    match starter {
        Some(name) => tr!(localizer, "match-hosted-by", name = escape::name(name)),
        None => tr!(localizer, "match-hosted-by-moderators"),
    }
}
