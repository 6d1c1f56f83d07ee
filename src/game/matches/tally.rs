//! The players of a match, counted by their totals and their teams. That is enough to tell one of them where
//! they stand, and it is as small for 2,000 players as for 12.

use std::collections::BTreeMap;

use super::settings::MatchTeam;

/// The players of a match in numbers. A word counts as soon as it is found.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub struct RunningTally {
    /// How many players have each total.
    totals: BTreeMap<u32, u32>,
    /// How many members each team has.
    teams: BTreeMap<MatchTeam, u32>,
}

/// Where one member stands in a match that is under way.
#[derive(Clone, Copy, Debug)]
pub struct OwnScore {
    /// Their points so far.
    pub points: u32,
    /// Their rank, once anyone has scored.
    pub rank: Option<u32>,
    /// How many members have played.
    pub players: u32,
    /// Their team, if they have one.
    pub team: Option<MatchTeam>,
}

impl RunningTally {
    /// Gives a player some points, which may be none, and returns their new total. `before` is `None` if
    /// this is their first answer of the match.
    pub fn award(&mut self, before: Option<u32>, points: u32) -> u32 {
        if let Some(count) = before.and_then(|total| self.totals.get_mut(&total)) {
            *count = count.saturating_sub(1);
        }
        let total = before.unwrap_or(0) + points;
        *self.totals.entry(total).or_default() += 1;
        self.totals.retain(|_, count| *count > 0);
        total
    }

    /// Puts a member who has picked none of these teams in the first of those with the fewest members.
    pub fn join_smallest(&mut self, teams: &[MatchTeam]) -> Option<MatchTeam> {
        let size = |team: &MatchTeam| self.teams.get(team).copied().unwrap_or(0);
        let smallest = teams.iter().copied().min_by_key(size)?;
        *self.teams.entry(smallest).or_default() += 1;
        Some(smallest)
    }

    /// Where a player with these points stands.
    pub fn score(&self, points: u32, team: Option<MatchTeam>) -> OwnScore {
        let count_from = |least: u32| {
            self.totals
                .range(least..)
                .map(|(_, count)| count)
                .sum::<u32>()
        };
        let has_anyone_scored = count_from(1) > 0;
        OwnScore {
            points,
            rank: has_anyone_scored.then(|| 1 + count_from(points + 1)),
            players: count_from(0),
            team,
        }
    }
}
