//! What a round's answers are worth, and how those points add up to a ranking.

use std::collections::BTreeMap;

use super::{
    round::{Effort, Entry, Round, RoundField, RoundOutcome},
    settings::MatchTeam,
};
use crate::{
    game::{
        prices::money::Money,
        standings::leaderboard::{Ranking, rank},
    },
    ids::PlayerId,
};

/// The points for finding a word, for coming close to a price, or for bringing a secret for which
/// someone gets them.
pub const POINTS: u32 = 5;
/// What the first three finders, or the three closest estimates, get besides.
pub const BONUSES: [u32; 3] = [3, 2, 1];
/// How far from the price an estimate may be and score [`POINTS`], in percent.
pub const CLOSE_ENOUGH: u64 = 10;

/// What one finder or one estimate has scored.
#[derive(Debug)]
pub struct Award<'a> {
    /// Whose it is.
    pub entry: &'a Entry,
    /// Their estimate, if the round was a lot.
    pub estimate: Option<Money>,
    /// Their place among the finders or the closest, from 1.
    pub place: usize,
    /// Their points, bonus included.
    pub points: u32,
}

/// The points of whoever found a word in this place, from 1.
pub fn word_points(place: usize) -> u32 {
    POINTS + bonus(place)
}

impl Round {
    /// The finders from the first, or the estimates from the closest. There are none until the round
    /// is scored, which keeps the estimates sealed.
    pub fn awards<'a>(&self, field: &'a RoundField) -> Vec<Award<'a>> {
        if self.outcome() != Some(RoundOutcome::Scored) {
            return Vec::new();
        }
        if let Some(price) = self.revealed_price() {
            return estimate_awards(price, field);
        }
        let award = |(place, entry)| Award {
            entry,
            estimate: None,
            place,
            points: word_points(place),
        };
        (1..).zip(field.arrivals()).map(award).collect()
    }

    /// The points of whoever brought its secret, given its awards.
    pub fn bringers_points(&self, awards: &[Award]) -> u32 {
        // A bonus alone is less than this.
        if awards.iter().any(|award| award.points >= POINTS) {
            POINTS
        } else {
            0
        }
    }

    /// All the points that it gives, its bringers' included.
    pub fn points(&self, field: &RoundField) -> Vec<(PlayerId, u32)> {
        let awards = self.awards(field);
        let mut points: Vec<_> = awards
            .iter()
            .map(|it| (it.entry.player, it.points))
            .collect();
        for bringer in self.secret.bringers() {
            points.push((bringer.player, self.bringers_points(&awards)));
        }
        points
    }
}

#[expect(
    clippy::disallowed_methods,
    reason = "the round has closed, so its estimates are unsealed"
)]
fn estimate_awards(price: Money, field: &RoundField) -> Vec<Award<'_>> {
    let mut estimates = Vec::new();
    for entry in field.arrivals() {
        if let Effort::Estimated(cents) = &entry.effort {
            estimates.push((entry, *cents.expose()));
        }
    }
    let distance = |cents: u64| cents.abs_diff(price.cents);
    let closest_first = rank(estimates, |(_, a), (_, b)| distance(*a).cmp(&distance(*b)));
    let award = |(place, (entry, cents))| {
        let is_close = distance(cents) * 100 <= price.cents * CLOSE_ENOUGH;
        Award {
            entry,
            estimate: Some(Money { cents, ..price }),
            place,
            points: bonus(place) + if is_close { POINTS } else { 0 },
        }
    };
    closest_first.into_iter().map(award).collect()
}

fn bonus(place: usize) -> u32 {
    BONUSES.get(place - 1).copied().unwrap_or(0)
}

/// One member's points in one match.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct PlayerPoints {
    /// Our id for them.
    pub player: PlayerId,
    /// Their display name.
    pub name: String,
    /// Their points in each round that they played or brought, by its number.
    pub by_round: BTreeMap<u32, u32>,
    /// The numbers of the rounds that they brought.
    pub brought: Vec<u32>,
    /// Their team, if they have one.
    pub team: Option<MatchTeam>,
    /// How many rounds they have skipped, as a host.
    pub skips: u32,
}

impl PlayerPoints {
    /// Their points in all.
    pub fn total(&self) -> u32 {
        self.by_round.values().sum()
    }
}

/// One team's points in one match.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub struct TeamPoints {
    /// The team.
    pub team: MatchTeam,
    /// Its points in tenths, in each round that one of its members played, by the round's number.
    pub by_round: BTreeMap<u32, u32>,
}

/// Ranks the players of a match by their points.
pub fn by_points(players: Vec<PlayerPoints>) -> Ranking<PlayerPoints> {
    rank(players, |a, b| b.total().cmp(&a.total()))
}
