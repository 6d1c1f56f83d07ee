//! A bare word in the console, while the daily puzzle is on screen. No command reaches a daily
//! word, so the guess goes through its button.

use super::screen::Shown;
use crate::chat::Action;

/// The Guess button of a daily word, if that is the newest anagram among the buttons shown.
pub fn guess_button<'a>(shown: impl Iterator<Item = Shown<'a>> + Clone) -> Option<Action> {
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
