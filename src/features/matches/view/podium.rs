//! A match's last page.

use super::{
    names::{first_few, some_names},
    round::button,
    teams,
};
use crate::{
    chat::{MatchAction, Message, Sketch, Tone, Visibility},
    game::{
        matches::{
            Ending, Match,
            results::{COUNTED_ROUNDS, Uncounted},
            standings::PlayerPoints,
        },
        standings::leaderboard::Ranking,
    },
    text::tr,
    ui::{
        Localizer,
        chart::{self, Podium},
        escape,
        markdown::small,
        ranked::RankedEntry,
    },
};

/// The most winners that the headline names.
const WINNERS_NAMED: usize = 4;

/// The final ranking of those who scored.
pub fn podium(localizer: Localizer, state: &Match, ranking: &Ranking<PlayerPoints>) -> Message {
    let cut_short = match state.ending() {
        Some(Ending::Finished) => None,
        Some(Ending::Deserted) => Some("podium-deserted"),
        Some(Ending::Stopped) => Some("podium-stopped"),
        Some(Ending::Abandoned | Ending::Lapsed) | None => Some("podium-abandoned"),
    };
    let mut text = Vec::from_iter(cut_short.map(|key| tr!(localizer, key)));
    let mut winners = Vec::from_iter(winning_teams(localizer, state, ranking));
    winners.extend(winning_players(localizer, state, ranking));
    let tone = if winners.is_empty() {
        Tone::Neutral
    } else {
        Tone::Good
    };
    text.extend(winners);
    if text.is_empty() {
        text.push(tr!(localizer, "match-over"));
    }
    let scorers: Vec<_> = ranking.iter().filter(|(_, it)| it.total() > 0).collect();
    let entry = |(rank, it): &&(usize, PlayerPoints)| {
        RankedEntry::new(&it.name, teams::players_points(localizer, it), Vec::new()).line(*rank)
    };
    let team_lines = state.team_ranking(ranking).into_iter();
    let mut lines =
        teams::above_players(team_lines.map(|it| teams::line(localizer, &it)).collect());
    lines.extend(first_few(localizer, scorers.iter().map(entry)));
    let mut actions = vec![MatchAction::Again];
    if scorers.is_empty() {
        lines.push(tr!(localizer, "podium-no-points"));
    } else if !state.header.is_alone {
        lines.extend(caveat(localizer, state, ranking).map(|it| small(&it)));
    }
    if !ranking.is_empty() {
        actions.push(MatchAction::Points);
    }
    Message::new(Visibility::Public, text.join("\n"))
        .card(tone, tr!(localizer, "podium-title"), lines.join("\n"))
        .picture(picture(localizer, state, ranking))
        .buttons(
            actions
                .into_iter()
                .map(|action| button(localizer, state, state.page(), action)),
        )
}

/// The podium of the teams if there are any, or else of the players. It takes a point to stand on it.
fn picture(localizer: Localizer, state: &Match, ranking: &Ranking<PlayerPoints>) -> Option<Sketch> {
    let title = tr!(
        localizer,
        if state.header.night.is_some() {
            "night-name"
        } else {
            "match-name"
        }
    );
    let podium = if state.header.settings.team_count.is_some() {
        let mut scorers = state.team_ranking(ranking);
        scorers.retain(|(_, it)| it.total() > 0);
        Podium::new(localizer, title, &scorers, |index| {
            let (_, scorer) = &scorers[index];
            (
                tr!(localizer, "team-name", team = scorer.team),
                teams::points(localizer, scorer.total()),
            )
        })
    } else {
        let scorers = &ranking[..ranking.partition_point(|(_, it)| it.total() > 0)];
        Podium::new(localizer, title, scorers, |index| {
            let (_, scorer) = &scorers[index];
            (
                scorer.name.clone(),
                tr!(localizer, "points", count = scorer.total()),
            )
        })
    };
    chart::podiums(localizer, podium)
}

/// Why the match does not count on the leaderboard, or for whom it does not.
fn caveat(localizer: Localizer, state: &Match, ranking: &Ranking<PlayerPoints>) -> Option<String> {
    let key = match state.uncounted(ranking.len()) {
        Some(Uncounted::TooShort) => "podium-too-short",
        Some(Uncounted::Pack) => "podium-on-a-pack",
        Some(Uncounted::Alone) => "podium-alone",
        None => {
            let hosts = ranking.iter().filter(|(_, it)| state.is_forfeited_by(it));
            let names = some_names(
                localizer,
                hosts.map(|(_, it)| escape::name(&it.name)).collect(),
            )?;
            return Some(tr!(localizer, "podium-forfeited", names));
        }
    };
    Some(tr!(localizer, key, rounds = COUNTED_ROUNDS))
}

fn winning_teams(
    localizer: Localizer,
    state: &Match,
    ranking: &Ranking<PlayerPoints>,
) -> Option<String> {
    let winners = state.winning_teams(ranking);
    let points = teams::points(localizer, winners.first()?.total());
    let names = winners
        .iter()
        .map(|it| format!("**{}**", teams::name(localizer, it.team)));
    let names = localizer.list(&Vec::from_iter(names));
    Some(tr!(
        localizer,
        "podium-teams",
        names,
        count = winners.len(),
        points
    ))
}

/// In a match with teams, they are only its best players.
fn winning_players(
    localizer: Localizer,
    state: &Match,
    ranking: &Ranking<PlayerPoints>,
) -> Option<String> {
    let winners = Vec::from_iter(ranking.iter().filter(|line| state.is_won_by(line)));
    let (_, first) = winners.first()?;
    let count = winners.len();
    let points = tr!(localizer, "points", count = first.total());
    let (few, many) = match state.header.settings.team_count {
        None => ("podium-winners", "podium-many-winners"),
        Some(_) => ("podium-best", "podium-many-best"),
    };
    if count > WINNERS_NAMED {
        return Some(tr!(localizer, many, count, points));
    }
    let names = winners
        .iter()
        .map(|(_, it)| format!("**{}**", escape::name(&it.name)));
    let names = localizer.list(&Vec::from_iter(names));
    Some(tr!(localizer, few, names, count, points))
}
