//! Where a bare guess goes.

use super::screen::Shown;
use crate::{
    chat::{Action, Input, MatchAction, MatchButton, Refusal, Value, Visibility},
    game::prices::money::{read_number, read_typed_money},
    view::forms,
};

/// Digits are a price and letters a word. A match's round takes a guess of its own kind, and any
/// guess if no single game is among the buttons `shown`.
pub fn input<'a>(
    guess: &str,
    round: Option<MatchButton>,
    shown: impl Iterator<Item = Shown<'a>> + Clone,
) -> Result<Input, Refusal> {
    let command = |path: &str, name: &str, value| Input::Command {
        path: path.to_owned(),
        options: vec![(name.to_owned(), value)],
    };
    let form = |action: Action, on| Input::Form {
        id: action.to_string(),
        fields: vec![(forms::GUESS.to_owned(), guess.to_owned())],
        on: Some(on),
    };
    let has_digits = guess.contains(char::is_numeric);
    let has_single_game = shown
        .clone()
        .any(|it| matches!(it.action(), Action::Guess(_)));
    if let Some(round) = round
        && (has_digits == (round.action == MatchAction::Estimate) || !has_single_game)
    {
        return Ok(form(Action::Match(round), Visibility::Public));
    }
    // The command takes a bare number, so only a form can tell that a currency is the wrong one.
    if read_typed_money(guess).is_some_and(|money| money.currency.is_some())
        && let Some(action) = price_button(shown.clone())
    {
        return Ok(form(action, Visibility::Public));
    }
    match (read_number(guess), daily_button(shown)) {
        (Ok(price), _) => Ok(command("prix guess", "price", Value::Integer(price))),
        (Err(error), _) if has_digits && !guess.starts_with(char::is_alphabetic) => {
            Err(Refusal::Number(error))
        }
        (_, Some(action)) => Ok(form(action, Visibility::Private)),
        (_, None) => Ok(command(
            "anagram guess",
            "word",
            Value::Text(guess.to_owned()),
        )),
    }
}

/// The Guess button of the newest price game among the buttons shown. Only an anagram has Shuffle.
fn price_button<'a>(shown: impl Iterator<Item = Shown<'a>> + Clone) -> Option<Action> {
    let actions = shown.map(|button| button.action());
    actions.clone().find(|action| match action {
        Action::Guess(game) => !actions
            .clone()
            .any(|it| matches!(it, Action::Shuffle(of) if of == *game)),
        _ => false,
    })
}

/// The Guess button of a daily word, if that is the newest anagram among the buttons shown. No
/// command reaches a daily word.
fn daily_button<'a>(shown: impl Iterator<Item = Shown<'a>> + Clone) -> Option<Action> {
    let is_on_an_anagram =
        |button: &Shown| matches!(button.action(), Action::Shuffle(_) | Action::ShareDaily(_));
    let newest = shown.clone().find(is_on_an_anagram)?;
    // Only a daily word that is in hand can be given up.
    let mut same_board = shown.filter(|button| button.age == newest.age);
    same_board.find_map(|button| match button.action() {
        Action::GiveUp(game) => Some(Action::Guess(game)),
        _ => None,
    })
}
