//! Teams: who is put in which, and what each scores.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{
    foul::MatchFoul,
    settings::MatchTeam,
    standings::{PlayerPoints, TeamPoints},
    state::Match,
};
use crate::game::standings::leaderboard::{Ranking, rank};

/// A team's points are counted in tenths, so that the figures that are shown add up.
pub const TENTHS: u32 = 10;

/// A member who is in a team.
#[derive(Clone, Debug, serde::Deserialize)]
pub struct Teammate {
    /// Their display name.
    pub name: String,
    /// Their team.
    pub team: MatchTeam,
}

impl TeamPoints {
    /// For each round, the mean of a team's members who played it. Whoever brought it did not.
    fn of(team: MatchTeam, players: &Ranking<PlayerPoints>) -> Self {
        let mut played: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
        for (_, member) in players.iter().filter(|(_, it)| it.team == Some(team)) {
            for (number, points) in &member.by_round {
                if !member.brought.contains(number) {
                    played.entry(*number).or_default().push(*points);
                }
            }
        }
        let mean = |(number, points): (u32, Vec<u32>)| {
            let (sum, count) = (points.iter().sum::<u32>(), points.len() as u32);
            (number, (sum * TENTHS + count / 2) / count)
        };
        let by_round = played.into_iter().map(mean).collect();
        Self { team, by_round }
    }

    /// Its points in all, in [`TENTHS`].
    pub fn total(&self) -> u32 {
        self.by_round.values().sum()
    }
}

impl Match {
    /// Checks that a member may pick this team now. Once the match has started, everyone stays in theirs.
    pub fn check_pick(&self, team: MatchTeam, now: Timestamp) -> Result<(), MatchFoul> {
        self.check_in_lobby(now)?;
        if !self.header.settings.teams().contains(&team) {
            return Err(MatchFoul::NoSuchTeam);
        }
        Ok(())
    }

    /// Ranks its teams, given its players' points. Once it is over, that ranking no longer changes.
    pub fn team_ranking(&self, players: &Ranking<PlayerPoints>) -> Ranking<TeamPoints> {
        let teams = self.header.settings.teams().iter();
        let points = teams.map(|&team| TeamPoints::of(team, players));
        let points = self
            .final_team_points
            .clone()
            .unwrap_or_else(|| points.collect());
        rank(points, |a, b| b.total().cmp(&a.total()))
    }

    /// The teams that have won it, now that it is over. Those that tie for first all have.
    pub fn winning_teams(&self, players: &Ranking<PlayerPoints>) -> Vec<TeamPoints> {
        let has_won = |(rank, it): (usize, TeamPoints)| {
            (rank == 1 && it.total() > 0 && self.is_decided()).then_some(it)
        };
        self.team_ranking(players)
            .into_iter()
            .filter_map(has_won)
            .collect()
    }
}
