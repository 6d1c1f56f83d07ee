//! When a match next moves on by itself, and when its public message is next refreshed.
//!
//! A match has a **page** for its lobby, one for each round, and one for its podium. Each is a
//! public message, which is refreshed until the next one is posted.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use super::{
    field::Field,
    round::Round,
    state::{Awaited, Match, Phase, Shown},
};

/// How long a round stays open once everyone that it waits for is done.
const LAST_CALL: SignedDuration = SignedDuration::from_secs(3);
/// The least time between two refreshes: two seconds, and a margin for one that is slow to arrive.
const REFRESH_GAP: SignedDuration = SignedDuration::from_millis(2200);
/// How long a page is left to the process that has claimed it, which is longer than its two calls may take.
const CLAIM_LIFE: SignedDuration = SignedDuration::from_secs(10);
/// A page that took longer than this to arrive has a countdown that is worth correcting.
const SLOW_DELIVERY: SignedDuration = SignedDuration::from_secs(1);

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

/// The right to send an awaited page. Its holder must say what came of it.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    /// Whether an earlier attempt may have posted the page, which must then not be posted again.
    pub may_be_out: bool,
    /// What the match awaits for as long as this claim stands.
    awaited: Awaited,
}

/// What came of sending an awaited page.
#[derive(Clone, Copy, Debug)]
pub enum Receipt {
    /// The channel has it.
    Delivered,
    /// It is still awaited.
    Failed(Awaited),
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
    pub fn next_step(&self, field: &Field, now: Timestamp) -> Option<(Timestamp, Step)> {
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

    /// When it is next to take a step or to show a page. `None` once it is settled.
    ///
    /// A page `is_wanted` when somebody cannot see it. It is then shown again, changed or not.
    pub fn next_turn(&self, field: &Field, is_wanted: bool, now: Timestamp) -> Option<Timestamp> {
        let step_at = self.next_step(field, now).map(|(at, _)| at);
        let due = [step_at, self.next_refresh(step_at, now)]
            .into_iter()
            .flatten()
            .min()?;
        if is_wanted && self.progress.shown.awaited.is_none() {
            return Some(now);
        }
        Some(due)
    }

    /// Claims its page, if that is awaited. The clock starts again, so that the page has the right
    /// countdown however long it has been held up.
    pub fn claim(&mut self, now: Timestamp) -> Option<Claim> {
        let may_be_out = self.progress.shown.awaited?.may_be_out;
        // If its holder is never heard from again, nobody knows whether the page went out.
        let awaited = Awaited {
            retry_at: now + CLAIM_LIFE,
            may_be_out: true,
        };
        self.progress.shown.awaited = Some(awaited);
        self.restart_clock(now);
        Some(Claim {
            may_be_out,
            awaited,
        })
    }

    /// Notes what came of a claim, unless something newer is awaited by now. A round or a pause is
    /// timed from the delivery of its page.
    pub fn settle_claim(&mut self, claim: Claim, receipt: Receipt, now: Timestamp) {
        let shown = &mut self.progress.shown;
        if shown.awaited != Some(claim.awaited) {
            return;
        }
        let was_slow = now > shown.at + SLOW_DELIVERY;
        if let Receipt::Failed(awaited) = receipt {
            shown.awaited = Some(awaited);
            shown.stale_since.get_or_insert(now);
            return;
        }
        shown.awaited = None;
        if self.ending().is_none() {
            self.restart_clock(now);
            self.progress.touched_at = now;
            if was_slow && self.progress.phase == Phase::Playing {
                self.change(now);
            }
        }
    }

    /// Notes that its page is being shown. Returns the page before it, if that one is left out of
    /// date, as a lobby is by a start and a round by a stop.
    pub fn show(&mut self, now: Timestamp) -> Option<u32> {
        let before = self.progress.shown;
        self.progress.shown = Shown {
            page: self.page(),
            at: now,
            stale_since: None,
            ..before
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
        if self.ending().is_some() || shown.awaited.is_some() {
            return shown.awaited.map(|awaited| awaited.retry_at);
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
