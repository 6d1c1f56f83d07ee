//! A bare word in the console, while the daily puzzle is on screen. No command reaches a daily
//! word, so the guess goes through its button.

use super::screen::Shown;
use crate::chat::Action;

/// The Guess button of a daily word, if that is the newest anagram among the buttons shown.
pub fn guess_button<'a>(shown: impl Iterator<Item = Shown<'a>> + Clone) -> Option<Action> {
    let is_on_an_anagram =
        |button: &Shown| matches!(button.action(), Action::Shuffle(_) | Action::ShareDaily(_));
    let newest = shown.clone().find(is_on_an_anagram)?;
    // A finished puzzle has its Share button, and no word to guess.
    let Action::Shuffle(game) = newest.action() else {
        return None;
    };
    // Any other anagram can be stopped.
    let mut same_board = shown.filter(|button| button.age == newest.age);
    if same_board.any(|button| matches!(button.action(), Action::Stop(_))) {
        return None;
    }
    Some(Action::Guess(game))
}
