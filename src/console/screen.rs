//! The buttons that have been shown, so that they can be pressed by number or by label.

use std::collections::VecDeque;

use crate::{
    chat::{Action, Button, Visibility},
    game::word::Word,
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
        let mut offers = self.visible(channel, player);
        if let Ok(number) = wanted.parse::<usize>() {
            let (newest, ..) = offers.clone().next()?;
            return offers
                .find(|&(age, at, _)| age == newest && at == number)
                .map(|(.., offer)| offer);
        }
        let wanted = comparable(wanted);
        offers.map(|(.., offer)| offer).find(|offer| {
            !wanted.is_empty() && comparable(&offer.button.label).starts_with(&wanted)
        })
    }

    /// The Guess button of a daily word, if that is the newest anagram that a player sees.
    pub fn daily_guess(&self, channel: ChannelId, player: UserId) -> Option<Action> {
        let actions = || {
            self.visible(channel, player)
                .map(|(age, _, offer)| (age, offer.button.action))
        };
        let (newest, game) = actions().find_map(|(age, action)| match action {
            Action::Shuffle(game) => Some((age, Some(game))),
            Action::ShareDaily(_) => Some((age, None)),
            _ => None,
        })?;
        // Any other anagram can be stopped.
        let is_daily =
            !actions().any(|(age, action)| age == newest && matches!(action, Action::Stop(_)));
        game.filter(|_| is_daily).map(Action::Guess)
    }

    /// The labels of the newest answer that a player sees, numbered.
    pub fn labels(&self, channel: ChannelId, player: UserId) -> Vec<String> {
        let newest = self.visible(channel, player).next().map(|(age, ..)| age);
        let offers = self
            .visible(channel, player)
            .filter(|(age, ..)| Some(*age) == newest);
        offers
            .map(|(_, number, offer)| format!("[{number}] {}", offer.button.label))
            .collect()
    }

    /// Each button that a player can see, with its answer's age and its number.
    fn visible(
        &self,
        channel: ChannelId,
        player: UserId,
    ) -> impl Iterator<Item = (usize, usize, &Offer)> + Clone {
        let answers = self
            .0
            .iter()
            .enumerate()
            .filter(move |(_, answer)| answer.channel == channel);
        answers.flat_map(move |(age, answer)| {
            let numbered = (1..)
                .zip(&answer.offers)
                .map(move |(number, offer)| (age, number, offer));
            numbered.filter(move |(.., offer)| {
                offer.on == Visibility::Public || answer.reader == player
            })
        })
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
