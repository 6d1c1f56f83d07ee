//! What a match does next: when it moves on by itself, and which page it is on.
//!
//! A match has a **page** for its lobby, one for each round, and one for its podium. Each is a
//! public message, which is refreshed until the next one is posted.

use jiff::{SignedDuration, Timestamp};

use super::{
    round::Round,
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
    /// Its interval gives way to a round, or to the podium.
    EndInterval,
    /// Its pause has lasted as long as one may.
    Resume,
}

/// Whether a round is still waiting for anyone.
///
/// It waits for those who are searching, for those with its form open, and for its regulars: the players
/// who played or brought either of the two rounds before it. It does not wait for its own bringers.
#[derive(Clone, Copy, Debug)]
pub enum Attendance {
    /// It is waiting for someone, or nobody has answered.
    Waiting,
    /// The last of those that it waited for was done at this time.
    AllDone(Timestamp),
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

    /// What it does next, and when. `attendance` is that of its latest round.
    pub fn next_step(&self, attendance: Attendance, now: Timestamp) -> Option<(Timestamp, Step)> {
        match (self.progress.phase, self.round()) {
            (Phase::Over(_), _) => None,
            _ if self.is_expired(now) || self.progress.shown.awaited.is_some() => {
                Some((self.expires_at(), Step::Expire))
            }
            _ if self.is_paused() => self.pause_ends_at().map(|at| (at, Step::Resume)),
            (Phase::Playing, Some(round)) => {
                Some((self.closing_time(round, attendance), Step::CloseRound))
            }
            (Phase::Interval { until }, _) => Some((until, Step::EndInterval)),
            (Phase::Lobby | Phase::Playing, _) => Some((self.expires_at(), Step::Expire)),
        }
    }

    /// Whether its latest round may close before its deadline. Before the second round, nobody knows who
    /// has come to play. Nor is it known who has come or gone during a pause.
    pub fn may_close_early(&self) -> bool {
        let has_known_players = |round: &Round| round.number > 1 && !round.was_paused;
        self.header.is_alone || self.round().is_some_and(has_known_players)
    }

    /// Its deadline, or sooner if all those that it waits for are done.
    fn closing_time(&self, round: &Round, attendance: Attendance) -> Timestamp {
        let all_done_at = match attendance {
            Attendance::AllDone(at) if self.may_close_early() => at,
            _ => return round.deadline,
        };
        let mut at = all_done_at + LAST_CALL;
        // Those who sat the last rounds out need the time to read this one, and to press its button.
        if !self.header.is_alone {
            at = at.max(round.opened_at + self.header.settings.round_length() / 3);
        }
        at.min(round.deadline)
    }
}
