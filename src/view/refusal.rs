//! The wording of refusals. Each is private, and names its cause.

use super::{
    daily, matches,
    misread::{not_a_price, not_a_word, wrong_letters},
    notice,
};
use crate::{
    chat::{Action, MatchResponse, Message, Outgoing, Permission, Refusal, Response, Tone},
    features::themes::view::{pack, theme},
    game::{
        Disclosure, Foul, Game, Kind, Puzzle, SetupFoul,
        prices::{
            lot::{MOST_PRICE, TOLERANCE, TRIES},
            money::NumberError,
        },
        words::{anagram::SHARED_HINTS, word::LENGTHS},
    },
    text::tr,
    ui::{
        Localizer,
        markdown::{relative, role},
        price,
    },
};

/// The answer to a request that is refused.
pub fn response(localizer: Localizer, refusal: &Refusal) -> Response {
    let answer = Outgoing::reply(message(localizer, refusal));
    match *refusal {
        Refusal::Match(_, Some(id)) => Response::Match(MatchResponse::new(id, Some(answer))),
        _ => answer.into(),
    }
}

/// The private message for a refusal.
pub fn message(localizer: Localizer, refusal: &Refusal) -> Message {
    let text = match refusal {
        Refusal::Daily(foul) => return daily::refusal(localizer, *foul),
        Refusal::Theme(foul, on_offer) => return theme::refusal(localizer, foul, on_offer),
        Refusal::Match(foul, _) => return matches::refusal(localizer, *foul),
        Refusal::AlreadyLive(game, team) => {
            let text = tr!(localizer, "already-live");
            return notice::private_board(localizer, game, *team, text);
        }
        Refusal::NoneLive(game) => {
            let none_live = tr!(localizer, "none-live");
            let ending = notice::how_it_ended(localizer, game);
            let how = how_to_start(localizer, game.kind());
            return with_replay(localizer, game, format!("{none_live} {ending}\n{how}"));
        }
        Refusal::TooLate(game) => {
            let too_late = tr!(localizer, "too-late");
            let ending = notice::how_it_ended(localizer, game);
            return with_replay(localizer, game, format!("{too_late} {ending}"));
        }
        Refusal::Foul(Foul::Over, game) => {
            return with_replay(localizer, game, foul_text(localizer, Foul::Over, game));
        }
        Refusal::Foul(Foul::RevealOrHide, game) => return reveal_or_hide(localizer, game),
        Refusal::Foul(foul, game) => foul_text(localizer, *foul, game),
        Refusal::Setup(foul) => setup_text(localizer, *foul),
        Refusal::NeverPlayed(kind) => {
            let how = how_to_start(localizer, *kind);
            format!("{}\n{how}", tr!(localizer, "none-live"))
        }
        Refusal::NothingToReview => tr!(localizer, "review-none"),
        Refusal::GameGone => tr!(localizer, "game-gone"),
        Refusal::LeftGame => tr!(localizer, "left-game"),
        Refusal::NoDraft => {
            let set = localizer.command(Kind::Anagram, "set");
            tr!(localizer, "no-draft", set = set)
        }
        Refusal::Unknown => unknown_request(localizer),
        Refusal::BadOption(name) => tr!(localizer, "bad-option", name = *name),
        Refusal::BotsDoNotPlay => tr!(localizer, "bots-do-not-play"),
        Refusal::Number(error) => not_a_price(localizer, *error),
        Refusal::TooLong(most) => tr!(localizer, "too-long", most = *most),
        Refusal::Pack(foul) => pack::refusal(localizer, *foul),
        Refusal::Excluded => tr!(localizer, "excluded"),
        Refusal::ServersOnly => tr!(localizer, "servers-only"),
        Refusal::NotAModerator => tr!(localizer, "not-a-moderator"),
        Refusal::NotAManager => tr!(localizer, "not-a-manager"),
        Refusal::BotLacks(missing) => bot_lacks(localizer, missing),
        Refusal::ChatNotAllowed => tr!(localizer, "chat-not-allowed"),
        Refusal::ChatEverywhere => tr!(localizer, "chat-not-everywhere"),
        Refusal::ChatUnreadable => tr!(localizer, "chat-unreadable"),
        Refusal::NotATime => tr!(localizer, "not-a-time"),
        Refusal::RoleNotMentionable(id) => tr!(localizer, "role-not-mentionable", role = role(*id)),
        Refusal::PingsEveryone => tr!(localizer, "role-everyone"),
        Refusal::NotYourConfirmation => tr!(localizer, "confirmation-not-yours"),
        Refusal::StaleConfirmation => tr!(localizer, "confirmation-stale"),
        Refusal::OthersStatsInDm => tr!(localizer, "stats-own-only"),
        Refusal::NothingToShare => tr!(localizer, "stats-nothing-to-share"),
        Refusal::AlreadyShared => tr!(localizer, "already-shared"),
        Refusal::OverBudget(games) => tr!(localizer, "over-budget", games = *games),
        Refusal::OneAtATime => tr!(localizer, "one-at-a-time"),
        Refusal::Crowded => tr!(localizer, "crowded"),
        Refusal::SlowDown => tr!(localizer, "slow-down"),
    };
    Message::private(text)
}

