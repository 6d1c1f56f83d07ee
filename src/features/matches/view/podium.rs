//! A match's last page.

use super::round::{button, first_few};
use crate::{
    chat::{MatchAction, Message, Tone, Visibility},
    game::{
        matches::{
            Ending, Match,
            standings::{COUNTED_ROUNDS, PlayerPoints, is_winner},
        },
        standings::leaderboard::Ranking,
    },
    text::tr,
    ui::{Localizer, escape, markdown::small, ranked},
};

/// The most winners that the headline names.
const WINNERS_NAMED: usize = 4;

/// The final ranking of those who scored.
pub fn podium(localizer: Localizer, state: &Match, ranking: &Ranking<PlayerPoints>) -> Message {
    let is_finished = state.ending() == Some(Ending::Finished);
    let text = match state.ending() {
        Some(Ending::Finished) => winners(localizer, ranking),
        Some(Ending::Deserted) => tr!(localizer, "podium-deserted"),
        Some(Ending::Stopped) => tr!(localizer, "podium-stopped"),
        Some(Ending::Abandoned | Ending::Lapsed) | None => tr!(localizer, "podium-abandoned"),
    };
    let scorers: Vec<_> = ranking.iter().filter(|(_, it)| it.total() > 0).collect();
    let entry = |(rank, it): &&(usize, PlayerPoints)| {
        let points = tr!(localizer, "points", count = it.total());
        ranked::entry(*rank, &it.name, &points, &[])
    };
    let mut lines = first_few(localizer, scorers.iter().map(entry));
    let mut actions = vec![MatchAction::Again];
    if scorers.is_empty() {
        lines.push(tr!(localizer, "podium-no-points"));
    } else if !state.counts(ranking) && !state.header.is_alone {
        lines.push(small(&tr!(
            localizer,
            "podium-uncounted",
            rounds = COUNTED_ROUNDS
        )));
    }
    if !ranking.is_empty() {
        actions.push(MatchAction::Points);
    }
    let tone = if is_finished {
        Tone::Good
    } else {
        Tone::Neutral
    };
    Message::new(Visibility::Public, text)
        .card(tone, tr!(localizer, "podium-title"), lines.join("\n"))
        .buttons(
            actions
                .into_iter()
                .map(|action| button(localizer, state, state.page(), action)),
        )
}

fn winners(localizer: Localizer, ranking: &Ranking<PlayerPoints>) -> String {
    let winners: Vec<_> = ranking.iter().filter(|line| is_winner(line)).collect();
    let Some((_, first)) = winners.first() else {
        return tr!(localizer, "match-over");
    };
    let points = tr!(localizer, "points", count = first.total());
    if winners.len() > WINNERS_NAMED {
        return tr!(
            localizer,
            "podium-many-winners",
            count = winners.len(),
            points
        );
    }
    let names = winners
        .iter()
        .map(|(_, it)| format!("**{}**", escape::name(&it.name)));
    let names = localizer.list(&Vec::from_iter(names));
    tr!(
        localizer,
        "podium-winners",
        names,
        count = winners.len(),
        points
    )
}
