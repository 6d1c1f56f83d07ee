//! Teams, on a match's pages.

use super::names::first_few;
use crate::{
    chat::{Action, Button, Message, Tone},
    game::{
        matches::{
            Match, MatchTeam,
            standings::{PlayerPoints, TeamPoints},
            teams::{TENTHS, Teammate},
        },
        standings::leaderboard::Ranking,
    },
    text::{decimal, tr},
    ui::{Localizer, escape},
};

/// A team's colour as an emoji.
fn dot(team: MatchTeam) -> &'static str {
    match team {
        MatchTeam::Red => "🔴",
        MatchTeam::Blue => "🔵",
        MatchTeam::Green => "🟢",
        MatchTeam::Yellow => "🟡",
    }
}

/// A team's name, after its colour.
pub fn name(localizer: Localizer, team: MatchTeam) -> String {
    format!("{} {}", dot(team), tr!(localizer, "team-name", team))
}

/// A player's points in a match, followed by their team's colour if they have one.
pub fn players_points(localizer: Localizer, player: &PlayerPoints) -> String {
    let points = tr!(localizer, "points", count = player.total());
    match player.team {
        Some(team) => format!("{points} {}", dot(team)),
        None => points,
    }
}

/// A team's points, which are given in tenths: `6.5 points`.
pub fn points(localizer: Localizer, tenths: u32) -> String {
    tr!(localizer, "points", count = from_tenths(tenths))
}

/// The same, as a bare number.
pub fn number(localizer: Localizer, tenths: u32) -> String {
    localizer.language.number(from_tenths(tenths))
}

fn from_tenths(tenths: u32) -> fluent_bundle::types::FluentNumber {
    let digits = usize::from(!tenths.is_multiple_of(TENTHS));
    decimal(f64::from(tenths) / f64::from(TENTHS), digits)
}

/// The lobby's button for each team.
pub fn buttons(localizer: Localizer, state: &Match) -> Vec<Button> {
    let button = |&team| Button {
        tone: Tone::Neutral,
        label: name(localizer, team),
        action: Action::PickTeam(state.header.id, team),
    };
    state.header.settings.teams().iter().map(button).collect()
}

/// The lobby's lines about its teams, if it has any.
pub fn rosters(localizer: Localizer, state: &Match, members: &[Teammate]) -> Vec<String> {
    let teams = state.header.settings.teams();
    let mut lines = Vec::from_iter(teams.first().map(|_| tr!(localizer, "lobby-teams")));
    for &team in teams {
        let own = Vec::from_iter(members.iter().filter(|it| it.team == team));
        let names = first_few(localizer, own.iter().map(|it| escape::name(&it.name)));
        let (team, count, names) = (name(localizer, team), own.len(), names.join(", "));
        lines.push(tr!(localizer, "lobby-roster", team, count, names));
    }
    lines
}

/// Tells a member which team they are now in.
pub fn picked(localizer: Localizer, team: MatchTeam) -> Message {
    Message::private(tr!(localizer, "team-picked", team = name(localizer, team)))
}

/// A team's rank and its points in all.
pub fn line(localizer: Localizer, (rank, it): &(usize, TeamPoints)) -> String {
    let (name, points) = (name(localizer, it.team), points(localizer, it.total()));
    format!("`{rank}.` **{name}** · {points}")
}

/// The teams' ranking after a round, with what each has gained in it, then a blank line. There is nothing
/// in a match without teams.
pub fn after_round(
    localizer: Localizer,
    state: &Match,
    players: &Ranking<PlayerPoints>,
) -> Vec<String> {
    let mut lines = Vec::new();
    for ranked @ (_, team) in &state.team_ranking(players) {
        let gained = team.by_round.get(&state.round_number());
        let gained = number(localizer, gained.copied().unwrap_or(0));
        lines.push(format!("{} · **+{gained}**", line(localizer, ranked)));
    }
    above_players(lines)
}

/// Some lines about teams, set apart from those about players that follow.
pub fn above_players(mut lines: Vec<String>) -> Vec<String> {
    if !lines.is_empty() {
        lines.push(String::new());
    }
    lines
}
