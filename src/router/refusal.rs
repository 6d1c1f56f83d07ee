//! The wording of refusals. Each is private, and names its cause.

use crate::{
    chat::{Message, Outgoing, Permission, Refusal, Response},
    features::{
        champion,
        daily::view::puzzle,
        matches,
        play::view::{notice, refusal},
        quiz,
        themes::view::{editing, theme},
    },
    game::Kind,
    text::tr,
    ui::{Localizer, markdown::role},
};

/// The answer to a request that is refused.
pub fn response(localizer: Localizer, refusal: &Refusal) -> Response {
    let answer = Outgoing::reply(message(localizer, refusal));
    match *refusal {
        Refusal::Match(_, Some(id)) | Refusal::NotAHost(id, _) => {
            Response::in_match(id, Some(answer))
        }
        _ => answer.into(),
    }
}

/// The private message for a refusal.
pub fn message(localizer: Localizer, refusal: &Refusal) -> Message {
    let text = match refusal {
        Refusal::Daily(foul) => return puzzle::refusal(localizer, *foul),
        Refusal::Quiz(foul) => return quiz::view::card::refusal(localizer, *foul),
        Refusal::Theme(foul, on_offer) => return theme::refusal(localizer, foul, on_offer),
        Refusal::Match(foul, _) => return matches::view::refusal::message(localizer, *foul),
        Refusal::PackOvertaken { name, theirs, own } => {
            return editing::overtaken(localizer, name, theirs, own);
        }
        Refusal::AlreadyLive(game, team) => {
            let text = tr!(localizer, "already-live");
            return notice::private_board(localizer, game, *team, text);
        }
        Refusal::NoneLive(game) => return refusal::none_live(localizer, game),
        Refusal::TooLate(game) => return refusal::too_late(localizer, game),
        Refusal::Foul(foul, game) => return refusal::foul_in_game(localizer, *foul, game),
        Refusal::NotAHost(_, starter) => {
            matches::view::refusal::not_a_host(localizer, starter.as_deref())
        }
        Refusal::Setup(foul) => refusal::setup_text(localizer, *foul),
        Refusal::NeverPlayed(kind) => {
            let how = refusal::how_to_start(localizer, *kind);
            format!("{}\n{how}", tr!(localizer, "none-live"))
        }
        Refusal::NothingToReview => tr!(localizer, "review-none"),
        Refusal::GameGone => tr!(localizer, "game-gone"),
        Refusal::LeftGame => tr!(localizer, "left-game"),
        Refusal::NoDraft => {
            let set = localizer.command(Kind::Anagram, "set");
            tr!(localizer, "no-draft", set)
        }
        Refusal::Unknown => localizer.unknown_request(),
        Refusal::BadOption(name) => tr!(localizer, "bad-option", name = *name),
        Refusal::BotsDoNotPlay => tr!(localizer, "bots-do-not-play"),
        Refusal::Number(error) => refusal::not_a_price(localizer, *error),
        Refusal::TooLong(most) => tr!(localizer, "too-long", most = *most),
        Refusal::Pack(foul) => editing::refusal(localizer, *foul),
        Refusal::Excluded => tr!(localizer, "excluded"),
        Refusal::ServersOnly => tr!(localizer, "servers-only"),
        Refusal::NotAModerator => tr!(localizer, "not-a-moderator"),
        Refusal::NotAManager => tr!(localizer, "not-a-manager"),
        Refusal::BotLacks(missing) => bot_lacks(localizer, missing),
        Refusal::ChatNotAllowed => tr!(localizer, "chat-not-allowed"),
        Refusal::ChatEverywhere => tr!(localizer, "chat-not-everywhere"),
        Refusal::ChatUnreadable => tr!(localizer, "chat-unreadable"),
        Refusal::NotATime => tr!(localizer, "not-a-time"),
        Refusal::MoreThanATime => tr!(localizer, "more-than-a-time"),
        Refusal::NotAZone => tr!(localizer, "not-a-zone"),
        Refusal::RoleNotMentionable(id) => tr!(localizer, "role-not-mentionable", role = role(*id)),
        Refusal::PingsEveryone => tr!(localizer, "role-everyone"),
        Refusal::ChampionRole(fault, id) => champion::view::fault(localizer, *fault, *id),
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
