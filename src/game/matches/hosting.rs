//! What the hosts of a match may do: start it, pause it, skip a round, refuse secrets and stop it.

use jiff::{SignedDuration, Timestamp};

use super::{
    foul::MatchFoul,
    state::{Ending, Match, Phase},
};
use crate::ids::PlayerId;

/// How long a lobby is left to its hosts before anyone may start it.
const OPEN_START: SignedDuration = SignedDuration::from_mins(2);
/// The same for a moderator's lobby.
const MODERATED_OPEN_START: SignedDuration = SignedDuration::from_mins(15);
/// How long a pause lasts at most.
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_mins(30);

/// A member who wants to host a match.
#[derive(Clone, Copy, Debug)]
pub struct Host {
    /// Our id for them. `None` is a member who has never played any game.
    pub player: Option<PlayerId>,
    /// Whether they have Manage Messages or Manage Server.
    pub is_moderator: bool,
}

impl Match {
    /// Whether a member is its starter or a moderator.
    pub fn is_hosted_by(&self, host: Host) -> bool {
        host.is_moderator
            || host
                .player
                .is_some_and(|it| Some(it) == self.header.starter)
    }

    /// How long its lobby is left to its hosts.
    pub fn open_start(&self) -> SignedDuration {
        if self.header.is_moderated {
            MODERATED_OPEN_START
        } else {
            OPEN_START
        }
    }

    /// Leaves the lobby, if this member may start it. The first round is then due.
    pub fn start(&mut self, host: Host, now: Timestamp) -> Result<(), MatchFoul> {
        self.check_in_lobby(now)?;
        let until = self.header.opened_at + self.open_start();
        if !self.is_hosted_by(host) && now < until {
            return Err(MatchFoul::NotYoursToStart { until });
        }
        self.progress.phase = Phase::Interval { until: now };
        self.mark_page_stale(now);
        Ok(())
    }

    /// Whether a host has stopped its clock.
    pub fn is_paused(&self) -> bool {
        self.progress.paused_at.is_some()
    }

    /// Whether its pause is over, and the channel has not been shown so yet.
    pub fn is_resuming(&self) -> bool {
        self.progress.time_left.is_some() && !self.is_paused()
    }

    /// When it resumes by itself, if it is paused.
    pub fn pause_ends_at(&self) -> Option<Timestamp> {
        self.progress.paused_at.map(|at| at + LONGEST_PAUSE)
    }

    /// Stops its clock, unless that has been done already or it has had no round.
    pub fn pause(&mut self, now: Timestamp) {
        let ends_at = match (self.progress.phase, self.round()) {
            (Phase::Playing, Some(round)) if !self.is_paused() => round.deadline,
            (Phase::Interval { until }, Some(_)) if !self.is_paused() => until,
            _ => return,
        };
        // While a page is awaited, the clock has not started, and loses nothing.
        if self.progress.shown.awaited.is_none() {
            self.progress.time_left = Some(ends_at.max(now).duration_since(now));
        }
        if let Some(round) = self.round.as_mut().filter(|round| round.end.is_none()) {
            round.was_paused = true;
        }
        self.progress.paused_at = Some(now);
        self.await_same_page(now);
    }

    /// Ends its pause, if it has one. The clock runs again once the channel has been shown so.
    pub fn resume(&mut self, now: Timestamp) {
        if self.progress.paused_at.take().is_some() {
            self.restart_clock(now);
            self.await_same_page(now);
        }
    }

    /// Refuses all the secrets that members bring, or takes that back. Those that wait are kept meanwhile.
    pub fn refuse_secrets(&mut self, refuses: bool, now: Timestamp) {
        self.progress.refuses_secrets = refuses;
        self.note_secrets_changed(now);
    }

    /// Notes that the secrets which wait have changed. Only a lobby shows them.
    pub fn note_secrets_changed(&mut self, now: Timestamp) {
        if self.progress.phase == Phase::Lobby {
            self.mark_page_stale(now);
        }
    }

    /// Stops the match.
    pub fn stop(&mut self, host: Host, now: Timestamp) {
        // A result stays as it was shown, unless it says that the match is paused.
        if self.progress.phase == Phase::Playing || self.round().is_none() || self.is_paused() {
            self.mark_page_stale(now);
        }
        self.end(Ending::Stopped, now);
        self.progress.stopper = host
            .player
            .filter(|_| self.ending() == Some(Ending::Stopped));
    }
}
