//! The buttons that have been printed: pressing one by number or label, and choosing from them the
//! game that a bare guess is for.

use std::collections::VecDeque;

use super::user::ConsoleUser;
use crate::{
    chat::{Action, Button, Input, MatchAction, MatchButton, Message, Refusal, Value, Visibility},
    features::play::view::forms::GUESS,
    game::{
        prices::money::{Money, read_number, read_typed_money},
        words::word::Word,
    },
    ids::{ChannelId, UserId},
    languages::Alphabet,
};

/// How many answers back a button can be reached by its label.
const MOST_ANSWERS: usize = 100;

/// A button as it was printed.
pub struct PrintedButton {
    /// The button itself.
    pub button: Button,
    /// Who could see its message.
    pub on: Visibility,
    /// Which answer it came in. Later answers have higher numbers.
    answer: usize,
    /// The number that was printed beside it.
    number: usize,
    channel: ChannelId,
    reader: UserId,
}

/// The buttons of the recent answers that had any, newest answer first.
#[derive(Default)]
pub struct Screen {
    answers: VecDeque<Vec<PrintedButton>>,
    answer_count: usize,
}

impl Screen {
    /// Remembers the buttons of an answer's messages, numbered as they were printed.
    pub fn remember(&mut self, user: &ConsoleUser, messages: &[&Message]) {
        self.answer_count += 1;
        let mut buttons = Vec::new();
        for message in messages {
            for button in &message.buttons {
                buttons.push(PrintedButton {
                    button: button.clone(),
                    on: message.visibility,
                    answer: self.answer_count,
                    number: buttons.len() + 1,
                    channel: user.channel_id(),
                    reader: user.player.id,
                });
            }
        }
        if !buttons.is_empty() {
            self.answers.push_front(buttons);
            self.answers.truncate(MOST_ANSWERS);
        }
    }

    /// Each button that a player can see, from the newest answer to the oldest.
    pub fn visible(&self, user: &ConsoleUser) -> Vec<&PrintedButton> {
        let (channel, player) = (user.channel_id(), user.player.id);
        let all = self.answers.iter().flatten();
        let here = all.filter(|it| it.channel == channel);
        here.filter(|it| it.on == Visibility::Public || it.reader == player)
            .collect()
    }

    /// The button with this number in the newest answer that a player sees, or the newest button
    /// whose label starts with this text. Otherwise, the numbered labels of that newest answer.
    pub fn find(&self, user: &ConsoleUser, wanted: &str) -> Result<&PrintedButton, Vec<String>> {
        let visible = self.visible(user);
        let mut answers = visible.chunk_by(|a, b| a.answer == b.answer);
        let newest = answers.next().unwrap_or_default();
        let start = comparable(wanted);
        let has_label = |it: &PrintedButton| comparable(&it.button.label).starts_with(&start);
        let found = match wanted.parse::<usize>() {
            Ok(number) => newest.iter().find(|it| it.number == number),
            Err(_) => visible.iter().find(|it| !start.is_empty() && has_label(it)),
        };
        let label = |it: &&PrintedButton| format!("[{}] {}", it.number, it.button.label);
        let labels = || newest.iter().map(label).collect();
        found.copied().ok_or_else(labels)
    }
}

/// A label's letters and digits, without case or accents.
fn comparable(label: &str) -> String {
    let fold = |c: char| {
        Word::read(&c.to_string(), Alphabet::PLAIN)
            .map_or_else(|_| c.to_string(), |word| word.as_str().to_owned())
    };
    let kept = label.chars().filter(|c| c.is_alphanumeric());
    kept.map(fold).collect()
}

/// Digits are a price and letters a word. A match's round takes a guess of its own kind, and any
/// guess if no single game is among the buttons `shown`.
pub fn guess_input(
    guess: &str,
    round: Option<MatchButton>,
    shown: &[&PrintedButton],
) -> Result<Input, Refusal> {
    let command = |path: &str, name: &str, value| Input::Command {
        path: path.to_owned(),
        options: vec![(name.to_owned(), value)],
    };
    let form = |action: Action, on| Input::Form {
        id: action.to_string(),
        fields: vec![(GUESS.to_owned(), guess.to_owned())],
        on: Some(on),
    };
    let has_digits = guess.contains(char::is_numeric);
    let actions = Vec::from_iter(shown.iter().map(|it| &it.button.action));
    let has_single_game = actions.iter().any(|it| matches!(it, Action::Guess(..)));
    if let Some(round) = round
        && (has_digits == (round.action == MatchAction::Estimate) || !has_single_game)
    {
        return Ok(form(Action::Match(round), Visibility::Public));
    }
    if let Some(action) = run_button(shown, has_digits) {
        return Ok(form(action, Visibility::Private));
    }
    // The command takes a whole number, so only a form can check a currency or round some cents.
    let needs_a_form = |money: Money| money.currency.is_some() || read_number(guess).is_err();
    if read_typed_money(guess).is_some_and(needs_a_form)
        && let Some(action) = price_button(&actions)
    {
        return Ok(form(action, Visibility::Public));
    }
    match read_number(guess) {
        Ok(price) => Ok(command("prix guess", "price", Value::Integer(price))),
        Err(error) if has_digits && !guess.starts_with(char::is_alphabetic) => {
            Err(Refusal::Number(error))
        }
        Err(_) => Ok(command("anagram guess", "word", Value::Text(guess.into()))),
    }
}

/// The Guess button of the newest price game among the buttons shown. Only an anagram has Shuffle.
fn price_button(actions: &[&Action]) -> Option<Action> {
    actions.iter().find_map(|action| match **action {
        Action::Guess(game, _) if !actions.contains(&&Action::Shuffle(game)) => {
            Some(Action::Guess(game, None))
        }
        _ => None,
    })
}

/// The Guess button of a daily word or of a quiz's question, if that is the newest board that could take
/// this guess. No command reaches either.
fn run_button(shown: &[&PrintedButton], is_a_price: bool) -> Option<Action> {
    for board in shown.chunk_by(|a, b| a.answer == b.answer) {
        let has = |is_it: fn(&Action) -> bool| board.iter().any(|it| is_it(&it.button.action));
        let shows_letters = has(|it| matches!(it, Action::Shuffle(_)));
        let is_in_a_run = has(|it| matches!(it, Action::GiveUp(_)));
        let mut actions = board.iter().map(|it| &it.button.action);
        match actions.find(|it| matches!(it, Action::Guess(..))) {
            // A spelling test that hides its letters looks like a lot, so that board takes both.
            Some(guess) if is_in_a_run && !(is_a_price && shows_letters) => {
                return Some(guess.clone());
            }
            Some(_) if !is_in_a_run && shows_letters != is_a_price => return None,
            None if has(|it| matches!(it, Action::ShareDaily(_))) => return None,
            _ => {}
        }
    }
    None
}
