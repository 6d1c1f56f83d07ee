//! When a match next moves on by itself, and when its public message is next refreshed.
//!
//! A match has a **page** for its lobby, one for each round, and one for its podium. Each is a
//! public message, which is refreshed until the next one is posted.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use super::{
    field::Field,
    round::Round,
    state::{Match, Phase, Shown},
};

/// How long a round stays open once everyone that it waits for is done.
const LAST_CALL: SignedDuration = SignedDuration::from_secs(3);
/// The least time between two refreshes: two seconds, and a margin for one that is slow to arrive.
const REFRESH_GAP: SignedDuration = SignedDuration::from_millis(2200);
/// How long a process that cannot edit the latest page leaves the work to one that can.
const COURTESY: SignedDuration = SignedDuration::from_secs(3);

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

/// The hold that a process has on a match's public messages.
#[derive(Clone, Copy, Debug, Default)]
pub struct Grip {
    /// The page whose message it can edit.
    pub page: Option<u32>,
    /// Whether it has only just come to the match, as after a restart. It then shows the latest page
    /// again, since that page may have been claimed and never have gone out.
    pub is_resuming: bool,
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
        let shown = self.progress.shown;
        self.ending().is_some() && shown.page == self.page() && shown.stale_since.is_none()
    }

    /// What it does next, and when. `field` is that of its latest round.
    pub fn next_step(&self, field: &Field, now: Timestamp) -> Option<(Timestamp, Step)> {
        match (self.progress.phase, self.round()) {
            (Phase::Over(_), _) => None,
            _ if self.is_expired(now) => Some((self.expires_at(), Step::Expire)),
            (Phase::Playing, Some(round)) => {
                Some((self.closing_time(round, field), Step::CloseRound))
            }
            (Phase::Pause { until }, _) => Some((until, Step::EndPause)),
            (Phase::Lobby | Phase::Playing, _) => Some((self.expires_at(), Step::Expire)),
        }
    }

    /// When a process with this grip is next to take a step or to show a page. `None` once the match
    /// is settled.
    pub fn next_turn(&self, field: &Field, grip: Grip, now: Timestamp) -> Option<Timestamp> {
        let step_at = self.next_step(field, now).map(|(at, _)| at);
        let due = [step_at, self.next_refresh(step_at, now)]
            .into_iter()
            .flatten()
            .min()?;
        let shown = self.progress.shown;
        let is_holder = grip.page == Some(shown.page);
        let may_refresh = shown.at + REFRESH_GAP <= now && now + REFRESH_GAP <= due;
        Some(match (is_holder, grip.is_resuming) {
            (true, true) if may_refresh => now,
            (true, _) => due,
            (false, true) => now,
            (false, false) => due + COURTESY,
        })
    }

    /// Makes a pause that ran out in the dark last a little more. Its result may never have gone out,
    /// and its players need a moment to come back.
    pub fn prolong_pause(&mut self, now: Timestamp) {
        let until = now + LAST_CALL;
        self.progress.phase = Phase::Pause { until };
        self.change(now);
    }

    /// Notes that its page is being shown. Returns the page before it, if that one is left out of
    /// date, as a lobby is by a start and a round by a stop.
    pub fn show(&mut self, now: Timestamp) -> Option<u32> {
        let before = self.progress.shown;
        self.progress.shown = Shown {
            page: self.page(),
            at: now,
            stale_since: None,
        };
        let is_left = before.page != self.page() && before.stale_since.is_some();
        let is_at_hand = [0, self.round_number()].contains(&before.page);
        (is_left && is_at_hand).then_some(before.page)
    }

    /// Its deadline, or sooner if all those that it waits for are done.
    fn closing_time(&self, round: &Round, field: &Field) -> Timestamp {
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

    /// A refresh never comes just before the half-time letter or a step, which would then be late.
    fn next_refresh(&self, step_at: Option<Timestamp>, now: Timestamp) -> Option<Timestamp> {
        let shown = self.progress.shown;
        if self.ending().is_some() {
            return (!self.is_settled()).then_some(self.progress.touched_at);
        }
        let open_round = self.round().filter(|round| round.end.is_none());
        let half_time = open_round
            .and_then(Round::half_time)
            .filter(|&at| shown.at < at);
        let changed_at = [shown.stale_since, half_time].into_iter().flatten().min()?;
        let mut at = changed_at.max(shown.at + REFRESH_GAP);
        let would_delay = |at: Timestamp, other: Timestamp| at.max(now) + REFRESH_GAP > other;
        if let Some(half_time) = half_time.filter(|&it| would_delay(at, it)) {
            at = at.max(half_time);
        }
        if step_at.is_some_and(|step_at| would_delay(at, step_at)) {
            return None;
        }
        Some(at)
    }
}
