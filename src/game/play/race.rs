//! What is known of a race without reading its moves.

use jiff::Timestamp;

use crate::ids::PlayerId;

/// How many racers a board lists by name.
pub const RACERS_SHOWN: usize = 15;

/// A player who has played in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Racer {
    /// Our id for them.
    pub player: PlayerId,
    /// The tries that they have spent.
    pub tries: u32,
    /// When they last played.
    pub last_try_at: Timestamp,
}

/// All that the rules and the board need of a race's field. It has the same size for five racers
/// and for five thousand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RaceSummary {
    /// How many have joined.
    pub racer_count: u32,
    /// How many moves they have played in all.
    pub move_count: u32,
    /// The first [`RACERS_SHOWN`] to have joined, in that order.
    pub first: Vec<Racer>,
    /// The one who moved last. In a race that is won, that is the winner.
    pub latest: Option<Racer>,
}

impl RaceSummary {
    /// Takes in a move, given its racer as they stand after it.
    pub(in super::super) fn record(&mut self, racer: Racer, is_new: bool) {
        if is_new {
            self.racer_count += 1;
        }
        if let Some(listed) = self.first.iter_mut().find(|it| it.player == racer.player) {
            *listed = racer;
        } else if is_new && self.first.len() < RACERS_SHOWN {
            self.first.push(racer);
        }
        self.move_count += 1;
        self.latest = Some(racer);
    }
}
