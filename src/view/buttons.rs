//! The buttons under a game.

use super::localizer::Localizer;
use crate::{
    chat::{Action, Button, Tone},
    game::{Game, Kind, Team},
};

/// Those under a board.
pub fn board(localizer: Localizer, game: &Game, team: Team) -> Vec<Button> {
    if !game.is_live() {
        return finished(localizer, game);
    }
    // A race's public board shows nobody's guesses.
    let hides_guesses = game.is_race() && team == Team::Channel;
    live(localizer, game, team, hides_guesses)
}

/// Those under a verdict that has no board. A range sums up the guesses at a price, and nothing
/// sums up those at a word.
pub fn compact(localizer: Localizer, game: &Game, team: Team) -> Vec<Button> {
    live(localizer, game, team, game.kind() == Kind::Anagram)
}

/// Those that every live game has.
pub fn guessing(localizer: Localizer, game: &Game) -> Vec<Button> {
    let id = game.id();
    let guess = localizer.button(Tone::Active, "button-guess", Action::Guess(id));
    match game.kind() {
        Kind::Anagram => vec![
            guess,
            localizer.button(Tone::Neutral, "button-shuffle", Action::Shuffle(id)),
        ],
        Kind::Prix => vec![guess],
    }
}

fn live(localizer: Localizer, game: &Game, team: Team, hides_guesses: bool) -> Vec<Button> {
    let id = game.id();
    let plain = |key, action| localizer.button(Tone::Neutral, key, action);
    let mut buttons = Vec::new();
    if game.tries_left(team) > 0 {
        buttons = guessing(localizer, game);
        if game.kind().has_hints() {
            buttons.push(plain("button-hint", Action::Hint(id)));
        }
    }
    if hides_guesses {
        let label = if game.is_race() {
            "button-my-tries"
        } else {
            "button-all-tries"
        };
        buttons.push(plain(label, Action::Status(id)));
    }
    buttons.push(plain("button-stop", Action::Stop(id)));
    buttons
}

fn finished(localizer: Localizer, game: &Game) -> Vec<Button> {
    let id = game.id();
    let mut buttons = vec![localizer.button(Tone::Active, "button-again", Action::Again(id))];
    if game.answer().is_some() && game.move_count() > 0 {
        buttons.push(localizer.button(Tone::Neutral, "button-review", Action::Review(id)));
    }
    buttons
}