/// Where the app is not installed, a button is the only way to start a game.
fn with_replay(localizer: Localizer, game: &Game, text: String) -> Message {
    let again = localizer.button(Tone::Active, "button-again", Action::Again(game.id()));
    Message::private(text).buttons([again])
}

/// The secret is not shown yet, or a moderator could read it and then call the stop off.
fn reveal_or_hide(localizer: Localizer, game: &Game) -> Message {
    let answer = |disclosure| Action::Moderate(game.id(), disclosure);
    Message::private(foul_text(localizer, Foul::RevealOrHide, game)).buttons([
        localizer.button(Tone::Active, "button-reveal", answer(Disclosure::Reveal)),
        localizer.button(Tone::Bad, "button-hide", answer(Disclosure::Hide)),
        localizer.button(Tone::Neutral, "button-cancel", Action::Cancel),
    ])
}

fn foul_text(localizer: Localizer, foul: Foul, game: &Game) -> String {
    let kind = game.kind().into_str();
    let opponent = || match game.rules().opponent {
        Some(opponent) => localizer.player(game, opponent.player),
        None => String::new(),
    };
    match foul {
        Foul::Over => {
            let ending = notice::how_it_ended(localizer, game);
            format!("{} {ending}", tr!(localizer, "game-over"))
        }
        Foul::OtherGame => unknown_request(localizer),
        Foul::OwnSecret => tr!(localizer, "foul-own-secret", kind = kind),
        Foul::NotTheOpponent => tr!(localizer, "foul-not-the-opponent", name = opponent()),
        Foul::OutOfTries => tr!(localizer, "racer-out"),
        Foul::Letters(foul) => wrong_letters(localizer, foul),
        Foul::NotAPrice(NumberError::Fraction)
            if matches!(game.rules().puzzle, Puzzle::RealLot(_)) =>
        {
            tr!(localizer, "lot-fraction", percent = TOLERANCE)
        }
        Foul::NotAPrice(error) => not_a_price(localizer, error),
        Foul::OtherCurrency(expected) => price::other_currency(localizer, expected),
        Foul::Repeat => tr!(localizer, "foul-repeat", kind = kind),
        Foul::OutOfRange { upto } => tr!(localizer, "price-out-of-range", upto = upto),
        Foul::RuledOut(range) => {
            let range = price::range(localizer, game, range).unwrap_or_default();
            tr!(localizer, "foul-ruled-out", range = range)
        }
        Foul::TooSoon { seconds } => tr!(localizer, "foul-too-soon", seconds = seconds),
        Foul::NoHintLeft => tr!(localizer, "foul-no-hint-left", count = SHARED_HINTS),
        Foul::HintOnLastTry => tr!(localizer, "foul-hint-last-try"),
        Foul::HintWouldSolve => tr!(localizer, "foul-hint-would-solve"),
        Foul::NoOtherOrder => tr!(localizer, "no-other-order"),
        Foul::NotYoursToStop { until } => {
            tr!(localizer, "foul-not-yours-to-stop", until = relative(until))
        }
        Foul::RevealOrHide => tr!(localizer, "reveal-or-hide", kind = kind),
        Foul::NotYoursToHide => tr!(localizer, "foul-not-yours-to-hide"),
        Foul::OpponentSetsNext => {
            let turn = tr!(localizer, "duel-next-setter", name = opponent());
            format!("{turn}\n{}", how_to_start(localizer, game.kind()))
        }
        Foul::NotYourDuel => {
            let turn = tr!(localizer, "duel-not-yours");
            format!("{turn}\n{}", how_to_start(localizer, game.kind()))
        }
        Foul::AnswerHidden => tr!(localizer, "review-hidden"),
        Foul::NoReviewOfLots => tr!(localizer, "review-no-lots"),
        Foul::TooLongToReview => tr!(localizer, "review-too-long", most = *LENGTHS.end()),
        Foul::NoGuesses => tr!(localizer, "review-no-guesses"),
    }
}

