//! Following matches in the console. Only that of the channel on screen moves on: the others catch
//! up when the player comes back, as they would after the bot was down.

use std::{collections::HashMap, sync::Arc};

use jiff::Timestamp;

use crate::{
    chat::{Action, MatchAction, MatchButton, MatchResponse, Message},
    commands::{Turn, report_turn, take_turn},
    db::StoreError,
    game::matches::Receipt,
    handler::Context,
    ids::{ChannelId, MatchId},
};

/// What lies ahead of a match.
#[derive(Clone, Copy)]
pub struct Ahead {
    /// When it may next have something to show.
    pub next_turn: Timestamp,
    /// When it next moves on.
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
    ) -> Result<Option<Ahead>, StoreError> {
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
                        let outcome = Some((claim, Receipt::Delivered));
                        report_turn(context, followed.id, Vec::new(), outcome).await?;
                    }
                }
                Turn::Wait { until, deadline } => {
                    return Ok(Some(Ahead {
                        next_turn: until,
                        deadline,
                    }));
                }
                Turn::Settled => drop(self.0.remove(&channel)),
            }
        }
        Ok(None)
    }
}

fn guess_button(message: &Message) -> Option<MatchButton> {
    let answers = [MatchAction::Guess, MatchAction::Estimate];
    message
        .buttons
        .iter()
        .find_map(|button| match button.action {
            Action::Match(button) if answers.contains(&button.action) => Some(button),
            _ => None,
        })
}
