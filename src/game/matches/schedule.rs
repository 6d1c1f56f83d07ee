//! When a match next moves on by itself, and which page it is on.
//!
//! A match has a **page** for its lobby, one for each round, and one for its podium. Each is a
//! public message, which is refreshed until the next one is posted.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use super::{
    round::{Round, RoundField},
    state::{Match, Phase},
};

/// How long a round stays open once everyone that it waits for is done.
const LAST_CALL: SignedDuration = SignedDuration::from_secs(3);

/// What a match does when its time comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It ends, having gone untouched for too long.
    Expire,
    /// Its open round closes.
    CloseRound,
    /// Its pause gives way to a round, or to the podium.
    EndPause,
}

impl Match {
    /// The page that it is on: 0 for the lobby, then the round's number, then one more than the
    /// number of rounds for the podium.
    pub fn page(&self) -> u32 {
        match self.round() {
            None => 0,
            Some(_) if self.ending().is_some() => self.header.settings.rounds + 1,
            Some(round) => round.number,
        }
    }

    /// Whether it is over, and the channel has been shown so.
    pub fn is_settled(&self) -> bool {
        self.ending().is_some() && self.progress.shown.awaited.is_none()
    }

    /// What it does next, and when. `field` is that of its latest round.
    pub fn next_step(&self, field: &RoundField, now: Timestamp) -> Option<(Timestamp, Step)> {
        match (self.progress.phase, self.round()) {
            (Phase::Over(_), _) => None,
            _ if self.is_expired(now) || self.progress.shown.awaited.is_some() => {
                Some((self.expires_at(), Step::Expire))
            }
            (Phase::Playing, Some(round)) => {
                Some((self.closing_time(round, field), Step::CloseRound))
            }
            (Phase::Pause { until }, _) => Some((until, Step::EndPause)),
            (Phase::Lobby | Phase::Playing, _) => Some((self.expires_at(), Step::Expire)),
        }
    }

    /// Its deadline, or sooner if all those that it waits for are done.
    fn closing_time(&self, round: &Round, field: &RoundField) -> Timestamp {
        let starter = [self.header.starter];
        let regulars = if self.header.is_alone {
            &starter[..]
        } else {
            &field.regulars
        };
        let done: HashMap<_, _> = field
            .entries
            .iter()
            .map(|it| (it.player, it.done))
            .collect();
        let mut last_done_at = None;
        for &player in regulars {
            match done.get(&player).copied().flatten() {
                Some((at, _)) => last_done_at = last_done_at.max(Some(at)),
                None if round.secret.is_brought_by(Some(player)) => {}
                None => return round.deadline,
            }
        }
        last_done_at.map_or(round.deadline, |at| round.deadline.min(at + LAST_CALL))
    }
}
