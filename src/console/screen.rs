//! The buttons that have been shown, so that they can be pressed by number or by label.

use std::collections::VecDeque;

use crate::{
    chat::{Action, Button, Message, Visibility},
    game::words::word::Word,
    ids::{ChannelId, UserId},
};

/// How many answers back a button can be reached by its label.
const REMEMBERED: usize = 100;

/// A button as it was shown.
pub struct Offer {
    /// The button itself.
    pub button: Button,
    /// Who could see its message.
    pub on: Visibility,
}

impl Offer {
    /// The buttons of a message, in order.
    pub fn all(message: &Message) -> Vec<Self> {
        let offer = |button: &Button| Self {
            button: button.clone(),
            on: message.visibility,
        };
        message.buttons.iter().map(offer).collect()
    }
}

/// A button that a player can see, and where it is.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    /// How many answers back it is.
    pub age: usize,
    number: usize,
    offer: &'a Offer,
}

impl Shown<'_> {
    /// What pressing it does.
    pub fn action(&self) -> Action {
        self.offer.button.action.clone()
    }
}

struct Answer {
    channel: ChannelId,
    reader: UserId,
    offers: Vec<Offer>,
}

/// The recent answers that had buttons, newest first.
#[derive(Default)]
pub struct Screen(VecDeque<Answer>);

impl Screen {
    /// Remembers an answer's buttons, in the order in which they were numbered.
    pub fn remember(&mut self, channel: ChannelId, reader: UserId, offers: Vec<Offer>) {
        if !offers.is_empty() {
            self.0.push_front(Answer {
                channel,
                reader,
                offers,
            });
            self.0.truncate(REMEMBERED);
        }
    }

    /// The button with this number in the newest answer that a player sees, or the newest whose
    /// label starts so.
    pub fn find(&self, channel: ChannelId, player: UserId, wanted: &str) -> Option<&Offer> {
        let found = if let Ok(number) = wanted.parse::<usize>() {
            self.newest(channel, player).find(|it| it.number == number)
        } else {
            let start = comparable(wanted);
            let has_label = |it: &Shown| {
                !start.is_empty() && comparable(&it.offer.button.label).starts_with(&start)
            };
            self.visible(channel, player).find(has_label)
        };
        Some(found?.offer)
    }

    /// The labels of the newest answer that a player sees, numbered.
    pub fn labels(&self, channel: ChannelId, player: UserId) -> Vec<String> {
        let label = |shown: Shown| format!("[{}] {}", shown.number, shown.offer.button.label);
        self.newest(channel, player).map(label).collect()
    }

    /// Each button that a player can see, from the newest answer to the oldest.
    pub fn visible(
        &self,
        channel: ChannelId,
        player: UserId,
    ) -> impl Iterator<Item = Shown<'_>> + Clone {
        let mut visible = Vec::new();
        for (age, answer) in self.0.iter().enumerate() {
            for (number, offer) in (1..).zip(&answer.offers) {
                let is_theirs_to_see = offer.on == Visibility::Public || answer.reader == player;
                if answer.channel == channel && is_theirs_to_see {
                    visible.push(Shown { age, number, offer });
                }
            }
        }
        visible.into_iter()
    }

    fn newest(&self, channel: ChannelId, player: UserId) -> impl Iterator<Item = Shown<'_>> {
        let visible = self.visible(channel, player);
        let newest = visible.clone().next().map(|shown| shown.age);
        visible.take_while(move |shown| Some(shown.age) == newest)
    }
}

/// A label's letters and digits, without case or accents.
fn comparable(label: &str) -> String {
    let fold = |c: char| {
        Word::read(&c.to_string()).map_or_else(|_| c.to_string(), |word| word.as_str().to_owned())
    };
    label
        .chars()
        .filter(|c| c.is_alphanumeric())
        .map(fold)
        .collect()
}
