//! Following matches in the console. Only the match of the channel on screen moves on: the others catch
//! up when the player comes back, as they would after an outage. A match also waits while a form
//! is open. `/skip` puts the clock forward, and that is forgotten at a restart.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
};

use jiff::{SignedDuration, Timestamp};

use crate::{
    chat::{Action, MatchAction, MatchButton, MatchResponse, Message},
    db::DbError,
    features::matches::{
        commands::turn::{Turn, report_turn, take_turn},
        engine::schedule::PageReceipt,
    },
    handler::Context,
    ids::{ChannelId, MatchId},
};

/// The next times at which a match needs attention.
#[derive(Clone, Copy)]
pub struct MatchTimes {
    /// When the match may next have something to show.
    pub until: Timestamp,
    /// When the match next moves on.
    pub deadline: Timestamp,
}

struct Followed {
    id: MatchId,
    /// The last page that was printed.
    page: Option<u32>,
    /// The Guess button of the last round that was printed open.
    guess: Option<MatchButton>,
}

/// The match of each channel.
#[derive(Default)]
pub struct Matches(HashMap<ChannelId, Followed>);

impl Matches {
    /// Follows the match that a response is about.
    pub fn follow(&mut self, channel: ChannelId, response: &MatchResponse) {
        let id = response.id;
        if self.0.get(&channel).is_none_or(|followed| followed.id < id) {
            let page = response.lobby().map(|_| 0);
            let guess = None;
            self.0.insert(channel, Followed { id, page, guess });
        }
    }

    /// The button that a bare guess goes through, once a channel's match has begun.
    pub fn guess_button(&self, channel: ChannelId) -> Option<MatchButton> {
        self.0.get(&channel)?.guess
    }

    /// Takes every turn that is due in a channel, and adds the pages to print. `None` if it has no
    /// match left to follow.
    pub async fn catch_up(
        &mut self,
        context: &Arc<Context>,
        channel: ChannelId,
        pages: &mut Vec<Message>,
    ) -> Result<Option<MatchTimes>, DbError> {
        while let Some(followed) = self.0.get_mut(&channel) {
            let is_wanted = followed.page.is_none();
            match take_turn(context, followed.id, is_wanted).await? {
                Turn::Show {
                    left,
                    current,
                    claim,
                } => {
                    // A lobby that has started has nothing new to say.
                    pages.extend(left.filter(|page| page.number > 0).map(|page| page.message));
                    followed.page = Some(current.number);
                    followed.guess = guess_button(&current.message).or(followed.guess);
                    pages.push(current.message);
                    if let Some(claim) = claim {
                        let outcome = Some((claim, PageReceipt::Delivered));
                        report_turn(context, followed.id, Vec::new(), outcome).await?;
                    }
                }
                Turn::Wait { until, deadline } => return Ok(Some(MatchTimes { until, deadline })),
                Turn::Settled => drop(self.0.remove(&channel)),
            }
        }
        Ok(None)
    }
}

fn guess_button(message: &Message) -> Option<MatchButton> {
    let answers = [MatchAction::Guess, MatchAction::Estimate];
    let mut buttons = message.buttons.iter();
    buttons.find_map(|button| match button.action {
        Action::Match(button) if answers.contains(&button.action) => Some(button),
        _ => None,
    })
}

/// How far `/skip` has put the console's clock ahead of the real time.
#[derive(Clone, Default)]
pub struct SkippedTime(Arc<AtomicI64>);

impl SkippedTime {
    /// The console's time, given the real time.
    pub fn added_to(&self, real: Timestamp) -> Timestamp {
        let skipped = SignedDuration::from_millis(self.0.load(Ordering::Relaxed));
        real.saturating_add(skipped).unwrap_or(real)
    }

    /// Puts the clock forward from `now` to `time`. It never goes back.
    pub fn skip(&self, now: Timestamp, time: Timestamp) {
        let gap = time.as_millisecond() - now.as_millisecond();
        self.0.fetch_add(gap.max(0), Ordering::Relaxed);
    }
}
