//! The private table of every player's points by round.

use crate::{
    chat::{Action, MatchAction, MatchButton, Message, Tone},
    game::{
        matches::{Match, standings::PlayerPoints},
        standings::leaderboard::Ranking,
    },
    text::tr,
    ui::{Localizer, Reader, escape, markdown::small, ranked::RankedList},
};

/// The players in each part of the table.
const PART: usize = 15;
/// Stands for a round that a member did not play.
const ABSENT: &str = "–";

/// One part of the table, from 0, with its reader's own line even when that is in another.
pub fn table(reader: &Reader, state: &Match, ranking: Ranking<PlayerPoints>, part: u32) -> Message {
    let localizer = reader.localizer;
    if ranking.is_empty() {
        return Message::private(tr!(localizer, "podium-no-points"));
    }
    let rounds = state.rounds_played();
    let parts = ranking.len().div_ceil(PART);
    let part = (part as usize).min(parts - 1);
    let list = RankedList::new(
        ranking,
        |it| it.player,
        move |localizer, rank, it| by_round(localizer, rank, it, rounds),
    );
    let mut lines = list.page(localizer, part * PART..(part + 1) * PART, reader.player);
    lines.push(String::new());
    lines.push(small(&tr!(localizer, "points-key")));
    if parts > 1 {
        lines.push(small(&tr!(
            localizer,
            "leaderboard-page",
            page = part + 1,
            pages = parts
        )));
    }

    let button = |key, part: usize| {
        let button = MatchButton {
            action: MatchAction::MorePoints,
            id: state.header.id,
            page: part as u32,
        };
        localizer.button(Tone::Neutral, key, Action::Match(button))
    };
    let mut buttons = Vec::new();
    if part > 0 {
        buttons.push(button("button-previous", part - 1));
    }
    if part + 1 < parts {
        buttons.push(button("button-next", part + 1));
    }
    Message::private(tr!(localizer, "points-heading"))
        .card(
            Tone::Neutral,
            tr!(localizer, "points-title", rounds = rounds),
            lines.join("\n"),
        )
        .buttons(buttons)
}

fn by_round(localizer: Localizer, rank: usize, points: &PlayerPoints, rounds: u32) -> String {
    let in_round = |number| {
        points
            .by_round
            .get(&number)
            .map_or(ABSENT.to_owned(), u32::to_string)
    };
    let each: Vec<String> = (1..=rounds).map(in_round).collect();
    let total = tr!(localizer, "points", count = points.total());
    let name = escape::name(&points.name);
    format!(
        "`{rank}.` **{name}** · {total}\n{}",
        small(&each.join(" · "))
    )
}