fn setup_text(localizer: Localizer, foul: SetupFoul) -> String {
    match foul {
        SetupFoul::SelfOpponent => tr!(localizer, "opponent-self"),
        SetupFoul::OpponentInRace => tr!(localizer, "opponent-in-race"),
        SetupFoul::ExcludedOpponent => tr!(localizer, "opponent-excluded"),
        SetupFoul::NobodyElseHere => tr!(localizer, "nobody-else-here"),
        SetupFoul::BadTries => tr!(localizer, "bad-tries", most = *TRIES.end()),
        SetupFoul::UptoWithTheme => tr!(localizer, "upto-with-theme"),
        SetupFoul::NotAWord(error) => not_a_word(localizer, error),
        SetupFoul::NotAPrice(error) => not_a_price(localizer, error),
        SetupFoul::OutOfRange { upto } => tr!(localizer, "price-out-of-range", upto = upto),
        SetupFoul::BadExactPrice => tr!(localizer, "bad-exact-price", most = MOST_PRICE),
        SetupFoul::ThousandsOrDecimals => tr!(localizer, "price-thousands-or-decimals"),
        SetupFoul::NoItem => tr!(localizer, "lot-needs-an-item"),
        SetupFoul::ClueTellsWord => tr!(localizer, "note-tells", kind = Kind::Anagram.into_str()),
        SetupFoul::ItemTellsPrice => tr!(localizer, "note-tells", kind = Kind::Prix.into_str()),
        SetupFoul::SecretsOff => tr!(localizer, "secrets-off"),
        SetupFoul::NotInDictionary => tr!(localizer, "secrets-dictionary"),
        SetupFoul::Slur => tr!(localizer, "secrets-slur"),
        SetupFoul::NotesOff => tr!(localizer, "secrets-no-note"),
    }
}

fn bot_lacks(localizer: Localizer, missing: &[Permission]) -> String {
    let name =
        |it: &Permission| format!("**{}**", tr!(localizer, "permission", name = it.into_str()));
    let names: Vec<String> = missing.iter().map(name).collect();
    let lacks = tr!(
        localizer,
        "bot-lacks",
        count = missing.len(),
        names = localizer.list(&names)
    );
    // A bot that is not in the server sees none of its channels, and an interaction tells no more.
    match localizer.links.invite.get() {
        Some(link) if missing.contains(&Permission::ViewChannel) => {
            let invite = tr!(localizer, "bot-may-be-absent", link = link.as_str());
            format!("{lacks}\n{invite}")
        }
        _ => lacks,
    }
}

fn unknown_request(localizer: Localizer) -> String {
    let help = localizer.links.mention("help");
    tr!(localizer, "unknown-request", help = help)
}

fn how_to_start(localizer: Localizer, kind: Kind) -> String {
    let start = localizer.command(kind, "start");
    let set = localizer.command(kind, "set");
    tr!(localizer, "how-to-start", start = start, set = set)
}
