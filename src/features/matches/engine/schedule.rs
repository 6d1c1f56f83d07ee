//! When a match's public message is next sent or refreshed.
//!
//! A step and its page are claimed together. Each attempt renders the page anew, and a claim whose holder
//! is never heard from again runs out.

use jiff::{SignedDuration, Timestamp};

use crate::game::matches::{Attendance, AwaitedPage, Match, Phase, Round, ShownPage};

/// The least time between two refreshes: two seconds, and a margin for one that is slow to arrive.
pub const REFRESH_GAP: SignedDuration = SignedDuration::from_millis(2200);
/// How long a page is left to the process that has claimed it, which is longer than its two calls may take.
const CLAIM_LIFE: SignedDuration = SignedDuration::from_secs(10);
/// A page that took longer than this to arrive has a countdown that is worth correcting.
const SLOW_DELIVERY: SignedDuration = SignedDuration::from_secs(1);

/// The right to send an awaited page. Its holder must say what came of it.
#[derive(Clone, Copy, Debug)]
pub struct PageClaim {
    /// Whether an earlier attempt may have posted the page, which must then not be posted again.
    pub may_be_out: bool,
    /// Whether the page says that the match is paused.
    is_paused: bool,
    /// What the match awaits for as long as this claim stands.
    awaited: AwaitedPage,
}

/// What came of sending an awaited page.
#[derive(Clone, Copy, Debug)]
pub enum PageReceipt {
    /// The channel has it.
    Delivered,
    /// It is still awaited.
    Failed(AwaitedPage),
}

impl Match {
    /// When it is next to take a step or to show a page. `None` once it is settled.
    ///
    /// A page `is_wanted` when somebody cannot see it. It is then shown again, changed or not.
    pub fn next_turn(
        &self,
        attendance: Attendance,
        is_wanted: bool,
        now: Timestamp,
    ) -> Option<Timestamp> {
        let step_at = self.next_step(attendance, now).map(|(at, _)| at);
        let due = [step_at, self.next_refresh(step_at, now)]
            .into_iter()
            .flatten()
            .min()?;
        if is_wanted && self.progress().shown.awaited.is_none() {
            return Some(now);
        }
        Some(due)
    }

    /// Claims its page, if that is awaited. The clock starts again, so that the page has the right
    /// countdown however long it has been held up.
    pub fn claim(&mut self, now: Timestamp) -> Option<PageClaim> {
        let may_be_out = self.progress().shown.awaited?.may_be_out;
        // If its holder is never heard from again, nobody knows whether the page went out.
        let awaited = AwaitedPage {
            retry_at: now + CLAIM_LIFE,
            may_be_out: true,
        };
        self.shown_mut().awaited = Some(awaited);
        self.restart_clock(now);
        Some(PageClaim {
            may_be_out,
            is_paused: self.is_paused(),
            awaited,
        })
    }

    /// Notes what came of a claim, unless something newer is awaited by now. A round or an interval is
    /// timed from the delivery of its page.
    pub fn settle_claim(&mut self, claim: PageClaim, receipt: PageReceipt, now: Timestamp) {
        let shown = self.shown_mut();
        if shown.awaited != Some(claim.awaited) {
            return;
        }
        let was_slow = now > shown.at + SLOW_DELIVERY;
        if let PageReceipt::Failed(awaited) = receipt {
            shown.awaited = Some(awaited);
            shown.stale_since.get_or_insert(now);
            return;
        }
        shown.awaited = None;
        if claim.is_paused != self.is_paused() {
            // A host has paused or resumed it meanwhile, so this page must not start the clock.
            self.await_page(now);
        } else if self.ending().is_none() {
            self.run_clock(now);
            if was_slow && self.progress().phase == Phase::Playing {
                self.mark_page_stale(now);
            }
        }
    }

    /// Notes that its page is being shown. Returns the page before it, if that one is left out of
    /// date, as a lobby is by a start and a round by a stop.
    pub fn show(&mut self, now: Timestamp) -> Option<u32> {
        let before = self.progress().shown;
        *self.shown_mut() = ShownPage {
            page: self.page(),
            at: now,
            stale_since: None,
            ..before
        };
        let is_left = before.page != self.page() && before.stale_since.is_some();
        let is_at_hand = [0, self.round_number()].contains(&before.page);
        (is_left && is_at_hand).then_some(before.page)
    }

    /// A refresh never comes just before the half-time letter or a step, which would then be late.
    fn next_refresh(&self, step_at: Option<Timestamp>, now: Timestamp) -> Option<Timestamp> {
        let shown = self.progress().shown;
        if self.ending().is_some() || shown.awaited.is_some() {
            return shown.awaited.map(|awaited| awaited.retry_at);
        }
        let half_time = self
            .round_in_play()
            .and_then(Round::half_time)
            .filter(|&at| shown.at < at && !self.is_paused());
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
