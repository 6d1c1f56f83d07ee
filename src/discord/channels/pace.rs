//! Keeping the calls made with the bot's token under Discord's 50 a second.
//!
//! They are counted over a fifth of a second, so that no burst can meet the next one on its way.

use std::{collections::VecDeque, time::Duration};

use tokio::time::Instant;

const WINDOW: Duration = Duration::from_millis(200);
/// The most calls in a window, which is 40 a second.
const CALLS: usize = 8;
/// The most of them that can wait, which is 15 a second. Even if Discord refused every one, that
/// would stay under the 10,000 refusals in 10 minutes for which it blocks an address.
const BACKGROUND_CALLS: usize = 3;
/// The room that those always leave for answers.
const KEPT_FOR_ANSWERS: usize = 2;

/// How soon a call is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// A member is waiting for it.
    Answer,
    /// Nobody is.
    Background,
}

/// The calls of the last window.
#[derive(Default)]
pub struct Pace {
    calls: VecDeque<(Instant, Priority)>,
    held_until: Option<Instant>,
}

impl Pace {
    /// Counts a call, or says when to ask again.
    pub fn admit(&mut self, priority: Priority, now: Instant) -> Result<(), Instant> {
        if let Some(until) = self.held_until.filter(|until| now < *until) {
            return Err(until);
        }
        self.calls.retain(|(at, _)| now < *at + WINDOW);
        let alike = self.calls.iter().filter(|(_, it)| *it == priority).count();
        let has_room = match priority {
            Priority::Answer => self.calls.len() < CALLS,
            Priority::Background => {
                alike < BACKGROUND_CALLS && self.calls.len() < CALLS - KEPT_FOR_ANSWERS
            }
        };
        if let Some((oldest, _)) = self.calls.front().filter(|_| !has_room) {
            return Err(*oldest + WINDOW);
        }
        self.calls.push_back((now, priority));
        Ok(())
    }

    /// Admits nothing until a time, because Discord has said so.
    pub fn hold(&mut self, until: Instant) {
        self.held_until = self.held_until.max(Some(until));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ten seconds in which background calls never run out, and an answer is wanted every so many
    /// milliseconds. Returns how many of each were admitted.
    fn admitted(answer_every: u64) -> (usize, usize) {
        let mut pace = Pace::default();
        let start = Instant::now();
        let (mut background, mut answers) = (0, 0);
        for millisecond in 0..10_000 {
            let now = start + Duration::from_millis(millisecond);
            while pace.admit(Priority::Background, now).is_ok() {
                background += 1;
            }
            if millisecond % answer_every == 0 && pace.admit(Priority::Answer, now).is_ok() {
                answers += 1;
            }
        }
        (background, answers)
    }

    #[test]
    fn background_calls_go_at_15_a_second_and_hold_back_no_answer() {
        assert_eq!(admitted(100), (150, 100));
        assert_eq!(admitted(40).1, 250);
    }

    #[test]
    fn all_calls_together_go_at_40_a_second() {
        let (background, answers) = admitted(1);
        assert_eq!(background + answers, 400);
    }

    #[test]
    fn a_global_limit_holds_back_every_call() {
        let mut pace = Pace::default();
        let now = Instant::now();
        let until = now + Duration::from_secs(3);
        pace.hold(until);
        pace.hold(now + WINDOW);
        assert_eq!(pace.admit(Priority::Answer, now), Err(until));
        assert_eq!(pace.admit(Priority::Background, until), Ok(()));
    }
}
