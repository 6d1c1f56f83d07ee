//! The top of all a season's leaderboards: as it stands, and as the podiums that end it.

use super::leaderboard::{Visitor, heading, other_seasons, period, subject};
use crate::{
    chat::{Action, Button, Message, Tone, Visibility},
    game::{
        Kind,
        matches::results::COUNTED_ROUNDS,
        standings::leaderboard::{LeaderboardQuery, Period},
    },
    ids::UserId,
    text::tr,
    ui::{Localizer, chart, markdown::small, ranked::RankedList},
};

/// No member has this id, so a leaderboard's button that it owns gives each a private copy.
pub const NOBODY: UserId = UserId(0);

/// The first three of each leaderboard, with a button to open it. `season` is a past one.
pub fn message(
    localizer: Localizer,
    season: Option<u32>,
    lists: &[(LeaderboardQuery, RankedList)],
    visitor: Visitor,
) -> Message {
    let shown = season.unwrap_or(visitor.current_season);
    let mut lines = Vec::new();
    let mut buttons = Vec::new();
    for &(query, ref list) in lists {
        lines.push(format!("### {}", subject(localizer, query)));
        lines.extend(list.top(localizer, visitor.player));
        buttons.push(Button {
            tone: Tone::Active,
            label: subject(localizer, query),
            action: Action::Page(query, visitor.user),
        });
    }
    if lists.is_empty() {
        lines.push(tr!(localizer, "leaderboard-empty"));
    }
    let is_running = shown == visitor.current_season;
    if is_running && !lists.iter().any(|(_, list)| list.has(visitor.player)) {
        lines.push(small(&tr!(
            localizer,
            "leaderboard-how",
            rounds = COUNTED_ROUNDS
        )));
    }
    if is_running && lists.is_empty() {
        buttons.push(localizer.button(
            Tone::Active,
            "button-start-anagram",
            Action::Start(Kind::Anagram),
        ));
        buttons.push(localizer.button(Tone::Active, "button-home-daily", Action::Daily(None)));
    }
    let title = format!(
        "{} · {}",
        tr!(localizer, "leaderboard-top"),
        period(localizer, Period::Season, shown)
    );
    let of_season = |season| Action::Overview(Some(season), visitor.user);
    heading(localizer, visitor, false)
        .card(Tone::Neutral, title, lines.join("\n"))
        .buttons(buttons)
        .row(other_seasons(localizer, shown, visitor, of_season))
}

/// The announcement of a season's end, with the podium of each of its leaderboards.
pub fn season_podiums(
    localizer: Localizer,
    season: u32,
    lists: &[(LeaderboardQuery, RankedList)],
) -> Message {
    let text = tr!(localizer, "season-over", season, next = season + 1);
    let Some(&(first, _)) = lists.first() else {
        let empty = tr!(localizer, "season-unranked");
        return Message::new(Visibility::Public, format!("{text} {empty}"));
    };
    let mut lines = Vec::new();
    let mut podiums = Vec::new();
    for &(query, ref list) in lists {
        let subject = subject(localizer, query);
        lines.push(format!("### {subject}"));
        lines.extend(list.podium(localizer));
        let title = format!("{subject} · {}", period(localizer, Period::Season, season));
        podiums.extend(list.to_podium(localizer, title));
    }
    let title = tr!(localizer, "season-podium", season);
    let whole = Action::Page(first, NOBODY);
    Message::new(Visibility::Public, text)
        .card(Tone::Good, title, lines.join("\n"))
        .picture(chart::podiums(localizer, podiums))
        .buttons([localizer.button(Tone::Neutral, "button-full-leaderboard", whole)])
}
