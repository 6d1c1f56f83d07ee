//! The buttons under a game, and the link from a revealed word to its page in Wiktionary.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::{
    chat::{Action, Button, Link, QuickStart, Tone},
    game::{Game, Kind, Puzzle, RevealedWord, Team},
    text::tr,
    ui::Localizer,
};

/// The buttons under a board.
pub fn board(localizer: Localizer, game: &Game, team: Team) -> Vec<Button> {
    if !game.is_live() {
        return finished(localizer, game);
    }
    let mut buttons = playing(localizer, game, team);
    if game.hides_guesses_from(team) {
        buttons.push(all_tries(localizer, game));
    }
    buttons.push(stop(localizer, game));
    buttons
}

/// The buttons under a verdict with no board. A range sums up the guesses at a price, and nothing
/// sums up those at a word, so a button shows them. Stop is then left to that board, since a fifth
/// button would take a third row on a phone.
pub fn compact(localizer: Localizer, game: &Game, team: Team) -> Vec<Button> {
    let mut buttons = playing(localizer, game, team);
    buttons.push(match game.kind() {
        Kind::Anagram => all_tries(localizer, game),
        Kind::Prix => stop(localizer, game),
    });
    buttons
}

/// The buttons that every live game has.
pub fn guessing(localizer: Localizer, game: &Game) -> Vec<Button> {
    let id = game.id();
    let guess = localizer.button(
        Tone::Active,
        "button-guess",
        Action::Guess(id, game.own_order()),
    );
    match game.kind() {
        Kind::Anagram if !game.hides_letters() => vec![
            guess,
            localizer.button(Tone::Neutral, "button-shuffle", Action::Shuffle(id)),
        ],
        Kind::Anagram | Kind::Prix => vec![guess],
    }
}

fn playing(localizer: Localizer, game: &Game, team: Team) -> Vec<Button> {
    if game.tries_left(team) == 0 {
        return Vec::new();
    }
    let mut buttons = guessing(localizer, game);
    if game.kind().has_hints() {
        buttons.push(localizer.button(
            Tone::Neutral,
            "button-hint",
            Action::Hint(game.id(), game.own_order()),
        ));
    }
    buttons
}

fn all_tries(localizer: Localizer, game: &Game) -> Button {
    let label = if game.is_race() {
        "button-my-tries"
    } else {
        "button-all-tries"
    };
    localizer.button(Tone::Neutral, label, Action::Status(game.id()))
}

fn stop(localizer: Localizer, game: &Game) -> Button {
    localizer.button(Tone::Neutral, "button-stop", Action::Stop(game.id()))
}

fn finished(localizer: Localizer, game: &Game) -> Vec<Button> {
    let id = game.id();
    let mut buttons = vec![localizer.button(Tone::Active, "button-again", Action::Again(id))];
    if game.has_a_review() {
        buttons.push(localizer.button(Tone::Neutral, "button-review", Action::Review(id)));
    }
    if let Puzzle::Prix(_) = game.rules().puzzle {
        let real_lot = Action::QuickStart(QuickStart::RealLot);
        buttons.push(localizer.button(Tone::Good, "button-start-real-price", real_lot));
    }
    buttons
}

/// The link for a word, if it is a dictionary word.
pub fn definition(localizer: Localizer, word: RevealedWord) -> Option<Link> {
    labelled_definition(localizer, word, "button-definition")
}

/// The link for a word, with the word in its label, for a board that shows several.
pub fn named_definition(localizer: Localizer, word: RevealedWord) -> Option<Link> {
    labelled_definition(localizer, word, "button-definition-of")
}

fn labelled_definition(localizer: Localizer, word: RevealedWord, key: &str) -> Option<Link> {
    let headword = word.headword(localizer.words)?;
    let language = word.lexicon().into_str();
    let page = utf8_percent_encode(&headword, NON_ALPHANUMERIC);
    Some(Link {
        label: tr!(localizer, key, word = headword.as_str()),
        url: format!("https://{language}.wiktionary.org/wiki/{page}"),
    })
}
