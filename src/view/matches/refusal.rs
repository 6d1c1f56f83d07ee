//! Why a match says no.

use crate::{
    chat::{Action, MatchAction, MatchButton, Message, Tone},
    game::{
        Kind,
        matches::{MOST_ESTIMATE, MatchFoul},
    },
    ids::MatchId,
    text::tr,
    view::{localizer::Localizer, markdown::relative, misread::wrong_letters},
};

/// The private message for a foul. `live` is the match, unless it is settled.
pub fn refusal(localizer: Localizer, foul: MatchFoul, live: Option<MatchId>) -> Message {
    Message::private(match foul {
        MatchFoul::AlreadyLive => return already_live(localizer, live),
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
        MatchFoul::NotYoursToStop => tr!(localizer, "match-not-yours-to-stop"),
        MatchFoul::OtherKind => tr!(localizer, "match-other-kind"),
        MatchFoul::LobbyFull => tr!(localizer, "lobby-full"),
        MatchFoul::RoundOver => tr!(localizer, "round-too-late"),
        MatchFoul::OwnSecret => tr!(localizer, "round-own-secret"),
        MatchFoul::AlreadyFound => tr!(localizer, "round-already-found"),
        MatchFoul::OutOfTries => tr!(localizer, "round-out-of-tries"),
        MatchFoul::Letters(foul) => wrong_letters(localizer, foul),
        MatchFoul::Repeat => tr!(localizer, "foul-repeat", kind = Kind::Anagram.into_str()),
        MatchFoul::BadEstimate => tr!(localizer, "bad-exact-price", most = MOST_ESTIMATE),
    })
}

/// It has a Stop button, since the match's own may be far up the channel.
fn already_live(localizer: Localizer, live: Option<MatchId>) -> Message {
    let stop = |id| {
        let action = MatchAction::Stop;
        let button = MatchButton {
            action,
            id,
            page: 0,
        };
        localizer.button(Tone::Neutral, "button-stop", Action::Match(button))
    };
    Message::private(tr!(localizer, "match-already-live")).buttons(live.map(stop))
}
