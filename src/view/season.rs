//! The end of a season, as the channel is told it.

use crate::{
    chat::{Action, Message, Tone, Visibility},
    game::standings::leaderboard::LeaderboardQuery,
    ids::UserId,
    text::tr,
    ui::{Localizer, ranked::RankedList},
};

/// No member has this id, so a leaderboard's button that it owns gives each a private copy.
const NOBODY: UserId = UserId(0);

/// The podium of each of a season's leaderboards on which somebody is ranked.
pub fn podium(
    localizer: Localizer,
    season: u32,
    leaderboards: &[(LeaderboardQuery, RankedList)],
) -> Message {
    let mut lines = Vec::new();
    let mut first_ranked = None;
    for (query, list) in leaderboards {
        let podium = list.podium(localizer);
        if podium.is_empty() {
            continue;
        }
        first_ranked.get_or_insert(*query);
        let subject = tr!(
            localizer,
            "leaderboard-subject",
            subject = query.subject_name()
        );
        lines.push(format!("### {subject}"));
        lines.extend(podium);
    }
    let text = tr!(localizer, "season-over", season = season, next = season + 1);
    let Some(query) = first_ranked else {
        let empty = tr!(localizer, "season-unranked");
        return Message::new(Visibility::Public, format!("{text} {empty}"));
    };
    let title = tr!(localizer, "season-podium", season = season);
    let whole = Action::Page(query, NOBODY);
    Message::new(Visibility::Public, text)
        .card(Tone::Good, title, lines.join("\n"))
        .buttons([localizer.button(Tone::Neutral, "button-full-leaderboard", whole)])
}
